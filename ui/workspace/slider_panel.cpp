#include "ui/workspace/slider_panel.h"

#include "core/base/tr.h"
#include "core/wording/verdict.h"
#include "ui/common/messages.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/forms/form_parts.h"
#include "ui/forms/number_field.h"
#include "ui/forms/slider_row.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCheckBox>
#include <QLineEdit>

#include <algorithm>
#include <utility>

namespace waterline {
namespace {

NumberFormat formatOf(const Lever& lever, const QString& currency) {
    using Kind = NumberFormat::Kind;
    return {.kind = lever.type == InputType::Percent ? Kind::Percent
                    : lever.type == InputType::Money ? Kind::Money
                    : lever.type == InputType::Whole ? Kind::Whole
                                                     : Kind::Number,
            .minimum = lever.limits.low,
            .maximum = lever.limits.high,
            .currency = currency};
}

QString labelOf(const Lever& lever) {
    return lever.unit.isEmpty() ? lever.label : Tr::tr("%1 (%2)").arg(lever.label, lever.unit);
}

/// Gives the slider some tens to hundreds of round steps, and returns what it then spans.
Range spanSlider(SliderRow& row, const Lever& lever) {
    const Range wanted = lever.sliderRange;
    const double width = std::max(wanted.high - wanted.low, 1e-9);
    const double step = lever.type == InputType::Whole ? 1 : std::pow(10, std::floor(std::log10(width / 40)));
    const Range span{std::floor(wanted.low / step + 1e-6) * step,
                     std::ceil(wanted.high / step - 1e-6) * step};
    row.setRange(span.low, span.high, step);
    return span;
}

} // namespace

SliderPanel::SliderPanel(Document& document)
    : WorkspaceTab(document), m_main(new QVBoxLayout),
      m_further(new FoldedSection("moreSliders", Tr::tr("More sliders"))),
      m_usage(new FittedText(
          "usage", {.scale = 0.88, .leastScale = 0.88, .lines = 2, .muted = true, .alignsTop = true})) {
    auto* content = new QWidget;
    auto* rows = new QVBoxLayout(content);
    rows->setContentsMargins(spacing::large, 0, spacing::large, 0);
    rows->addWidget(headingLabel(Tr::tr("What if, after you sign?")));
    rows->addLayout(m_main);
    rows->addWidget(m_further);
    rows->addStretch();
    m_main->setSpacing(spacing::small);
    m_main->addWidget(m_usage);
    m_further->content().setContentsMargins({});
    QScrollArea* area = scrollable(content);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(area, 1);
    column->addWidget(makeWhatIfBox());
    connect(&document, &Document::opened, this, [this] {
        m_shownKeys.clear();
        m_chosenFor = nullptr;
    });
}

QWidget* SliderPanel::makeWhatIfBox() {
    m_whatIf = new QWidget;
    auto* row = new QHBoxLayout(m_whatIf);
    row->setContentsMargins(spacing::large, 0, spacing::large, 0);
    row->setSpacing(spacing::medium);
    const auto add = [&](const QString& text, const char* name, const QString& help,
                         void (Document::*action)()) {
        QPushButton* button = makeButton(text, name);
        button->setToolTip(plainToolTip(help));
        row->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, action] {
            runOrShowError(this, Tr::tr("The change was not made."), [&] { (document().*action)(); });
        });
    };
    add(Tr::tr("Go back"), "dropWhatIf", Tr::tr("Puts the sliders back to what was entered."),
        &Document::dropWhatIf);
    add(Tr::tr("Keep and replan"), "keepWhatIf",
        Tr::tr("Makes these values your inputs, and plans anew as if you knew them before signing."),
        &Document::keepWhatIf);
    return m_whatIf;
}

void SliderPanel::refresh() {
    const EvaluationPtr evaluation = document().evaluation();
    m_whatIf->setEnabled(document().isWhatIf());
    m_usage->setText(describeUsage(*evaluation));
    const EvaluationPtr entered = evaluation->signedAs ? evaluation->signedAs : evaluation;
    if (!document().isInGesture() && std::exchange(m_chosenFor, entered) != entered) {
        rebuild(slidersOf(*entered));
    }

    const std::vector<Lever> levers = allSliders(*evaluation);
    for (Row& row : m_rows) {
        const auto lever = std::ranges::find(levers, row.lever.key, &Lever::key);
        if (lever == levers.end()) {
            continue;
        }
        // A span stays while it holds the value, or the handle would jump after every drag.
        if (!document().isInGesture() && (lever->value < row.span.low || lever->value > row.span.high)) {
            row.span = spanSlider(*row.widget, *lever);
        }
        row.widget->setLabel(labelOf(*lever));
        row.widget->setValue(lever->value);
    }
}

void SliderPanel::rebuild(const Sliders& sliders) {
    QStringList keys{document().scenario().currency};
    std::ranges::transform(sliders.main, std::back_inserter(keys), &Lever::key);
    keys << QString();
    std::ranges::transform(sliders.further, std::back_inserter(keys), &Lever::key);
    if (std::exchange(m_shownKeys, keys) == keys) {
        return;
    }

    const QWidget* focused = QApplication::focusWidget();
    const QString focusedName = isAncestorOf(focused) ? focused->objectName() : QString();
    for (const Row& row : std::exchange(m_rows, {})) {
        row.widget->disconnect(this);
        retire(row.widget);
    }
    for (const Lever& lever : sliders.main) {
        addRow(*m_main, lever);
    }
    for (const Lever& lever : sliders.further) {
        addRow(m_further->content(), lever);
    }
    m_main->removeWidget(m_usage);
    m_main->insertWidget(1, m_usage);
    if (auto* again = focusedName.isEmpty() ? nullptr : findChild<QWidget*>(focusedName)) {
        again->setFocus();
    }
}

void SliderPanel::addRow(QVBoxLayout& column, const Lever& lever) {
    auto* widget = new SliderRow(lever.key, labelOf(lever), formatOf(lever, document().scenario().currency));
    const QString workload = lever.key.contains(':') && lever.input.spec->owner == Owner::Workload
                                 ? document().scenario().workloads[lever.input.index].name + '\n'
                                 : QString();
    widget->setToolTip(plainToolTip(
        workload + (lever.key.startsWith("utilization")
                        ? Tr::tr("How much you use: mean demand as a share of the peak, with the peak held.")
                        : lever.input.spec->help())));
    column.addWidget(widget);
    const size_t index = m_rows.size();
    m_rows.push_back({lever, widget, spanSlider(*widget, lever)});

    connect(widget, &SliderRow::started, this, [this, index] {
        Lever& moved = m_rows[index].lever;
        for (Lever& now : allSliders(*document().evaluation())) {
            if (now.key == moved.key) {
                moved = std::move(now);
            }
        }
        document().beginGesture(moved.label);
    });
    connect(widget, &SliderRow::moved, this, [this, index](double value) {
        const QString refusal =
            document().moveGesture([&](Scenario& scenario) { m_rows[index].lever.apply(scenario, value); });
        m_rows[index].widget->field()->setError(refusal);
    });
    connect(widget, &SliderRow::finished, &document(), &Document::endGesture);
}

} // namespace waterline
