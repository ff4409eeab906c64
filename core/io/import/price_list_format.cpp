#include "core/io/import/price_list_format.h"

#include "core/base/tr.h"
#include "core/io/import/column_guess.h"
#include "core/io/import/currency_signs.h"
#include "core/io/import/gpu_instances.h"
#include "core/io/import/price_words.h"
#include "core/io/table/cell_time.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace waterline {
namespace {

struct PriceColumn {
    int column = -1;
    PriceUnit unit;
    std::optional<PriceTerm> term;
};

std::vector<PriceColumn> priceColumns(const TableHead& head) {
    std::vector<PriceColumn> prices;
    for (int column = 0; column < head.names.size(); ++column) {
        const QString name = head.fullName(column);
        const bool isPrice =
            says(name,
                 "price|rate|rent|preis|prix|usd|eur|gbp|on demand|spot|cost per|(?:hourly|monthly) cost") ||
            (holdsMoney(head, column) && priceUnitIn(name).period != PricePeriod::Unstated);
        if (isPrice && holdsNumbers(head, column) &&
            !says(name, "source|basis|as of|unit$|type|egress|storage|kwh|low|high|exchange|fx|upfront|up "
                        "front|prepay\\w*|setup|set up|one time|discount")) {
            prices.push_back({column, priceUnitIn(name), priceTermIn(name)});
        }
    }
    return prices;
}

int gpuNameColumn(const TableReader& table) {
    const int column = table.column(
        {"gpu_type", "gpu_model", "gpu_name", "gpu", "accelerator", "accelerator_name", "accelerator_type"});
    const bool holdsCounts = std::ranges::all_of(table.head().sample, [column](const SampleRow& row) {
        const auto number = parseCellNumber(row.cell(column));
        return row.cell(column).empty() || (number && number->unit.empty());
    });
    return holdsCounts && !table.head().sample.empty() ? -1 : column;
}

/// Rows may each give one of an offer's prices.
void mergeOffer(Offer& known, Offer later, ImportRun& run) {
    bool isRepeated = known.currency != later.currency;
    for (const auto price :
         {&Offer::price, &Offer::oneYearPrice, &Offer::threeYearPrice, &Offer::spotPrice}) {
        isRepeated = isRepeated || (known.*price && later.*price && known.*price != later.*price);
        later.*price = later.*price || known.currency != later.currency ? later.*price : known.*price;
    }
    if (isRepeated) {
        run.warn(Tr::tr("%1 is listed more than once: its last row was used.").arg(later.title()));
    }
    known = std::move(later);
}

class PriceListReader {
public:
    PriceListReader(TableReader& table, ImportRun& run) : m_table(table), m_run(run) {
        askAboutUnusedColumns();
    }

    Offer read() {
        Offer offer{.provider = text({"provider", "vendor", "supplier", "company"}),
                    .product =
                        text({"product", "instance", "instance_type", "system", "offer", "name", "sku"}),
                    .region = text({"region", "location"}),
                    .gpu = gpu(),
                    .note = text({"note", "notes", "comment"})};
        offer.minimumGpus = whole({"min_gpus", "minimum_gpus"}, 1'000'000).value_or(1);
        offer.gpusPerNode = gpusPerNode();
        const std::optional<int> term = termMonths();
        offer.termMonths = term.value_or(offer.termMonths);
        offer.vcpus = figure({"vcpu", "vcpus"});
        offer.memoryGib = figure({"ram_gib", "memory_gib", "ram"});
        offer.networkGbps = figure({"inter_node_gbps", "network_gbps"});
        offer.fabric = text({"fabric"});
        offer.maxKw = figure({"max_kw"});
        offer.idleKw = figure({"idle_kw"});
        offer.rackUnits = figure({"rack_units"});
        readPrices(offer, term.has_value());
        addUpfrontFee(offer, term.has_value());
        offer.provenance = {.source = m_table.name(), .asOf = date(), .basis = Basis::Published};
        offer.commitmentProvenance = offer.provenance;
        QStringList parts{"own",     offer.provider, offer.product,
                          offer.gpu, offer.region,   offerKindKey(offer.kind)};
        parts << (offer.kind == OfferKind::Dedicated
                      ? QString("%1 months/%2 GPUs").arg(offer.termMonths).arg(offer.minimumGpus)
                      : "");
        parts << (offer.product.isEmpty() && offer.gpusPerNode != 8
                      ? QString("%1 GPUs a node").arg(offer.gpusPerNode)
                      : "");
        parts.removeAll("");
        offer.id = parts.join('/');
        return offer;
    }

private:
    [[nodiscard]] QString text(const QStringList& names) const {
        return m_table.text(m_table.column(names)).left(200);
    }

