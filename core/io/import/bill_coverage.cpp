#include "core/io/import/bill_coverage.h"

#include "core/base/tr.h"

#include <QRegularExpression>

#include <algorithm>

namespace waterline {

namespace {

constexpr std::size_t sampledLines = 24;

void keepIfSmall(std::vector<quint32>& smallest, quint64 wide) {
    const auto hash = static_cast<quint32>(wide);
    const auto place = std::ranges::lower_bound(smallest, hash);
    if (place == smallest.end() ? smallest.size() < sampledLines : *place != hash) {
        smallest.insert(place, hash);
        smallest.resize(std::min(smallest.size(), sampledLines));
    }
}

/// "report-00001.csv.gz" and "report-00002.csv.gz", or Azure's "part_0_0001.csv" and "part_1_0001.csv".
bool areNumberedParts(const QString& one, const QString& other) {
    static const QRegularExpression number(R"((?:-00\d{3}|part_\d+_\d{4})(?=\.[a-z]))");
    return one != other && one.contains(number) &&
           QString(one).remove(number) == QString(other).remove(number);
}

} // namespace

bool liesWithin(const std::vector<TimeSpan>& spans, double time) {
    const auto after = std::ranges::upper_bound(spans, time, {}, &TimeSpan::start);
    return after != spans.begin() && time < std::prev(after)->end;
}

void BillCoverage::beginSource(int source, quint64 layout, const QString& provider) {
    m_deliveries.push_back({.source = source, .layout = layout, .provider = provider});
}

void BillCoverage::add(const TimeSpan& period, const LineIdentity& line, double billed) {
    BillFile& delivery = m_deliveries.back();
    if (line.account != 0 && delivery.accounts.size() < 100'000) {
        delivery.accounts.insert(line.account);
    }
    // A fee for the whole month must not make a part month look covered, so the shortest row counts.
    Hour& hour = delivery.hours.try_emplace(period.start, Hour{.end = period.end}).first->second;
    hour.end = std::min(hour.end, period.end);
    hour.billed += billed;
    keepIfSmall(hour.withoutTags, line.withoutTags);
    keepIfSmall(hour.withTags, line.withTags);
}

std::vector<TimeSpan> BillCoverage::BillFile::spans() const {
    std::vector<TimeSpan> covered;
    for (auto hour = hours.begin(); hour != hours.end(); ++hour) {
        const auto next = std::next(hour);
        extendCover(covered, {hour->first, next == hours.end() ? hour->second.end
                                                               : std::min(hour->second.end, next->first)});
    }
    return covered;
}

double BillCoverage::BillFile::billedWithin(const std::vector<TimeSpan>& within) const {
    double billed = 0;
    for (const auto& [start, hour] : hours) {
        billed += liesWithin(within, start) ? hour.billed : 0;
    }
    return billed;
}

double BillCoverage::BillFile::shareIn(const BillFile& other, const std::vector<TimeSpan>& within,
                                       std::vector<quint32> Hour::* sample) const {
    double comparable = 0;
    double shared = 0;
    const std::vector<quint32> none;
    for (const auto& [start, hour] : hours) {
        if (!liesWithin(within, start)) {
            continue;
        }
        const auto theirs = other.hours.find(start);
        const std::vector<quint32>& known = theirs == other.hours.end() ? none : theirs->second.*sample;
        for (const quint32 hash : hour.*sample) {
            comparable += known.size() < sampledLines || hash <= known.back() ? 1 : 0;
            shared += std::ranges::binary_search(known, hash) ? 1 : 0;
        }
    }
    return comparable > 0 ? shared / comparable : 0;
}

const BillCoverage::BillFile* BillCoverage::replacedOf(const BillFile& older, const BillFile& newer,
                                                       ImportRun& run) {
    const bool areOthers =
        (!older.provider.isEmpty() && !newer.provider.isEmpty() && older.provider != newer.provider) ||
        (!older.accounts.isEmpty() && !newer.accounts.isEmpty() &&
         !older.accounts.intersects(newer.accounts));
    if (areOthers || older.hours.rbegin()->second.end <= newer.hours.begin()->first) {
        return nullptr;
    }
    const std::vector<TimeSpan> ofOlder = older.spans();
    const std::vector<TimeSpan> ofNewer = newer.spans();
    const auto startsIn = [](const BillFile& delivery, const std::vector<TimeSpan>& spans) {
        return std::ranges::any_of(delivery.hours,
                                   [&](const auto& hour) { return liesWithin(spans, hour.first); });
    };
    if (!startsIn(older, ofNewer) && !startsIn(newer, ofOlder)) {
        return nullptr;
    }
    const QString olderName = run.result().sources[older.source];
    const QString newerName = run.result().sources[newer.source];
    const bool isOneStep = startsIn(older, ofNewer) && (older.layout == newer.layout);
    if (isOneStep) {
        constexpr double most = 0.8;
        constexpr double hardlyAny = 0.1;
        if (older.shareIn(newer, ofNewer, &Hour::withTags) >= most) {
            return &older;
        }
        if (newer.shareIn(older, ofOlder, &Hour::withTags) >= most) {
            return &newer; // it is an extract of the other
        }
        const auto sample = areNumberedParts(olderName, newerName) ? &Hour::withTags : &Hour::withoutTags;
        if (std::max(older.shareIn(newer, ofNewer, sample), newer.shareIn(older, ofOlder, sample)) <
            hardlyAny) {
            return nullptr;
        }
    } else if (const double billed = older.billedWithin(ofNewer);
               billed != 0 && std::abs(newer.billedWithin(ofOlder) / billed - 1) < 0.001) {
        return &older;
    }
    const QString answer = run.ask("overlap",
                                   Tr::tr("%1 and %2 cover some of the same hours, and their rows do not "
                                          "show whether these are the same charges.")
                                       .arg(olderName, newerName),
                                   {{"same", Tr::tr("The same: count the later file there")},
                                    {"add", Tr::tr("Different: add them up")}});
    // Rows of a month cannot be cut to fit some of its days, so the finer file gives way.
    return answer == "add" ? nullptr : (startsIn(older, ofNewer) ? &older : &newer);
}

void BillCoverage::settle(ImportRun& run) const {
    std::vector<const BillFile*> byAge;
    for (const BillFile& delivery : m_deliveries) {
        if (!delivery.hours.empty()) {
            byAge.push_back(&delivery);
        }
    }
    // A month is delivered again as it grows, so the one that reaches further is the newer.
    std::ranges::stable_sort(byAge, {}, [](const BillFile* each) { return each->hours.rbegin()->first; });
    Hindsight found = run.hindsight();
    std::vector<ReplacedRows> replaced;
    for (auto older = byAge.begin(); older != byAge.end(); ++older) {
        for (auto newer = std::next(older); newer != byAge.end(); ++newer) {
            if (const BillFile* loser = replacedOf(**older, **newer, run)) {
                const BillFile* winner = loser == *older ? *newer : *older;
                replaced.push_back({loser->source, winner->spans(), winner->accounts});
                found.warnings << Tr::tr("Some hours were delivered twice. For those, %1 replaces %2.")
                                      .arg(run.result().sources[winner->source],
                                           run.result().sources[loser->source]);
            }
        }
    }
    if (!replaced.empty()) {
        found.replaced = std::move(replaced);
        throw ReadAgain(found);
    }
}

} // namespace waterline
