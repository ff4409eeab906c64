#include "ui/risk/risk_tab.h"

#include "core/base/tr.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/figures/forecast_chart.h"
#include "ui/risk/forecast_page.h"
#include "ui/risk/futures_page.h"
#include "ui/risk/map_page.h"
#include "ui/risk/ranges_page.h"
#include "ui/risk/result_pages.h"

#include <QButtonGroup>
#include <QStackedWidget>

namespace waterline {

RiskTab::RiskTab(Document& document, QWidget* parent) : QWidget(parent) {
    setObjectName("riskTab");
    auto* pages = new QStackedWidget;
    auto* buttons = new QButtonGroup(this);
    auto* bar = new QHBoxLayout;
    bar->setSpacing(spacing::small);
    QLabel* status = mutedLabel();
    status->setObjectName("risk.status");
    status->setWordWrap(false);
    const auto showStatus = [pages, status] {
        status->setText(static_cast<RiskPage*>(pages->currentWidget())->status());
    };

    const auto addPage = [&](const QString& name, const QString& title, RiskPage* page) {
        auto* button = named(new QToolButton, "risk.page." + name, title);
        button->setText(title);
        button->setCheckable(true);
        button->setAutoRaise(true);
        button->setFocusPolicy(Qt::StrongFocus);
        buttons->addButton(button, pages->addWidget(page));
        bar->addWidget(button);
        connect(page, &RiskPage::statusChanged, this, showStatus);
    };
    addPage("odds", Tr::tr("Odds"), new OddsPage(document));

    addPage("futures", Tr::tr("Futures"), new FuturesPage(document));
    addPage("ways", Tr::tr("Sign less, or later"), new WaysPage(document));
    addPage("forecast", Tr::tr("Forecast"), new ForecastPage(document));
    addPage("tornado", Tr::tr("Sensitivity"), new TornadoPage(document));
    addPage("map", Tr::tr("Decision map"), new MapPage(document));

    addPage("ranges", Tr::tr("Ranges"), new RangesPage(document));
    bar->addStretch();
    bar->addWidget(status);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(spacing::medium);
    layout->addLayout(bar);
    layout->addWidget(pages, 1);

    connect(buttons, &QButtonGroup::idToggled, this, [pages, showStatus](int page, bool isChosen) {
        if (isChosen) {
            pages->setCurrentIndex(page);
            showStatus();
        }
    });
    buttons->button(0)->setChecked(true);
    const auto showForecastIfMeasured =
        [buttons, forecast = findChild<QAbstractButton*>("risk.page.forecast"), &document] {
            forecast->setHidden(workloadsWithHistory(*document.evaluation()).empty());
            if (forecast->isHidden() && forecast->isChecked()) {
                buttons->button(0)->setChecked(true);
            }
        };
    showForecastIfMeasured();
    connect(&document, &Document::evaluationChanged, this, showForecastIfMeasured);
}

} // namespace waterline