    std::optional<double> figure(const QStringList& names) {
        const int column = m_table.column(names);
        return isMissingCell(m_table.cell(column)) ? std::nullopt
                                                   : std::optional(requiredCount(m_table, column, 1e9));
    }

    std::optional<int> whole(const QStringList& names, int maximum) {
        const auto value = figure(names);
        if (value && (*value < 1 || *value > maximum || *value != std::floor(*value))) {
            throw m_table.badCell(m_table.column(names), Tr::tr("“%1” in column %2 is out of range."));
        }
        return value ? std::optional(static_cast<int>(*value)) : std::nullopt;
    }

    /// One that could change a price, and that no rule here uses.
    void askAboutUnusedColumns() {
        for (int column = 0; column < m_table.headers().size(); ++column) {
            const QString name = m_table.headers()[column];
            const auto hasAmount = [column](const SampleRow& row) {
                return parseCellNumber(row.cell(column)).value_or(WrittenNumber()).value != 0;
            };
            const bool isUsed =
                column == m_upfront || std::ranges::count(m_prices, column, &PriceColumn::column) > 0;
            if (!isUsed &&
                says(name,
                     "fees?|setup|set up|one time|discount|rebate|surcharge|deposit|upfront|prepay\\w*") &&
                !says(name, "egress|storage") && std::ranges::any_of(m_table.head().sample, hasAmount)) {
                (void)m_run.ask("column:" + m_table.head().keys[column],
                                Tr::tr("%1: column %2 could change the prices, and is not read. Work it into "
                                       "them, or enter it with each quote afterwards.")
                                    .arg(m_table.name(), name),
                                {{"ignore", Tr::tr("Do not use this column")}});
                m_run.warn(Tr::tr("Column %1 is not in the prices.").arg(name));
            }
        }
    }

    [[nodiscard]] QString priceType() const {
        return text({"price_type", "pricing_type", "pricing", "pricing_model", "rate_type", "billing",
                     "billing_type", "purchase_option", "market", "plan", "tier", "kind", "type"});
    }

    std::optional<int> termMonths() {
        const int column = m_term.value(0, -1);
        const QString written = m_table.text(column);
        if (isMissingCell(m_table.cell(column)) || written == "0" || says(written, "on demand|hourly|spot")) {
            return std::nullopt;
        }
        auto months = says(written, "^monthly$") ? 1 : monthsIn(written);
        if (!months) {
            const QString name = m_table.head().fullName(column);
            const double count = requiredCount(m_table, column, 120);
            // Few sign for one to five months, so a small number without a unit may be years.
            bool isInYears = says(name, "years?|yrs?");
            if (!isInYears && !says(name, "months?|mo") && count <= 5) {
                isInYears = m_run.ask("term",
                                      Tr::tr("%1: is the term in column %2 in months or in years?")
                                          .arg(m_table.place(), name),
                                      {{"months", Tr::tr("Months")}, {"years", Tr::tr("Years")}}) == "years";
            }
            months = count * (isInYears ? monthsPerYear : 1);
        }
        if (*months < 1 || *months > 120 || *months != std::floor(*months)) {
            throw m_table.badCell(column, Tr::tr("“%1” in column %2 is out of range."));
        }
        return static_cast<int>(*months);
    }

    void addUpfrontFee(Offer& offer, bool hasTerm) {
        const double fee =
            isMissingCell(m_table.cell(m_upfront)) ? 0 : requiredCount(m_table, m_upfront, 1e10);
        if (fee == 0) {
            return;
        }
        if (!hasTerm || offer.kind != OfferKind::Dedicated || !offer.price) {
            throw m_table.badCell(
                m_upfront,
                Tr::tr("“%1” in column %2 is paid ahead, but the row gives no term to spread it over."));
        }
        const QString name = m_table.head().fullName(m_upfront);
        if (says(name, "%|percent|pct|share") || m_table.cell(m_upfront).ends_with('%')) {
            offer.upfrontShare = Share(std::min(says(name, "share") && fee <= 1 ? fee : fee / 100, 1.0));
            return;
        }
        const Money monthly(fee * (says(name, "gpu") ? offer.gpusPerNode : 1) / offer.termMonths);
        offer.price = *offer.price + monthly;
        offer.upfrontShare = Share(monthly / *offer.price);
        m_run.warn(
            says(name, "gpu")
                ? Tr::tr("Column %1 was spread over the term, and added to the rent.").arg(name)
                : Tr::tr(
                      "Column %1 was taken to be for one node, spread over the term, and added to the rent.")
                      .arg(name));
    }

