#pragma once

#include "ui/document/document.h"

#include <QWidget>

class QAction;
class QTabWidget;
class QVBoxLayout;

namespace waterline {

class VerdictBar;

/// The open scenario on one screen: inputs at the left; verdict, option cards and tabs at the right.
class Workspace : public QWidget {
public:
    /// What the buttons around the sliders do.
    struct Actions {
        QAction* showLibrary = nullptr;
        QAction* editInputs = nullptr;
        QAction* enterQuote = nullptr; ///< with a menu of the kinds

        QAction* save = nullptr;
        QAction* exportReport = nullptr;
    };

    Workspace(Document& document, const Actions& actions, QWidget* parent = nullptr);

    /// `make` is called when the tab is first shown. Its page is named "tab." + `name`.
    void addTab(const QString& name, const QString& label, std::function<QWidget*()> make);
    /// `view` may be empty.
    void showPage(const QString& tab, const QString& view = {});
    void setTabShown(const QString& name, bool isShown);
    void addVerdictRemark(QWidget* remark);
    /// Goes above the verdict.
    void addNotice(QWidget* notice);
    [[nodiscard]] QTabWidget* tabs() const { return m_tabs; }

protected:
    bool focusNextPrevChild(bool next) override;

private:
    [[nodiscard]] QWidget* makeResults();

    Document& m_document;
    VerdictBar* m_verdict;
    QTabWidget* m_tabs;
    QVBoxLayout* m_column;
};

} // namespace waterline
