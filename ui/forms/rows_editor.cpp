#include "core/base/tr.h"
#include "core/inputs/validation.h"
#include "ui/forms/list_editors.h"
#include "ui/forms/number_field.h"
#include "ui/forms/number_rows.h"

namespace waterline {
namespace {

std::vector<NumberRows::Column> columnsOfList(const InputSpec& spec, const Scenario& scenario) {
    using Kind = NumberFormat::Kind;
    if (spec.type == InputType::Spikes) {
        return {{Tr::tr("Month"),
                 {.kind = Kind::Month, .maximum = maxHorizonMonths, .timeline = scenario.timeline()}},
                {Tr::tr("For days"), {.maximum = 365}},
                {Tr::tr("Times the usual"), {.minimum = 1, .maximum = 1000}},
                {Tr::tr("At least GPUs"), {.maximum = 1e7}}};
    }
    const NumberFormat money{.kind = Kind::Money, .currency = scenario.currency};
    if (spec.rows.when) {
        return {
            {Tr::tr(spec.rows.when), {.kind = Kind::Whole, .minimum = 1, .maximum = 10 * maxHorizonMonths}},
            {Tr::tr("Amount"), money}};
    }
    if (spec.tierMoney == TierMoney::Threshold) {
        return {{Tr::tr("From a monthly bill of"), money},
                {Tr::tr("Share"), {.kind = Kind::Percent, .maximum = 1}}};
    }
    return {{Tr::tr("From GB a month"), {}}, {Tr::tr("Price for a GB"), money}};
}

NumberRows::Rows rowsOfList(const InputValue& value) {
    NumberRows::Rows rows;
    if (const auto* spikes = std::get_if<QList<Spike>>(&value)) {
        for (const Spike& spike : *spikes) {
            rows.append({static_cast<double>(spike.month), spike.days, spike.times, spike.gpus});
        }
    } else {
        for (const Tier& tier : std::get<QList<Tier>>(value)) {
            rows.append({tier.from, tier.rate});
        }
    }
    return rows;
}

InputValue listOfRows(InputType type, const NumberRows::Rows& rows) {
    QList<Spike> spikes;
    QList<Tier> tiers;
    for (const QList<double>& row : rows) {
        if (type == InputType::Spikes) {
            spikes.append({static_cast<int>(row[0]), row[1], row[3], row[2]});
        } else {
            tiers.append({row[0], row[1]});
        }
    }
    return type == InputType::Spikes ? InputValue(spikes) : InputValue(tiers);
}

/// A row that may follow these.
QList<double> rowAfter(const InputSpec& spec, const NumberRows::Rows& rows) {
    const InputType type = spec.type;
    if (spec.rows.when) {
        return rows.isEmpty() ? QList<double>{1.0 * spec.rows.step, 0}
                              : QList<double>{rows.last()[0] + spec.rows.step, rows.last()[1]};
    }
    if (rows.isEmpty()) {
        return type == InputType::Spikes ? QList<double>{3, 14, 3, 0} : QList<double>{0, 0};
    }
    QList<double> row = rows.last();
    row[0] = type == InputType::Spikes ? row[0] + 1 : std::max(10'000.0, row[0] * 2);
    return row;
}

class RowsEditor : public InputEditor {
public:
    RowsEditor(const InputSpec& spec, const QString& name)
        : m_rows(new NumberRows(name, spec.type == InputType::Spikes ? Tr::tr("Add a spike")
                                      : spec.rows.when               ? Tr::tr("Add a row")
                                                                     : Tr::tr("Add a tier"))) {
        fillWith(m_rows);
        connect(m_rows, &NumberRows::edited, this, [this, type = spec.type](const NumberRows::Rows& rows) {
            emit edited(listOfRows(type, rows));
        });
        connect(m_rows, &NumberRows::rowWanted, this, [this, &spec] {
            NumberRows::Rows rows = m_rows->rows();
            rows.append(rowAfter(spec, rows));
            emit edited(listOfRows(spec.type, rows));
        });
    }

    void showInput(const Scenario& scenario, InputRef input) override {
        m_rows->setRows(columnsOfList(*input.spec, scenario), rowsOfList(inputValue(scenario, input)));
    }

    bool commit() override { return commitNumberFields(*this); }

private:
    NumberRows* m_rows;
};

} // namespace

InputEditor* makeRowsEditor(const InputSpec& spec, const QString& name) {
    return new RowsEditor(spec, name);
}

} // namespace waterline