    int gpusPerNode() {
        static const QRegularExpression times(
            R"(^([1-9]\d?) ?[x×] ?[A-Za-z]|\d[A-Za-z ]* [x×] ?([1-9]\d?)$)");
        auto count = whole({"gpus_per_node", "gpu_count", "gpus", "num_gpus", "gpus_per_server",
                            "gpus_per_unit", "gpus_per_instance", "number_of_gpus", "accelerator_count"},
                           1000);
        if (const auto named = times.match(m_table.text(m_gpu)); !count && named.hasMatch()) {
            count = (named.captured(1) + named.captured(2)).toInt();
        }
        if (!count) {
            m_run.warn(Tr::tr("Offers that do not give their GPUs for each node were taken to have 8."));
        }
        return count.value_or(8);
    }

    QString gpu() {
        const QString memory = text({"vram_gb", "gpu_memory_gb", "vram", "gpu_memory"});
        const QString written =
            QStringList{m_table.text(m_gpu), text({"variant", "form_factor", "interface"}),
                        memory.toInt() > 0 && memory.toInt() < 300 ? memory + "GB" : ""}
                .join(' ')
                .simplified();
        const QString known = catalogGpuNamed(written);
        if (known.isEmpty()) {
            throw m_table.badCell(m_gpu, Tr::tr("“%1” in column %2 is not a GPU in the catalogue."));
        }
        if (known.compare(written, Qt::CaseInsensitive) != 0) {
            m_run.warn(Tr::tr("“%1” was taken for the %2.").arg(shownCell(m_table.cell(m_gpu)), known));
        }
        return known;
    }

    QString date() {
        const int column = m_table.column({"as_of", "date", "quoted", "quote_date", "date_checked"});
        if (!parseCellTime(m_table.cell(column))) {
            return m_table.cell(column).empty() ? "undated" : m_table.text(column).left(40);
        }
        const auto seconds = static_cast<qint64>(m_table.time(column)->seconds);
        return QDateTime::fromSecsSinceEpoch(seconds,
                                             m_run.options().table.timeZone.value_or(QTimeZone::utc()))
            .date()
            .toString(Qt::ISODate);
    }

    /// Empty if nothing in the row names one.
    QString currency(int priceColumn, const QString& unit) {
        static const QRegularExpression anyCode("^[A-Z]{3}$");
        const QString stated = text({"currency", "ccy", "währung", "devise"});
        const QStringList sources{stated, m_table.text(priceColumn), unit,
                                  m_table.head().fullName(priceColumn)};
        // The one source that leaves no doubt settles the others, such as a bare "$".
        QString found = stated.toUpper().contains(anyCode) ? stated.toUpper() : QString();
        for (const QString& source : sources) {
            const QStringList possible = currenciesIn(source);
            found = found.isEmpty() && possible.size() == 1 && possible.front().contains(anyCode)
                        ? possible.front()
                        : found;
        }
        if (found.isEmpty() && !stated.isEmpty() && currenciesIn(stated).isEmpty() &&
            m_run.options().currency.isEmpty()) {
            throw AmbiguousInput(
                Question::Currency,
                Tr::tr("%1: “%2” does not show which currency is meant.").arg(m_table.place(), stated),
                "--currency CODE");
        }
        for (const QString& source : sources) {
            const QString meant =
                currencyIn(source, found.isEmpty() ? m_run.options().currency : found, m_table.place());
            if (!meant.isEmpty() && !found.isEmpty() && meant != found) {
                throw m_table.badCell(priceColumn, Tr::tr("“%1” in column %2 is given in two currencies."));
            }
            found = found.isEmpty() ? meant : found;
        }

        return found.isEmpty() ? m_run.options().currency : found;
    }

