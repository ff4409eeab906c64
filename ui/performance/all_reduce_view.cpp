#include "ui/performance/all_reduce_view.h"

#include "core/base/format.h"
#include "core/base/tr.h"
#include "core/network/ring_all_reduce.h"
#include "ui/charts/chart_widget.h"
#include "ui/common/card.h"
#include "ui/common/table_view.h"
#include "ui/common/widgets.h"
#include "ui/forms/number_field.h"
#include "ui/performance/model_work_tab.h"

#include <QFormLayout>

namespace waterline {
namespace {

ChartDescription ringTermsChart(const RingAllReduce& chosen) {
    ChartDescription chart{
        .title = Tr::tr("Ring all-reduce by number of nodes"),
        .finding = chosen.latencySeconds() > chosen.transferSeconds()
                       ? Tr::tr("Latency takes most of the time")
                       : Tr::tr("Transfer takes most of the time"),
        .x = {.title = Tr::tr("Nodes")},
        .y = {.title = Tr::tr("Time"), .label = formatDuration},
        .series =
            {{.name = Tr::tr("Transfer"), .kind = SeriesKind::Area, .ink = Ink::category(0), .stacked = true},
             {.name = Tr::tr("Latency"), .kind = SeriesKind::Area, .ink = Ink::category(1), .stacked = true}},
        .marks = {{QPointF(chosen.nodes, chosen.seconds()), formatDuration(chosen.seconds())}}};
    const int most = std::max(4 * static_cast<int>(chosen.nodes), 16);
    for (int nodes = 1; nodes <= most; nodes += 1 + nodes / 32) {
        RingAllReduce ring = chosen;
        ring.nodes = nodes;
        chart.series[0].points << QPointF(nodes, ring.transferSeconds());
        chart.series[1].points << QPointF(nodes, ring.latencySeconds());
    }
    return chart;
}

class AllReduceView : public QWidget {
public:
    AllReduceView()
        : m_form(new QFormLayout), m_table(new TableView("allReduce.terms")), m_chart(new ChartWidget) {
        m_nodes = addField("nodes", Tr::tr("Nodes, N"),
                           {.kind = NumberFormat::Kind::Whole, .minimum = 1, .maximum = 1e6}, 32);
        m_gigabytes = addField("size", Tr::tr("Message, S"), {.maximum = 1e9, .unit = Tr::tr("GB")}, 1);
        m_gbps = addField("bandwidth", Tr::tr("A node's bandwidth, B"),
                          {.minimum = 0.001, .maximum = 1e9, .unit = Tr::tr("Gb/s")}, 3200);
        m_microseconds = addField("latency", Tr::tr("Latency, α"), {.maximum = 1e9, .unit = Tr::tr("µs")}, 5);
        m_chart->setObjectName("allReduce.chart");
        m_table->setTitleShown(false);
        auto* card = new Card("T = 2(N − 1) · α + 2(N − 1)/N · S/B");
        card->body()->addLayout(m_form);
        card->body()->addWidget(m_table);
        card->body()->addWidget(
            mutedLabel(Tr::tr("B is the total of all a node's cards; 8 Gb/s is 1 GB/s. Real all-reduces take "
                              "longer than this formula, so the training figures use a fuller model.")));
        card->body()->addStretch();
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins({});
        row->addWidget(card, 1);
        row->addWidget(onStretchedCard(m_chart), 1);
        calculate();
    }

private:
    NumberField* addField(const QString& name, const QString& label, const NumberFormat& format,
                          double value) {
        auto* field = new NumberField("allReduce." + name, label, format);
        field->setValue(value);
        m_form->addRow(label, field);
        connect(field, &NumberField::edited, this, [this] { calculate(); });
        return field;
    }

    void calculate() {
        const RingAllReduce ring{*m_nodes->value(), *m_gigabytes->value() * 1e9, *m_gbps->value() * 1e9 / 8,
                                 *m_microseconds->value() * 1e-6};
        m_table->setTable(ringAllReduceTable(ring));
        m_chart->setChart(ringTermsChart(ring));
    }

    QFormLayout* m_form;
    TableView* m_table;
    ChartWidget* m_chart;
    NumberField* m_nodes = nullptr;
    NumberField* m_gigabytes = nullptr;
    NumberField* m_gbps = nullptr;
    NumberField* m_microseconds = nullptr;
};

} // namespace

QWidget* makeAllReduceView() {
    return new AllReduceView;
}

} // namespace waterline
