#pragma once

#include "core/base/table.h"
#include "ui/common/notice.h"
#include "ui/document/document.h"

class QPushButton;

namespace waterline {

/// The results of a revision as they were saved, beside those that this program computes.
[[nodiscard]] Table savedAndRecomputed(const Revision& revision, const SavedResults& now);

/// Says so when the open revision is not the latest, or when this program computes other results for it
/// than were saved; a button then shows both. Hidden otherwise.
class RevisionNotice : public Notice {
public:
    RevisionNotice(Document& document, Library& library, QWidget* parent = nullptr);

private:
    void check();
    void showBoth();
    [[nodiscard]] QString findings();

    Document& m_document;
    Library& m_library;
    QPushButton* m_showBoth;
    std::optional<Table> m_both;
    std::optional<std::pair<RevisionRef, EvaluationPtr>> m_checked;
};

} // namespace waterline