    /// From the cell, its column's name and the row, which must agree.
    PriceUnit unitOf(const PriceColumn& price, const QString& ofCell, const QString& ofRow) {
        const PriceUnit inCell = priceUnitIn(ofCell);
        if (!isPriceUnit(ofCell) || inCell.contradicts(price.unit)) {
            throw m_table.badCell(price.column, Tr::tr("The unit of “%1” in column %2 was not understood."));
        }
        PriceUnit unit =
            inCell.orElse(price.unit).orElse(priceUnitIn(ofRow)).orElse({.period = periodOfKind()});
        // SkyPilot's catalogue prices an instance for an hour.
        if (m_table.column({"AcceleratorCount"}) >= 0 && m_table.column({"InstanceType"}) >= 0) {
            if (text({"InstanceType"}).isEmpty()) {
                throw m_table.badCell(price.column, Tr::tr("“%1” in column %2 is for GPUs without their "
                                                           "machine. Read this file with Update prices."));
            }
            unit = unit.orElse({.period = PricePeriod::Hour, .isPerGpu = false});
        }
        unit =
            unit.orElse({.period = price.term == PriceTerm::OnDemand ? unstatedPeriod() : PricePeriod::Hour});
        if (unit.period == PricePeriod::Unstated) {
            throw m_table.badCell(
                price.column,
                Tr::tr("“%1” in column %2 does not say whether it is for an hour, a month or a purchase."));
        }
        return unit;
    }

    [[nodiscard]] PricePeriod periodOfKind() const {
        const QString kind = text({"kind", "type"});
        return says(kind, "cloud")
                   ? PricePeriod::Hour
                   : (says(kind, "dedicated") ? PricePeriod::Month : priceUnitIn(kind).period);
    }

    /// A row may say what its price is, where the column does not. With a term of its own it is a rent.
    PriceTerm termOf(const PriceColumn& price, bool hasTerm) {
        const QString type = priceType();
        const bool isKnownType =
            type.isEmpty() || priceTermIn(type) != PriceTerm::OnDemand ||
            m_table.column({"price_type", "pricing_type", "rate_type", "purchase_option"}) < 0 ||
            says(type, "on ?demand|list|standard|payg|pay as you "
                       "go|hourly|monthly|regular|secure|dedicated|cloud|purchase");
        const std::optional<PriceTerm> term =
            price.term == PriceTerm::OnDemand ? priceTermIn(type) : price.term;
        if (hasTerm && term != PriceTerm::Spot && (price.term == PriceTerm::OnDemand || !price.term)) {
            return PriceTerm::OnDemand;
        }
        if (!term || !isKnownType) {
            throw m_table.badCell(price.column,
                                  Tr::tr("“%1” in column %2 is not an on-demand, spot, one-year or "
                                         "three-year price. Give its term in a column term_months."));
        }
        return *term;
    }

    void readPrices(Offer& offer, bool hasTerm) {
        const QString ofRow = text({"unit", "price_unit", "per"});
        std::optional<PricePeriod> ofOffer;
        QString stated;
        for (const PriceColumn& each : m_prices) {
            const auto written = m_table.quantity(each.column);
            // A column for another term than an offer can have does not spoil the row's other prices.
            if (!written || (!each.term && !hasTerm && m_prices.size() > 1)) {
                if (written) {
                    m_run.warn(Tr::tr("Column %1 is not in the prices.").arg(m_table.headers()[each.column]));
                }
                continue;
            }
            if (written->value <= 0 || written->value > 1e10) {
                throw m_table.badCell(each.column, Tr::tr("“%1” in column %2 is out of range."));
            }
            const PriceUnit unit = unitOf(each,
                                          QString::fromStdString(written->unit) +
                                              (m_table.text(each.column).contains(u'¢') ? " cents" : ""),
                                          ofRow);
            const PriceTerm term = termOf(each, hasTerm);
            const PricePeriod period = unit.period;
            if (!ofOffer) {
                const bool isRent =
                    periodOfKind() == PricePeriod::Month || (hasTerm && term == PriceTerm::OnDemand);
                ofOffer = period == PricePeriod::Hour && isRent ? PricePeriod::Month : period;
            }
            if (const QString named = currency(each.column, ofRow); stated.isEmpty()) {
                stated = named;
            } else if (!named.isEmpty() && named != stated) {
                m_run.warn(Tr::tr("Column %1 is not in the prices.").arg(m_table.headers()[each.column]));
                continue;
            }
            Money price = nodePrice(each, Money(written->value * unit.factor / (unit.isInCents ? 100 : 1)),
                                    unit, offer.gpusPerNode);
            if (period != *ofOffer &&
                (period == PricePeriod::Purchase || *ofOffer == PricePeriod::Purchase)) {
                continue;
            }
            price = period == *ofOffer
                        ? price
                        : (period == PricePeriod::Hour ? price * hoursPerMonth : price / hoursPerMonth);
            std::optional<Money>& slot = *std::array{&offer.price, &offer.oneYearPrice, &offer.threeYearPrice,
                                                     &offer.spotPrice}[static_cast<std::size_t>(term)];
            slot = slot.value_or(price);
        }
        if (!ofOffer) {
            throw missingCell(m_table, m_prices.front().column);
        }
        if (stated.isEmpty()) {
            m_run.warn(Tr::tr("Prices that name no currency were taken for US dollars."));
        }
        offer.currency = stated.isEmpty() ? "USD" : stated;
        offer.kind = ofOffer == PricePeriod::Hour
                         ? OfferKind::Cloud
                         : (ofOffer == PricePeriod::Month ? OfferKind::Dedicated : OfferKind::Server);
    }

