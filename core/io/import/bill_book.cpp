#include "core/io/import/bill_book.h"

#include "core/base/tr.h"
#include "core/io/table/cell_time.h"

#include <algorithm>
#include <set>

namespace waterline {

namespace {

QDate dayOfSeconds(double seconds) {
    return QDate(1970, 1, 1).addDays(static_cast<qint64>(std::floor(seconds / secondsPerDay)));
}

/// How long rows without an end last, by their first dates. Empty for months.
std::optional<double> secondsOfRows(const TableReader& table, int column) {
    std::set<int> months;
    std::set<double> clocks;
    bool areFirstDays = true;
    for (const SampleRow& row : table.head().sample) {
        if (const auto time = parseCellTime(row.cell(column))) {
            months.insert(time->year * monthsPerYear + time->month);
            clocks.insert(time->secondOfDay);
            areFirstDays = areFirstDays && time->day == 1;
        }
    }
    const bool namesMonth =
        table.head().keys.value(column).contains("month") ||
        (!table.head().sample.empty() && table.head().sample.front().cell(column).size() == 7);
    if (areFirstDays && (months.size() > 1 || namesMonth)) {
        return std::nullopt;
    }
    return clocks.size() > 2 ? secondsPerHour : secondsPerDay;
}

} // namespace

void BillBook::read(TableReader& table, const BillColumns& columns, const std::function<void()>& readRow) {
    requireColumn(table, columns.map, {ColumnRole::Cost});
    requireColumn(table, columns.map, {ColumnRole::Start});
    m_table = &table;
    m_columns = &columns;
    beginTable();
    const std::string fixedCurrency = columns.fixedCurrency.toStdString();
    m_run.forEachRow(table, [&] {
        if (acceptsCurrency(fixedCurrency.empty() ? table.cell(columns.currency) : fixedCurrency)) {
            readRow();
        } else {
            ++m_rowsInOtherCurrencies;
        }
    });
    m_table = nullptr;
    m_columns = nullptr;
}

void BillBook::beginTable() {
    const TableHead& head = m_table->head();
    const int description = m_columns->map[ColumnRole::Description];
    if (std::ranges::all_of(head.sample,
                            [&](const SampleRow& row) { return row.cell(description).empty(); })) {
        m_run.warn(
            Tr::tr("The bill has no descriptions of its charges, so GPU instances may have been missed."));
    }
    m_rowSeconds = secondsOfRows(*m_table, m_columns->map[ColumnRole::Start]);
    m_tagColumns.clear();
    for (int column = 0; column < head.keys.size(); ++column) {
        const QString& key = head.keys[column];
        if (key.startsWith("resourcetags") || key.startsWith("tags") || key == "labels") {
            m_tagColumns << column;
        }
    }
    // Hourly and daily rows of one format share no lines either.
    const auto timeOfFirst = [&](ColumnRole role) {
        const auto time = head.sample.empty()
                              ? std::nullopt
                              : parseCellTime(head.sample[head.sample.size() / 2].cell(m_columns->map[role]));
        return time ? time->secondOfDay : -1;
    };
    quint64 layout = hashOf(timeOfFirst(ColumnRole::Start) == timeOfFirst(ColumnRole::End) ? 1 : 0);
    for (const int column : m_columns->identity) {
        layout = hashOf(head.keys[column].toStdString(), layout);
    }
    m_coverage.beginSource(m_run.sourceIndex(), layout, m_columns->provider);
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

bool BillBook::isCounted(const TimeSpan& period, double billed) {
    // Azure writes a subscription with or without its path.
    const std::string_view path = m_table->cell(m_columns->account);
    const std::string_view name = path.substr(path.find_last_of('/') + 1);
    // A spreadsheet drops the zeros that lead an account's number.
    LineIdentity line{.account =
                          isMissingCell(name)
                              ? 0
                              : hashOf(name.substr(std::min(name.find_first_not_of('0'), name.size() - 1)))};
    if (const auto& replaced = m_run.hindsight().replaced) {
        return std::ranges::none_of(*replaced, [&](const ReplacedRows& rows) {
            return rows.source == m_run.sourceIndex() && liesWithin(rows.hours, period.start) &&
                   (line.account == 0 || rows.accounts.isEmpty() || rows.accounts.contains(line.account));
        });
    }
    line.withoutTags = hashOf(period.start, line.account);
    for (const int column : m_columns->identity) {
        line.withoutTags = hashOf(m_table->cell(column), line.withoutTags);
    }
    line.withTags = line.withoutTags;
    for (const int column : m_tagColumns) {
        line.withTags += m_table->cell(column).empty() ? 0 : hashOf(m_table->cell(column), line.withoutTags);
    }
    m_coverage.add(period, line, billed);
    return true;
}

TimeSpan BillBook::periodOfRow(bool needsEnd) {
    const double start = m_run.requiredTime(*m_table, m_columns->map[ColumnRole::Start]).seconds;
    const int endColumn = m_columns->map[ColumnRole::End];
    if (endColumn < 0) {
        return wholeHoursOf(
            {start, start + m_rowSeconds.value_or(dayOfSeconds(start + secondsPerDay).daysInMonth() *
                                                  secondsPerDay)});
    }
    const auto end = needsEnd ? m_table->time(endColumn) : std::nullopt;
    if (end) {
        m_run.checkSpan(*end, m_table->name(), m_table->line());
    }
    return wholeHoursOf({start, end ? end->seconds + (m_columns->endsWithDay ? secondsPerDay : 0) : start});
}

BillBook::Month& BillBook::monthOf(double start) {
    if (m_lastMonth == nullptr || start < m_lastMonthSpan.start || start >= m_lastMonthSpan.end) {
        const QDate date = dayOfSeconds(start);
        m_lastMonthNumber = date.year() * monthsPerYear + date.month() - 1;
        m_lastMonth = &m_months[m_lastMonthNumber];
        const double first = (std::floor(start / secondsPerDay) - (date.day() - 1)) * secondsPerDay;
        m_lastMonthSpan = {first, first + date.daysInMonth() * secondsPerDay};
    }
    return *m_lastMonth;
}

BillBook::CommitmentUse& BillBook::commitmentOf(const Charge& charge, const TimeSpan& period) {
    auto entry = m_commitments.find(charge.commitmentId);
    if (entry == m_commitments.end()) {
        entry =
            m_commitments.emplace(m_commitments.size() < 10'000 ? charge.commitmentId : "", CommitmentUse())
                .first;
    }
    CommitmentUse& use = entry->second;
    const TimeSpan before = use.seen.value_or(period);
    use.seen = {std::min(before.start, period.start), std::max(before.end, period.end)};
    if (const auto end =
            use.lastDay.isValid() ? std::nullopt : parseCellTime(m_table->cell(charge.commitmentEndColumn))) {
        use.lastDay = QDate(end->year, end->month, end->day);
    }
    return use;
}

void BillBook::add(const Charge& charge) {
    using enum ChargeSubject::Kind;
    // All that can fail comes first, so that a bad row leaves nothing behind.
    const ChargeSubject& subject = *charge.subject;
    const TimeSpan period = periodOfRow(charge.kind != Charge::Kind::Other);
    const bool hasHours = charge.kind == Charge::Kind::Usage &&
                          (subject.kind == GpuTime || subject.kind == IdleGpu || subject.kind == GpuPromise);
    const auto quantity = hasHours && parseCellNumber(m_table->cell(charge.quantityColumn))
                              ? m_table->quantity(charge.quantityColumn)
                              : std::nullopt;
    if (m_run.hasManySources() && !isCounted(period, charge.billed)) {
        return;
    }

    const Money cost(charge.effective);
    m_totals.billedCost += Money(charge.billed);
    if (charge.kind == Charge::Kind::Other) {
        addOther(subject.label, subject.labelHash, cost, false);
    } else if (charge.kind == Charge::Kind::UnusedCommitment) {
        m_totals.unusedCommitment += cost;
        const bool isOfGpus = !subject.instance.name.isEmpty();
        if (isOfGpus && charge.commitmentId.empty()) {
            m_totals.unusedGpuCommitment += cost;
        } else {
            CommitmentUse& use = commitmentOf(charge, period);
            use.unused += charge.effective;
            use.gpu = isOfGpus && use.gpu.isEmpty() ? subject.instance.gpu : use.gpu;
        }
    } else {
        addUsage(charge, period,
                 quantity ? std::optional(quantity->value * charge.quantityScale * subject.hoursPerUnit)
                          : std::nullopt);
    }
}

void BillBook::addUsage(const Charge& charge, const TimeSpan& period, std::optional<double> hours) {
    using enum ChargeSubject::Kind;
    const ChargeSubject& subject = *charge.subject;
    const Money cost(charge.effective);
    const bool isUsage = charge.kind == Charge::Kind::Usage;
    Month& month = monthOf(period.start);
    // A charge for the whole month must not make a part month look covered.
    if (isUsage && (subject.kind == GpuTime || !m_rowSeconds ||
                    period.end - period.start <= secondsPerDay + secondsPerHour)) {
        const TimeSpan before = month.covered.value_or(period);
        month.covered = {std::min(before.start, period.start), std::max(before.end, period.end)};
    }
    if (charge.isCommitted) {
        CommitmentUse& use = commitmentOf(charge, period);
        const bool isOfGpus =
            subject.kind == GpuHost || (subject.kind == GpuTime && subject.instance.gpus > 0.0);
        use.onAll += charge.effective;
        use.onGpus += isOfGpus ? charge.effective : 0;
        if (isOfGpus && subject.kind == GpuTime) {
            use.gpuHours += hours.value_or(0) * subject.instance.gpus.value_or(0);
            use.gpu = subject.instance.gpu;
        }
    }
    switch (subject.instance.gpus == 0.0 ? Other : subject.kind) {
    case GpuTime:
        if (hours || !isUsage || (cost < Money() && charge.quantityColumn >= 0)) {
            addGpuTime(charge, period, hours.value_or(0));
        } else {
            m_totals.gpuCostWithoutHours += cost;
        }
        break;
    case GpuHost:
        m_hostCost += cost;
        month.gpuCost += cost;
        break;
    case PlainHost:
        if (const std::string_view name = m_table->cell(m_columns->resource);
            !name.empty() && m_hosts.size() < 200'000) {
            m_hosts[hashOf(name)].cost += cost;
        } else {
            addOther(subject.label, subject.labelHash, cost, false);
        }
        break;
    case GpuFee: {
        Fee& fee = m_fees[subject.instance.name];
        fee = {fee.amount + cost, std::max(fee.lastEnd, period.end), subject.label};
        break;
    }
    case GpuPromise: {
        GpuUse& use = useOf(m_gpuNames.indexOf(subject.gpu, {}));
        use.promised[{period.start, period.end}] += hours.value_or(0);
        use.promiseFee += cost;
        month.gpuCost += cost;
        break;
    }
    case IdleGpu:
        m_totals.unusedCommitment += cost;
        m_totals.unusedGpuCommitment += cost;
        if (cost == Money()) {
            m_freeHours[subject.instance.name].idle += hours.value_or(0) * subject.instance.gpus.value_or(0);
        }
        break;
    case Egress:
        m_totals.egressCost += cost;
        break;
    case Storage:
        m_totals.storageCost += cost;
        break;
    case Other:
        addOther(subject.label, subject.labelHash, cost, subject.namesGpu);
    }
}

void BillBook::addGpuTime(const Charge& charge, const TimeSpan& period, double hours) {
    const GpuInstance& instance = charge.subject->instance;
    const Money cost(charge.effective);
    InstanceUse& use = m_instances[instance.name];
    if (use.instance.isEmpty()) {
        use = {instance.name, instance.gpu, instance.gpus};
    }
    use.hours += hours;
    use.cost += cost;
    if (!instance.gpus) {
        m_totals.gpuCostWithoutHours += cost;
        return;
    }
    const double gpuHours = hours * *instance.gpus;
    const int gpu = m_gpuNames.indexOf(charge.subject->gpu, {});
    Month& month = monthOf(period.start);
    addGpuCost(gpu, cost, month);
    m_totals.gpuHours += gpuHours;
    month.gpuHours += gpuHours;
    useOf(gpu).used[{period.start, period.end}] += gpuHours;
    m_gpuBilled += charge.billed;
    m_hasFractionInEffective = m_hasFractionInEffective || charge.effective != std::floor(charge.effective);
    m_hasFractionInBilled = m_hasFractionInBilled || charge.billed != std::floor(charge.billed);
    if (charge.effective == 0 && charge.billed == 0 && gpuHours != 0) {
        FreeHours& unpaid = m_freeHours[instance.name];
        unpaid.used += gpuHours;
        unpaid.usedByMonth[m_lastMonthNumber] += gpuHours;
        unpaid.lastEnd = std::max(unpaid.lastEnd, period.end);
        unpaid.gpu = gpu;
    }
    // Only Google attaches GPUs to ordinary machines, and it bills them one by one.
    if (const std::string_view name = m_table->cell(m_columns->resource);
        !name.empty() && instance.name.contains(' ') && m_hosts.size() < 200'000) {
        m_hosts[hashOf(name)].gpu = gpu;
    }
}

void BillBook::addGpuCost(int gpu, Money cost, Month& month) {
    m_totals.gpuCost += cost;
    useOf(gpu).cost += cost;
    month.gpuCost += cost;
}

void BillBook::addOther(const QString& label, quint64 key, Money cost, bool namesGpu) {
    constexpr std::size_t mostWordings = 20'000;
    m_totals.otherCost += cost;
    if (const auto known = m_others.find(key); known != m_others.end()) {
        known->second.cost += cost;
    } else if (m_others.size() < mostWordings) {
        m_others[key] = {label, cost, namesGpu};
    }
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
