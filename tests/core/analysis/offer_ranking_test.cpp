#include "core/analysis/offer_ranking.h"
#include "core/base/progress.h"
#include "core/catalog/price_units.h"
#include "core/inputs/own_plans.h"
#include "core/io/scenario/scenario_file.h"
#include "core/wording/offer_tables.h"
#include "tests/support/testing.h"

namespace waterline {

class OfferRankingTest : public QObject {
    Q_OBJECT

    static constexpr double gpuHoursOfYear = 16 * 0.5 * 730 * 12;

    static Scenario halfBusy() {
        return parseScenario(
            R"({"version": 1, "defaults": "none", "horizon_months": 12, "reference_gpu": "H100 SXM",
            "workloads": [{"kind": "steady", "gpus": 16, "utilization": 0.5}],
            "supplies": {"cloud": {"kind": "cloud", "gpus_per_node": 8, "price_per_node_hour": 40}},
            "options": [{"id": "cloud", "overflow": "cloud"}]})",
            "offers");
    }

    static Offer quoted(const QString& id, OfferKind kind, double perGpuHour) {
        return {.id = id,
                .kind = kind,
                .provider = id,
                .gpu = "H100 SXM",
                .price = Money(perGpuHour * nodePriceFactor(kind, QuoteUnit::GpuHour, 8))};
    }

    static std::vector<RankedOffer> ranked(const Scenario& scenario, const std::vector<Offer>& offers,
                                           PeakRule peaks = PeakRule::OfferAlone) {
        Progress progress;
        std::vector<Quote> quotes;
        for (const Offer& offer : offers) {
            quotes.push_back(quoteOf(offer, scenario.catalog));
        }
        return rankOffers(scenario, quotes, peaks, progress);
    }

private slots:

    void aLowerRateIsNotCheaperIfItIsPaidWhileIdle() {
        const auto ranking =
            ranked(halfBusy(), {quoted("rent", OfferKind::Dedicated, 3), quoted("use", OfferKind::Cloud, 4)});
        QCOMPARE(ranking.size(), 3U);
        QCOMPARE(ranking[0].quote->id, "use");
        VERIFY_NEAR(ranking[0].presentCost.amount, 4 * gpuHoursOfYear, 0.01);
        QVERIFY(!ranking[1].quote);
        VERIFY_NEAR(ranking[1].presentCost.amount, 5 * gpuHoursOfYear, 0.01);
        VERIFY_NEAR(ranking[2].presentCost.amount, 3 * 2 * gpuHoursOfYear, 0.01);
        QCOMPARE(offersTable(ranking, evaluate(halfBusy()), {}).rows[2].cells[5].explain().result,
                 "$420,480.00");
    }

    void offersThatDifferOnlyInTheirTermAreToldApart() {
        Offer longer = quoted("rent", OfferKind::Dedicated, 2);
        longer.termMonths = 36;
        Offer shorter = quoted("rent", OfferKind::Dedicated, 2.2);
        shorter.termMonths = 12;
        const auto ranking = ranked(halfBusy(), {shorter, longer});
        QCOMPARE(ranking[0].title, "rent, 8 × H100 SXM, 36 months");
        QCOMPARE(ranking[1].title, "rent, 8 × H100 SXM, 12 months");
    }

    void aCloudIsRankedWithItsCommitments() {
        Offer offer = quoted("use", OfferKind::Cloud, 6);
        offer.oneYearPrice = Money(8);
        VERIFY_NEAR(ranked(halfBusy(), {offer}).front().presentCost.amount, 2 * gpuHoursOfYear, 0.01);
    }

    void whatDoesNotFitComesLastWithItsReason() {
        Offer unpriced = quoted("unpriced", OfferKind::Cloud, 1);
        unpriced.price.reset();
        const auto ranking = ranked(halfBusy(), {unpriced, quoted("rent", OfferKind::Dedicated, 3)},
                                    PeakRule::OverflowToCloud);
        QVERIFY(ranking[0].fits);
        VERIFY_CONTAINS(unfitOffersTable(ranking).rows[1].cells[1].text, "price");
        VERIFY_CONTAINS(unfitOffersTable(ranking).rows[2].cells[1].text, "order none");

        Scenario strict = halfBusy();
        strict.requirements.needsPhysicalControl = true;
        QVERIFY(!ranked(strict, {quoted("use", OfferKind::Cloud, 1)}).front().fits);
    }

    void adoptingLeavesWhatTheCompanyHasAlone() {
        Scenario scenario = halfBusy();
        const QString running =
            putQuoteInScenario(scenario, quoteOf(quoted("old", OfferKind::Dedicated, 3), scenario.catalog));
        scenario.existing = {{running, 1, 6}};
        QVERIFY(putQuoteInScenario(
                    scenario, quoteOf(quoted("new", OfferKind::Dedicated, 2), scenario.catalog)) != running);
        VERIFY_NEAR(scenario.supply(running).as<Rental>().pricePerNodeMonth.amount, 3 * 8 * 730, 1e-6);
    }

    void anOldPriceAndAnEstimateSaySo() {
        const QDate today(2026, 12, 25);
        QCOMPARE(describePriceDate({"list", "2026-11-28", Basis::Published}, today), "28 Nov 2026");
        QCOMPARE(describePriceDate({"list", "2026-01-15", Basis::Estimate}, today),
                 "15 Jan 2026, over six months old, an estimate");
    }
};

WATERLINE_TEST(OfferRankingTest)

} // namespace waterline

#include "offer_ranking_test.moc"
