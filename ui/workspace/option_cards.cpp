#include "ui/workspace/option_cards.h"

#include "core/base/format.h"
#include "core/base/tr.h"
#include "core/risk/held_plans.h"
#include "core/wording/explain.h"
#include "core/wording/future_tables.h"
#include "core/wording/objection_text.h"
#include "core/wording/verdict.h"
#include "ui/charts/ink.h"
#include "ui/common/card.h"
#include "ui/common/fitted_text.h"
#include "ui/common/flat_style.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/forms/form_parts.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <algorithm>
#include <utility>

namespace waterline {
namespace {

constexpr int leastCardWidth = 108;

/// The option whose card shows this one's plan. Cards do not come and go under a slider.
int cardOf(const Evaluation& evaluation, int option) {
    return (evaluation.signedAs ? *evaluation.signedAs : evaluation).options[option].sameAs.value_or(option);
}

Money expectedSaving(const Evaluation& evaluation, int option) {
    return evaluation.options[evaluation.baseline].expectedCost - evaluation.options[option].expectedCost;
}

QString comparisonText(const Evaluation& evaluation, int option) {
    const Money saving = expectedSaving(evaluation, option);
    const QString amount = formatCompactMoney(magnitude(saving), evaluation.scenario.currency);
    if (option == cardOf(evaluation, evaluation.baseline)) {
        return Tr::tr("Baseline");
    }
    if (magnitude(saving) < Money(0.5)) {
        return Tr::tr("Same as the baseline");
    }
    return saving > Money() ? Tr::tr("%1 below baseline").arg(amount)
                            : Tr::tr("%1 above baseline").arg(amount);
}

QStringList sharersOfCard(const Evaluation& evaluation, int card) {
    QStringList labels;
    for (int option = card + 1; option < std::ssize(evaluation.options); ++option) {
        if (cardOf(evaluation, option) == card) {
            labels << evaluation.options[option].label;
        }
    }
    return labels;
}

} // namespace

class OptionCard : public Card {
public:
    explicit OptionCard(int option) : m_option(option) {
        setObjectName(QString("card%1").arg(option));
        setMinimumWidth(leastCardWidth);
        body()->setContentsMargins(spacing::large + 4, spacing::small + 2, spacing::small,
                                   spacing::small + 2);
        body()->setSpacing(0);

        auto* costs = new QHBoxLayout;
        costs->setSpacing(spacing::small);
        costs->addWidget(m_cost, 3);
        costs->addWidget(m_basis, 2);
        body()->addWidget(m_name);
        body()->addLayout(costs);
        for (FittedText* line : {m_comparison, m_signature, m_remark}) {
            body()->addWidget(line);
        }
    }

    void present(const EvaluationPtr& evaluation) {
        m_evaluation = evaluation;
        const OptionResult& result = evaluation->options[m_option];
        const bool isBest =
            evaluation->recommended && cardOf(*evaluation, *evaluation->recommended) == m_option;
        setHighlighted(isBest);
        setAccessibleName(isBest ? Tr::tr("%1 (recommended)").arg(result.label) : result.label);
        m_name->setText(isBest ? QStringLiteral("✓ ") + result.label : result.label,
                        isBest ? std::optional(Tone::Information) : std::nullopt);
        m_name->setToolTip(plainToolTip(evaluation->scenario.options[m_option].name));
        m_basis->setText(evaluation->weighsCases() ? Tr::tr("expected cost") : Tr::tr("present cost"));
        m_cost->setText(formatCompactMoney(result.expectedCost, evaluation->scenario.currency));
        m_cost->setAccessibleDescription(Tr::tr("Present cost"));
        m_cost->setExplainer(explainExpectedCost(evaluation, m_option));

        const bool saves = expectedSaving(*evaluation, m_option) >= Money(0.5);
        if (result.isEligible()) {
            m_comparison->setText(comparisonText(*evaluation, m_option),
                                  saves ? std::optional(Tone::Good) : std::nullopt);
        } else {
            m_comparison->setText(Tr::tr("Ruled out"), Tone::Error);
        }
        m_comparison->setExplainer(result.isEligible() && evaluation->baseline != m_option &&
                                           !evaluation->weighsCases()
                                       ? explainSaving(evaluation, m_option)
                                       : Explainer());
        m_signature->setText(result.isEligible()
                                 ? describeSignature(*evaluation, m_option, ContractTerms::LeftOut)
                                 : describeObjections(evaluation->scenario, {result.objections.front()}));
        presentRemark(result);
    }

protected:
    bool event(QEvent* event) override {
        if (event->type() == QEvent::ToolTip && m_evaluation) {
            const QStringList lines{describePlan(*m_evaluation, m_option),
                                    describeOutlook(*m_evaluation, m_option),
                                    describeObjections(*m_evaluation, m_option)};
            QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(),
                               plainToolTip(lines.join('\n').trimmed()), this);
            return true;
        }
        return Card::event(event);
    }

