#include "core/io/import/bill_book.h"

#include "core/base/tr.h"

#include <algorithm>
#include <cmath>

namespace waterline {
namespace {

constexpr std::size_t sampledLines = 512;
constexpr double secondsPerBillDay = 24 * secondsPerHour;

void keepIfSmall(std::set<quint64>& smallest, quint64 hash) {
    if (smallest.size() < sampledLines || hash < *smallest.rbegin()) {
        smallest.insert(hash);
    }
    if (smallest.size() > sampledLines) {
        smallest.erase(std::prev(smallest.end()));
    }
}

} // namespace

void BillBook::read(TableReader& table, const BillColumns& columns,
                    const std::function<Charge()>& chargeOfRow) {
    requireColumn(table, columns.map, {ColumnRole::Cost});
    requireColumn(table, columns.map, {ColumnRole::Start});
    const int description = columns.map[ColumnRole::Description];
    if (std::ranges::all_of(table.head().sample,
                            [&](const SampleRow& row) { return row.cell(description).empty(); })) {
        m_run.warn(
            Tr::tr("The bill has no descriptions of its charges, so GPU instances may have been missed."));
    }
    m_lastMonth = nullptr;

    const std::string fixedCurrency = columns.fixedCurrency.toStdString();
    m_run.forEachRow(table, [&] {
        if (acceptsCurrency(fixedCurrency.empty() ? table.cell(columns.currency) : fixedCurrency)) {
            add(table, columns, chargeOfRow());
        } else {
            ++m_rowsInOtherCurrencies;
        }
    });
}

bool BillBook::acceptsCurrency(std::string_view written) {
    if (written != m_lastCurrency) {
        m_lastCurrency = written;
        const QString code =
            isMissingCell(written) ? QString() : shownCell(plainCell(written)).toUpper().remove('.');
        if (!code.isEmpty() && !m_currencies.contains(code) && m_currencies.size() < 20) {
            m_currencies << code;
        }
        const QString& wanted = m_run.options().currency;
        m_acceptsLastCurrency = code.isEmpty() || wanted.isEmpty() || code == wanted;
    }
    return m_acceptsLastCurrency;
}

BillBook::Month& BillBook::monthOf(double start) {
    const double day = std::floor(start / secondsPerBillDay);
    if (m_lastMonth == nullptr || day != m_lastDay) {
        const QDate date = QDate(1970, 1, 1).addDays(static_cast<qint64>(day));
        m_lastMonth = &m_months[{date.year() * monthsPerYear + date.month() - 1, m_run.sourceIndex()}];
        m_lastDay = day;
    }
    return *m_lastMonth;
}

void BillBook::add(TableReader& table, const BillColumns& columns, const Charge& charge) {
    // All that can fail comes first, so that a bad row leaves nothing behind.
    const double start = m_run.requiredTime(table, columns.map[ColumnRole::Start]).seconds;
    const bool isUsage = charge.kind == Charge::Kind::Usage;
    const bool isGpuTime = isUsage && charge.subject->kind == ChargeSubject::Kind::GpuTime;
    const int endColumn = columns.map[ColumnRole::End];
    const auto end = isUsage ? table.time(endColumn) : std::nullopt;
    if (end) {
        m_run.checkSpan(*end, table.name(), table.line());
    }
    if (isGpuTime && charge.quantityColumn < 0) {
        requireColumn(table, {}, {ColumnRole::Quantity});
    }
    const bool hasQuantity = isGpuTime && parseCellNumber(table.cell(charge.quantityColumn));
    const auto quantity = hasQuantity ? table.quantity(charge.quantityColumn) : std::nullopt;
    if (isGpuTime && !quantity) {
        m_run.skip(table.name(), table.line(),
                   Tr::tr("This GPU charge has no quantity, so it is in the billed total only."));
    }

    Month& month = monthOf(start);
    month.totals.billedCost += Money(charge.billed);
    if (m_run.hasManySources()) {
        quint64 hash = hashOf(start);
        for (const int column : columns.identity) {
            hash = hashOf(table.cell(column), hash);
        }
        keepIfSmall(month.smallestHashes, hash);
    }
    if (charge.kind == Charge::Kind::Other || (isGpuTime && !quantity)) {
        return;
    }
    const bool namesGpus = charge.subject != nullptr && !charge.subject->instance.name.isEmpty();
    if (!isUsage || charge.subject->kind == ChargeSubject::Kind::IdleGpu) {
        month.totals.unusedCommitment += Money(charge.effective);
        if (namesGpus) {
            month.totals.unusedGpuCommitment += Money(charge.effective);
        } else {
            month.commitments[std::string(charge.commitmentId)].unused += charge.effective;
        }
        return;
    }
    const TimeSpan period =
        wholeHoursOf({start, end ? end->seconds : start + (endColumn < 0 ? secondsPerBillDay : 0)});
    // A charge for the whole month must not make a part month look covered.
    if (isGpuTime || period.end - period.start <= secondsPerBillDay + secondsPerHour) {
        const TimeSpan before = month.covered.value_or(period);
        month.covered = {std::min(before.start, period.start), std::max(before.end, period.end)};
    }
    month.lastStart = std::max(month.lastStart, start);
    addUsage(month, charge, period, quantity ? quantity->value : 0);
}

void BillBook::addUsage(Month& month, const Charge& charge, const TimeSpan& period, double quantity) {
    using enum ChargeSubject::Kind;
    const ChargeSubject& subject = *charge.subject;
    const Money cost(charge.effective);
    const double hours = quantity * subject.hoursPerUnit;
    const double gpuHours = hours * subject.instance.gpus.value_or(0);
    const bool isOfGpus = subject.kind == GpuHost || (subject.kind == GpuTime && subject.instance.gpus > 0.0);
    if (charge.isCommitted) {
        auto use = month.commitments.find(charge.commitmentId);
        use = use != month.commitments.end()
                  ? use
                  : month.commitments.emplace(charge.commitmentId, CommitmentUse()).first;
        use->second.onAll += charge.effective;
        use->second.onGpus += isOfGpus ? charge.effective : 0;
    }
    if (subject.kind == GpuTime && subject.instance.gpus != 0.0) {
        InstanceUse& use = month.instances[subject.instance.name];
        use = {subject.instance.name, subject.instance.gpu, subject.instance.gpus, use.hours + hours,
               use.cost + cost};
    }
    if (isOfGpus) {
        month.totals.gpuCost += cost;
        month.totals.gpuHours += gpuHours;
        month.gpuHoursByPeriod[{period.start, period.end}] += gpuHours;
        month.gpuBilled += charge.billed;
        month.freeGpuHours += charge.effective == 0 && charge.billed == 0 ? gpuHours : 0;
        month.hasFractionInEffective =
            month.hasFractionInEffective || charge.effective != std::floor(charge.effective);
        month.hasFractionInBilled = month.hasFractionInBilled || charge.billed != std::floor(charge.billed);
    }
    month.totals.egressCost += subject.kind == Egress ? cost : Money();
    month.totals.storageCost += subject.kind == Storage ? cost : Money();
}

QList<int> columnsNamed(const TableReader& table, const QStringList& names) {
    QList<int> columns;
    for (const QString& name : names) {
        if (const int column = table.column({name}); column >= 0) {
            columns << column;
        }
    }
    return columns;
}

double requiredAmount(TableReader& table, int column) {
    const auto amount = table.number(column);
    if (!amount) {
        throw missingCell(table, column);
    }
    return *amount;
}

} // namespace waterline
