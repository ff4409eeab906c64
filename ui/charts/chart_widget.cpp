#include "ui/charts/chart_widget.h"

#include "core/base/tr.h"
#include "ui/charts/chart_picture.h"
#include "ui/charts/chart_values.h"
#include "ui/charts/plot_view.h"
#include "ui/common/messages.h"
#include "ui/common/table_view.h"
#include "ui/common/widgets.h"

#include <QAction>
#include <QBoxLayout>
#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMenu>
#include <QToolButton>

namespace waterline {
namespace {

constexpr int pictureWidth = 900;

QToolButton* chartButton(const QString& text, const QString& objectName, const QString& accessibleName) {
    auto* button = named(new QToolButton, objectName, accessibleName);
    button->setText(text);
    button->setToolTip(accessibleName);
    button->setAutoRaise(true);
    return button;
}

void askToSavePicture(PlotView* plot) {
    auto* dialog = new QFileDialog(plot, Tr::tr("Save the chart as a picture"));
    dialog->setObjectName("saveChartDialog");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setMimeTypeFilters({"image/png", "image/svg+xml"});
    dialog->setDefaultSuffix("png");
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, [dialog](const QString& filter) {
        dialog->setDefaultSuffix(filter.contains("*.svg") ? "svg" : "png");
    });
    QObject::connect(dialog, &QFileDialog::fileSelected, plot, [plot](const QString& path) {
        runOrShowError(plot, Tr::tr("The picture was not saved."),
                       [&] { saveChartPicture(path, plot->chart(), plot->chartStyle(), pictureWidth); });
    });
    dialog->open();
}

} // namespace

struct ChartWidget::Parts {
    QLabel* heading = headingLabel();
    QToolButton* tableButton = chartButton(Tr::tr("Table"), "showTable", Tr::tr("Show the chart as a table"));
    QToolButton* pictureButton =
        chartButton(Tr::tr("Picture"), "pictureMenu", Tr::tr("Copy or save the chart as a picture"));
    PlotView* plot = new PlotView;
    TableView* table = nullptr; ///< made when it is first shown
};

ChartWidget::ChartWidget(QWidget* parent) : QWidget(parent), m_parts(std::make_unique<Parts>()) {
    PlotView* plot = m_parts->plot;
    auto* menu = new QMenu(this);
    QAction* copy = menu->addAction(Tr::tr("Copy as a picture"), this,
                                    [this] { QGuiApplication::clipboard()->setImage(picture()); });
    copy->setObjectName("copyPicture");
    copy->setShortcut(QKeySequence::Copy);
    copy->setShortcutContext(Qt::WidgetShortcut);
    menu->addAction(Tr::tr("Save as a picture…"), this, [plot] { askToSavePicture(plot); })
        ->setObjectName("savePicture");
    plot->addActions(menu->actions());
    plot->setContextMenuPolicy(Qt::ActionsContextMenu);
    QToolButton* pictureButton = m_parts->pictureButton;
    connect(pictureButton, &QToolButton::clicked, this,
            [=] { menu->popup(pictureButton->mapToGlobal(pictureButton->rect().bottomLeft())); });
    m_parts->tableButton->setCheckable(true);
    m_parts->heading->setObjectName("finding");

    auto* header = new QHBoxLayout;
    header->setSpacing(2);
    header->addWidget(m_parts->heading, 1);
    header->addWidget(m_parts->tableButton, 0, Qt::AlignTop);
    header->addWidget(pictureButton, 0, Qt::AlignTop);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(header);
    column->addWidget(plot, 1);

    connect(m_parts->tableButton, &QToolButton::toggled, this, &ChartWidget::setTableShown);
    connect(plot, &PlotView::markerDragStarted, this, &ChartWidget::markerDragStarted);
    connect(plot, &PlotView::markerMoved, this, &ChartWidget::markerMoved);
    connect(plot, &PlotView::markerDragFinished, this, &ChartWidget::markerDragFinished);
}

ChartWidget::~ChartWidget() = default;

void ChartWidget::setChart(ChartDescription chart) {
    m_parts->heading->setText(chart.finding.isEmpty() ? chart.title : chart.finding);
    if (chart.title != accessibleName()) {
        setAccessibleName(chart.title);
        m_parts->plot->setAccessibleName(chart.title);
    }
    m_parts->plot->setAccessibleDescription(chart.finding);
    if (m_parts->tableButton->isChecked()) {
        m_parts->table->setTable(chartTable(chart));
    }
    m_parts->plot->setChart(std::move(chart));
}

const ChartDescription& ChartWidget::chart() const {
    return m_parts->plot->chart();
}

void ChartWidget::setTableShown(bool shown) {
    if (!m_parts->table) {
        m_parts->table = new TableView("chartTable");
        m_parts->table->setScrolls(true);
        m_parts->table->setTitleShown(false);
        static_cast<QBoxLayout*>(layout())->addWidget(m_parts->table, 1);
        setTabOrder(m_parts->plot, m_parts->table->grid());
    }
    const QSignalBlocker blocker(m_parts->tableButton);
    m_parts->tableButton->setChecked(shown);
    if (shown) {
        m_parts->table->setTable(chartTable(chart()));
    }
    m_parts->plot->setVisible(!shown);
    m_parts->table->setVisible(shown);
}

QImage ChartWidget::picture() const {
    return chartPicture(chart(), m_parts->plot->chartStyle(), pictureWidth);
}

QPoint ChartWidget::positionOf(QPointF point) const {
    return m_parts->plot->chartLayout().positionOf(point).toPoint();
}

QWidget* ChartWidget::plot() const {
    return m_parts->plot;
}

ChartWidget* makeChart(const QString& objectName, int leastHeight) {
    auto* chart = new ChartWidget;
    chart->setObjectName(objectName);
    chart->setMinimumHeight(leastHeight);
    return chart;
}

void ChartWidget::setButtonsShown(bool shown) {
    m_parts->tableButton->setVisible(shown);
    m_parts->pictureButton->setVisible(shown);
}

} // namespace waterline