    Money nodePrice(const PriceColumn& column, Money price, const PriceUnit& unit, int gpus) {
        const PricePeriod period = unit.period;
        if (unit.isPerGpu.has_value() || period == PricePeriod::Purchase) {
            return unit.isPerGpu.value_or(false) ? price * gpus : price;
        }
        // Rents are mostly quoted for a GPU-hour, and one of those would make a node absurdly cheap.
        constexpr double leastLikelyForGpuHour = 0.5;
        const int gpuHours = gpus * (period == PricePeriod::Month ? hoursPerMonth : 1);
        if (gpuHours > 1 && price.amount / gpuHours < leastLikelyForGpuHour) {
            throw m_table.badCell(column.column,
                                  Tr::tr("“%1” in column %2 may be for a GPU or for a node. Name the column "
                                         "price_per_gpu_hour, price_per_node_hour or price_per_node_month."));
        }
        if (gpus > 1) {
            m_run.warn(Tr::tr("Prices that do not say what they are for were taken for a whole node."));
        }
        return price;
    }

    /// Only servers are quoted with their power.
    [[nodiscard]] PricePeriod unstatedPeriod() const {
        return m_table.column({"max_kw", "rack_units"}) >= 0 ? PricePeriod::Purchase : PricePeriod::Unstated;
    }

    TableReader& m_table;
    ImportRun& m_run;
    int m_gpu = gpuNameColumn(m_table);
    std::vector<PriceColumn> m_prices = priceColumns(m_table.head());
    QList<int> m_term =
        unusedColumns(m_table.head(), {}, "term|commitment|contract|laufzeit|^months$|^years$",
                      "price|rate|usd|eur|gbp|fee|value|id|type|gpus?");
    int m_upfront = unusedColumns(m_table.head(), {}, "upfront|up front|prepay\\w*|prepaid").value(0, -1);
};

} // namespace

bool looksLikePriceList(const TableReader& table) {
    const bool isDailyUsage = table.column({"date", "day"}) >= 0 &&
                              table.column({"provider", "vendor", "supplier", "offer", "gpus_per_node",
                                            "gpus_per_server", "term_months"}) < 0;
    const bool namesSeller = table.column({"provider", "vendor", "supplier"}) >= 0;
    return (gpuNameColumn(table) >= 0 || namesSeller) && !isDailyUsage &&
           table.column({"time", "timestamp", "start", "hour", "gpu_hours"}) < 0 &&
           !priceColumns(table.head()).empty();
}

void readPriceList(TableReader& table, ImportRun& run) {
    if (gpuNameColumn(table) < 0 || priceColumns(table.head()).empty()) {
        throw NotATable(table.name(), Tr::tr("A price list needs a column “gpu” and one of prices, such as "
                                             "“price_per_node_hour”. The columns are: %1.")
                                          .arg(listedHeaders(table)));
    }
    constexpr std::size_t maxOffers = 10'000;
    std::vector<Offer>& offers = run.result().offers;
    PriceListReader reader(table, run);
    run.forEachRow(table, [&] {
        const Offer offer = reader.read();
        const auto known = std::ranges::find(offers, offer.id, &Offer::id);
        if (known == offers.end()) {
            offers.push_back(offer);
        } else {
            mergeOffer(*known, offer, run);
        }
        if (offers.size() > maxOffers) {
            throw errorAt(table.name(),
                          Tr::tr("The list has more than the limit of %1 offers.").arg(maxOffers));
        }
    });
}

} // namespace waterline
