#include "core/io/feeds/price_review.h"
#include "core/store/price_effects.h"
#include "tests/support/testing.h"

#include <QJsonArray>
#include <QJsonObject>

namespace waterline {

class PriceFeedsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    static PriceFeed publishedFeed(const QString& name) {
        return reviewPrices(
                   readPriceFeed(testing::sharedPath("data/prices/feeds/" + name), QDate(2026, 9, 1)),
                   *builtInCatalog())
            .feed;
    }

    static FeedOffer offerIn(const PriceFeed& feed, const QString& product, const QString& region = {}) {
        const auto found = std::ranges::find_if(feed.offers, [&](const FeedOffer& offer) {
            return offer.product.endsWith(product) && (region.isEmpty() || offer.region == region);
        });
        return found == feed.offers.end() ? FeedOffer() : *found;
    }

    static double dollars(std::optional<Money> price) { return price.value_or(Money(-1)).amount; }

    /// The catalogue has $55.04 an hour for this machine.
    QString awsFeed(const QByteArray& price) {
        return testing::writeFile(
            m_folder, "vms.csv",
            "InstanceType,AcceleratorName,AcceleratorCount,Region,AvailabilityZone,Price,SpotPrice\n"
            "p5.48xlarge,H100,8,us-east-1,use1-az1," +
                price + ",\n");
    }

private slots:

    void zonesBecomeOneOfferAndAnEmptyPriceIsNotZero() {
        SKIP_WITHOUT_SHARED();
        const PriceFeed feed = publishedFeed("skypilot_aws_vms.csv");
        QCOMPARE(feed.offers.size(), 11U);
        const FeedOffer virginia = offerIn(feed, "p5.48xlarge", "us-east-1");
        VERIFY_NEAR(dollars(virginia.onDemand), 55.04, 1e-6);
        VERIFY_NEAR(dollars(virginia.spot), 18.6838, 1e-4);
        VERIFY_NEAR(dollars(offerIn(feed, "p5.48xlarge", "eu-north-1").lowestSpot), 10.5722, 1e-4);
        QVERIFY(!offerIn(feed, "p5e.48xlarge", "us-east-2").onDemand);
        QVERIFY(!offerIn(feed, "p5e.48xlarge", "eu-west-2").unusable.isEmpty());
    }

    void aFeedThatASpreadsheetSavedWithDecimalCommasGivesTheSamePrices() {
        const PriceFeed feed = readPriceFeed(
            testing::writeFile(
                m_folder, "saved.csv",
                "instancetype;acceleratorname;acceleratorcount;region;availabilityzone;price;spotprice\n"
                "p5.48xlarge;H100;8,0;eu-west-2;a;71,552;14,08\n"),
            QDate(2026, 9, 1));
        VERIFY_NEAR(dollars(offerIn(feed, "p5.48xlarge").onDemand), 71.552, 1e-9);
    }

    void googlesMachineAndGpusAreAddedUp() {
        SKIP_WITHOUT_SHARED();
        const PriceFeed feed = publishedFeed("skypilot_gcp_vms.csv");
        VERIFY_NEAR(dollars(offerIn(feed, "a3-highgpu-1g", "us-east4").onDemand), 10.97906, 1e-4);
        VERIFY_NEAR(dollars(offerIn(feed, "a3-highgpu-2g", "europe-west4").onDemand), 27.9543, 1e-4);
        VERIFY_CONTAINS(offerIn(feed, "a3-highgpu-1g", "us-central1").doubt, "51");
        QVERIFY(!offerIn(feed, "a2-highgpu-8g").unusable.isEmpty());
    }

    void azuresPriceIsThatForLinux() {
        SKIP_WITHOUT_SHARED();
        const PriceFeed feed = publishedFeed("azure_retail_prices.json");
        VERIFY_NEAR(dollars(offerIn(feed, "ND96isr_H100_v5").onDemand), 98.32, 1e-6);
        VERIFY_NEAR(dollars(offerIn(feed, "ND96isr_H100_v5").spot), 18.169536, 1e-6);
        VERIFY_NEAR(dollars(offerIn(feed, "ND96is_H100_v5").onDemand), 88.488, 1e-6);
    }

