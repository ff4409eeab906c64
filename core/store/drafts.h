#pragma once

#include <QDateTime>
#include <QString>

#include <map>
#include <memory>
#include <vector>

class QLockFile;

namespace waterline {

enum class DraftKind { Workspace, Wizard };

/// Unsaved work that a program left behind when it ended without closing.
struct Draft {
    DraftKind kind = DraftKind::Workspace;
    QString title;
    QDateTime keptAt;
    QByteArray content; ///< as given to `keep`
    QString path;
};

/// The folder "drafts" in the user's data folder.
[[nodiscard]] QString defaultDraftFolder();

/// Copies of unsaved work, for after a crash. They are files of their own, so they outlive a damaged library.
///
/// Each object locks its own drafts for as long as it lives, so that two windows never see each other's.
/// Whatever has not been discarded when it is destroyed is offered at the next start.
class Drafts {
public:
    explicit Drafts(QString folder = defaultDraftFolder());
    ~Drafts();
    Drafts(const Drafts&) = delete;
    Drafts& operator=(const Drafts&) = delete;

    /// Replaces this session's draft of the kind. Throws Error, and keeps the former one, if it cannot.
    void keep(DraftKind kind, const QString& title, const QByteArray& content);
    /// Call once the work is saved, or given up on purpose.
    void discard(DraftKind kind);

    /// The drafts of sessions that have ended, newest first. From then on no other session is offered them.
    [[nodiscard]] std::vector<Draft> abandoned();
    /// Makes an abandoned draft this session's own draft of its kind, unless it has one.
    void adopt(const Draft& draft);
    void discard(const Draft& draft);

private:
    [[nodiscard]] QString pathOf(DraftKind kind) const;
    bool lockSession(const QString& session);

    QString m_folder;
    QString m_session;
    std::map<QString, std::unique_ptr<QLockFile>> m_locks;
};

} // namespace waterline
