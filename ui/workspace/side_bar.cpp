#include "ui/workspace/side_bar.h"

#include "core/base/tr.h"
#include "ui/common/fitted_text.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/workspace/slider_panel.h"

#include <QAction>
#include <QBoxLayout>
#include <QPaintEvent>
#include <QPainter>

namespace waterline {
namespace {

QPushButton* buttonFor(QAction* action, const QString& text) {
    QPushButton* button = makeButton(text, action->objectName() + "Button");
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

QHBoxLayout* paddedRow(std::initializer_list<QWidget*> widgets) {
    auto* row = new QHBoxLayout;
    row->setContentsMargins(spacing::large, 0, spacing::large, 0);
    row->setSpacing(spacing::medium);
    for (QWidget* widget : widgets) {
        row->addWidget(widget);
    }
    return row;
}

QString savedState(const Document& document) {
    if (!document.origin().isSaved()) {
        return Tr::tr("Not saved in the library");
    }
    const int revision = document.origin().number;
    return document.isModified() ? Tr::tr("Changed since revision %1").arg(revision)
                                 : Tr::tr("Saved as revision %1").arg(revision);
}

} // namespace

SideBar::SideBar(Document& document, const Workspace::Actions& actions) {
    setFixedWidth(fontMetrics().averageCharWidth() * 39);
    auto* name = new FittedText("scenarioName", {.scale = 1.15, .leastScale = 1, .weight = QFont::DemiBold});
    auto* state = new FittedText("savedState", {.scale = 0.93, .muted = true});
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, spacing::large, 1, spacing::large);
    column->setSpacing(0);
    column->addLayout(paddedRow({name}));
    column->addLayout(paddedRow({state}));
    column->addSpacing(spacing::medium);
    column->addLayout(paddedRow({buttonFor(actions.showLibrary, Tr::tr("Library")),
                                 buttonFor(actions.editInputs, Tr::tr("Edit inputs…"))}));
    QPushButton* quote = makeButton(Tr::tr("Enter a quote"), "enterQuoteButton");
    quote->setMenu(actions.enterQuote->menu());
    column->addSpacing(spacing::medium);
    column->addLayout(paddedRow({quote}));
    column->addSpacing(spacing::large);
    auto* sliders = new SliderPanel(document);
    QSizePolicy keepsRoom = sliders->sizePolicy();
    keepsRoom.setRetainSizeWhenHidden(true);
    sliders->setSizePolicy(keepsRoom);
    column->addWidget(sliders, 1);
    connect(&document, &Document::evaluationChanged, sliders,
            [sliders, &document] { sliders->setHidden(!document.hasPlans()); });
    column->addSpacing(spacing::medium);
    column->addLayout(paddedRow({buttonFor(actions.save, Tr::tr("Save…")),
                                 makePrimary(buttonFor(actions.exportReport, Tr::tr("Report…")))}));

    const auto describe = [=, &document] {
        name->setText(document.scenario().name.isEmpty() ? Tr::tr("New scenario") : document.scenario().name);
        state->setText(savedState(document));
    };
    describe();
    connect(&document, &Document::scenarioChanged, this, describe);
    connect(&document, &Document::originChanged, this, describe);
}

void SideBar::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    painter.fillRect(event->rect(), themeColors().surface);
    painter.fillRect(width() - 1, 0, 1, height(), themeColors().border);
}

} // namespace waterline