    void paintEvent(QPaintEvent* event) override {
        Card::paintEvent(event);
        QPainter painter(this);
        paintBox(painter, QRect(7, 9, 3, height() - 18), inkColour(Ink::option(m_option), isDarkTheme()),
                 Qt::transparent, 1);
    }

private:
    void presentRemark(const OptionResult& result) {
        const bool owes = result.owedAfterHorizon >= Money(0.5);
        const QStringList sharers = sharersOfCard(*m_evaluation, m_option);
        if (owes) {
            m_remark->setText(
                Tr::tr("plus %1 owed later")
                    .arg(formatCompactMoney(result.owedAfterHorizon, m_evaluation->scenario.currency)),
                Tone::Warning);
        } else {
            m_remark->setText(!result.isComplete() ? Tr::tr("incomplete")
                              : sharers.isEmpty()  ? QString()
                                                   : "= " + sharers.join(", "));
        }
        m_remark->setExplainer(owes ? explainOwedAfterHorizon(m_evaluation, m_option) : Explainer());
    }

    int m_option;
    EvaluationPtr m_evaluation;
    FittedText* m_name = new FittedText("name", {.leastScale = 0.85, .weight = QFont::DemiBold});
    FittedText* m_cost =
        new FittedText("presentCost", {.scale = 1.45, .leastScale = 0.9, .weight = QFont::DemiBold});
    FittedText* m_basis =
        new FittedText("basis", {.scale = 0.75, .leastScale = 0.75, .lines = 2, .muted = true});
    FittedText* m_comparison =
        new FittedText("saving", {.scale = 0.9, .leastScale = 0.8, .weight = QFont::Medium});
    FittedText* m_signature = new FittedText(
        "signature", {.scale = 0.85, .leastScale = 0.85, .lines = 2, .muted = true, .alignsTop = true});
    FittedText* m_remark = new FittedText("remark", {.scale = 0.85, .leastScale = 0.8, .muted = true});
};

OptionCards::OptionCards(Document& document, const std::function<void()>& showAll)
    : WorkspaceTab(document), m_more(quietButton({}, "moreOptions")), m_row(new QHBoxLayout(this)) {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_row->setContentsMargins({});
    m_row->setSpacing(spacing::small + 2);
    m_row->addWidget(m_more);
    connect(m_more, &QToolButton::clicked, this, showAll);
}

void OptionCards::refresh() {
    if (const size_t count = document().evaluation()->options.size(); m_cards.size() != count) {
        qDeleteAll(std::exchange(m_cards, {}));
        for (int option = 0; m_cards.size() < count; ++option) {
            m_row->insertWidget(option, m_cards.emplace_back(new OptionCard(option)), 1);
        }
    }
    fitCards();
}

void OptionCards::resizeEvent(QResizeEvent* /*event*/) {
    invalidate();
}

void OptionCards::fitCards() {
    const EvaluationPtr evaluation = document().evaluation();
    std::vector<int> cards = distinctOptions(evaluation->signedAs ? *evaluation->signedAs : *evaluation);
    const auto holds = [&](int card, std::optional<int> option) {
        return option && cardOf(*evaluation, *option) == card;
    };
    std::ranges::stable_sort(cards, {}, [&](int card) {
        const OptionResult& result = evaluation->options[card];
        return std::tuple(!holds(card, evaluation->recommended), !holds(card, evaluation->baseline),
                          !holds(card, evaluation->today()), !result.isEligible(), result.expectedCost);
    });
    const auto room =
        static_cast<size_t>(std::max(2, (width() + m_row->spacing()) / (leastCardWidth + m_row->spacing())));
    const size_t shown = cards.size() <= room ? cards.size() : room - 1;
    m_more->setText(Tr::tr("%n more…", nullptr, static_cast<int>(cards.size() - shown)));
    m_more->setHidden(shown == cards.size());
    cards.resize(shown);
    for (int option = 0; option < std::ssize(m_cards); ++option) {
        const bool isShown = std::ranges::count(cards, option) > 0;
        m_cards[option]->setHidden(!isShown);
        if (isShown) {
            m_cards[option]->present(evaluation);
        }
    }
}

} // namespace waterline