    void anOldPriceWithAFreshDateIsDoubted() {
        SKIP_WITHOUT_SHARED();
        const PriceFeed feed = publishedFeed("gpurentalprices_2026-08-22.json");
        QCOMPARE(feed.offers.size(), 293U);
        QCOMPARE(feed.date, QDate(2026, 8, 22));
        for (const FeedOffer& offer : feed.offers) {
            const bool isOld = offer.provider == "AWS" && offer.gpu == "H100 SXM" && offer.onDemand;
            QVERIFY(!(isOld || offer.provider == "GCP") || !(offer.doubt + offer.unusable).isEmpty());
        }
    }

    void tokenPricesInTheWrongUnitAreLeftOut() {
        SKIP_WITHOUT_SHARED();
        const std::vector<TokenPrice> kept =
            reviewPrices(publishedFeed("litellm_prices.json"), *builtInCatalog()).sheet(true).tokens;
        const auto groq = std::ranges::find(kept, "groq/llama-3.3-70b-versatile", &TokenPrice::model);
        QVERIFY(groq != kept.end());
        VERIFY_NEAR(groq->input.amount * 1000 + groq->output.amount * 200, 748, 1e-6);
        for (const char* model : {"wandb/meta-llama/Llama-3.3-70B-Instruct",
                                  "meta_llama/Llama-3.3-70B-Instruct", "sample_spec"}) {
            QCOMPARE(std::ranges::count(kept, model, &TokenPrice::model), 0);
        }
    }

    void aFarPriceIsDoubtedAndAnOlderOneIsNotTaken() {
        const auto statusOf = [this](const QByteArray& price, QDate date) {
            return reviewPrices(readPriceFeed(awsFeed(price), date), *builtInCatalog()).changes.at(0).status;
        };
        QCOMPARE(statusOf("44", QDate(2026, 12, 1)), OfferRepricing::Status::Changed);
        QCOMPARE(statusOf("5.5", QDate(2026, 12, 1)), OfferRepricing::Status::Doubted);
        QCOMPARE(statusOf("44", QDate(2020, 1, 1)), OfferRepricing::Status::Older);
    }

    void keptPricesMoveTheAdviceButNoSavedRevision() {
        const QString library = m_folder.filePath("library.sqlite");
        const QString scenario =
            testing::writeFile(m_folder, "rent.json", R"({"version": 2, "horizon_months": 12,
            "workloads": [{"kind": "steady", "gpus": 8, "utilization": 1}],
            "supplies": {"aws": {"kind": "cloud", "offer": "AWS/p5.48xlarge/us-east-1", "support_tiers": [[0, 0]],
                                 "egress_tiers": [[0, 0]]}},
            "options": [{"id": "rent", "overflow": "aws"}]})");
        QCOMPARE(testing::runProgram({"save", scenario, "--db", library}).exitCode, 0);
        const QString saved = testing::runProgram({"show", "rent", "--db", library}).output;
        const QStringList arguments{"prices", awsFeed("44.032"), "--db",  library,
                                    "--date", "2026-12-01",      "--json"};
        const QJsonValue effect = testing::runProgram(arguments).json()["scenarios"][0];
        VERIFY_NEAR(effect["after"]["present_cost"].toDouble() / effect["before"]["present_cost"].toDouble(),
                    0.8, 1e-3);
        QVERIFY(Library(library).priceSheets().empty());

        QVERIFY(testing::runProgram(arguments + QStringList("--keep")).json()["kept"].toBool());
        Library reopened(library);
        QCOMPARE(catalogOfLibrary(reopened)->findOffer("AWS/p5.48xlarge/us-east-1")->price, Money(44.032));
        QCOMPARE(testing::runProgram({"show", "rent", "--db", library}).output, saved);
    }

    void anotherFileIsRefusedByName() {
        VERIFY_CONTAINS(
            testing::errorOf(
                [&] { (void)readPriceFeed(testing::writeFile(m_folder, "usage.csv", "hour,gpus\n0,1\n")); }),
            "usage.csv");
    }
};

WATERLINE_TEST(PriceFeedsTest)

} // namespace waterline

#include "price_feeds_test.moc"
