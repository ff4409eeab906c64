#include "ui/workspace/verdict_bar.h"

#include "core/base/tr.h"
#include "core/wording/explain.h"
#include "core/wording/verdict.h"
#include "ui/common/fitted_text.h"
#include "ui/common/messages.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"

#include "core/wording/review_text.h"
#include <QBoxLayout>

namespace waterline {
namespace {

/// More would crowd out the tabs. Each card gives its own option's reasons.
constexpr int mostReasonsShown = 4;

} // namespace

VerdictBar::VerdictBar(Document& document)
    : WorkspaceTab(document),
      m_headline(new FittedText("verdict",
                                {.scale = 1.3, .leastScale = 1.15, .weight = QFont::DemiBold, .lines = 2})),
      m_advice(new FittedText("advice", {.scale = 0.95, .leastScale = 0.88, .lines = 2, .alignsTop = true})),
      m_warning(new FittedText("warning", {.scale = 0.92})),
      m_allWarnings(makeButton(Tr::tr("Cautions"), "allWarnings")), m_reasons(new Notice(Tone::Error)),
      m_remarks(new QHBoxLayout) {
    m_reasons->setObjectName("reasons");
    m_allWarnings->hide();
    m_remarks->setSpacing(spacing::large);
    m_remarks->addWidget(m_warning, 1);
    m_remarks->addWidget(m_allWarnings);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addWidget(m_headline);
    column->addWidget(m_advice);
    column->addLayout(m_remarks);
    column->addWidget(m_reasons);

    connect(m_allWarnings, &QPushButton::clicked, this, [this] {
        showInformation(this, Tr::tr("Check these before you decide."), m_cautions.join("\n\n"));
    });
}

void VerdictBar::addRemark(QWidget* remark) {
    m_remarks->insertWidget(m_remarks->indexOf(m_warning), remark);
}

void VerdictBar::refresh() {
    const EvaluationPtr evaluation = document().evaluation();
    const Verdict verdict = verdictOf(*evaluation, QDate::currentDate());
    const int best = evaluation->recommended.value_or(-1);
    m_headline->setText(
        evaluation->signedAs && best >= 0
            ? Tr::tr("In this what-if, “%1” wins. %2").arg(evaluation->options[best].label, verdict.headline)
            : verdict.headline);
    m_headline->setExplainer(best < 0 ? Explainer() : explainVerdict(evaluation));
    QStringList advice = QStringList(verdict.runnerUp) + verdict.advice;
    if (evaluation->signedAs) {
        advice.prepend(Tr::tr(
            "What-if: each option signs what it would for your inputs, and this is how it would turn out."));
    } else if (!document().isSettled() && !document().isInGesture()) {
        advice.insert(1, Tr::tr("Still looking for a cheaper plan…"));
    }
    m_advice->setText((QStringList(describeHoldings(evaluation->scenario)) + advice).join(' ').trimmed());
    m_cautions = verdict.cautions;
    m_warning->setText(m_cautions.value(0), Tone::Warning);
    m_allWarnings->setText(Tr::tr("%n caution(s)", nullptr, static_cast<int>(m_cautions.size())));
    m_allWarnings->setHidden(m_cautions.isEmpty());
    m_reasons->setText(verdict.reasons.mid(0, mostReasonsShown).join('\n'));
}

} // namespace waterline
