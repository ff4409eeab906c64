#pragma once

#include "ui/document/workspace_tab.h"

class QListWidget;
class QMenu;
class QPushButton;
class QScrollArea;

namespace waterline {

class Notice;
class OptionEditor;
class OptionFocus;

/// The list of options, beside an editor for the one in focus.
class OptionsTab : public WorkspaceTab {
public:
    OptionsTab(Document& document, OptionFocus& focus);

protected:
    void refresh() override;

private:
    [[nodiscard]] QMenu* makeAddMenu();
    void addOption(const std::function<QString(Scenario&)>& add);
    /// A refusal is explained above the editor.
    bool tryEdit(const QString& text, const Document::Change& change);
    void listOptions();

    OptionFocus& m_focus;
    QListWidget* m_list;
    QPushButton* m_remove;
    Notice* m_refusal;
    QScrollArea* m_editorArea;
    OptionEditor* m_editor = nullptr;
};

} // namespace waterline
