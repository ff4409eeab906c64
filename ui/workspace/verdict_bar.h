#pragma once

#include "ui/document/workspace_tab.h"

class QHBoxLayout;
class QPushButton;

namespace waterline {

class FittedText;
class Notice;

/// The verdict in a sentence, with the runner-up and what it rests on.
class VerdictBar : public WorkspaceTab {
public:
    explicit VerdictBar(Document& document);

    /// Puts a one-line widget before the cautions.
    void addRemark(QWidget* remark);

protected:
    void refresh() override;

private:
    FittedText* m_headline;
    FittedText* m_advice;
    FittedText* m_warning;
    QPushButton* m_allWarnings;
    Notice* m_reasons;
    QHBoxLayout* m_remarks;
    QStringList m_cautions;
};

} // namespace waterline
