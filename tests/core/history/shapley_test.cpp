#include "core/history/shapley.h"
#include "tests/support/testing.h"

#include <numeric>

namespace waterline {
namespace {

/// 1,000 times the factors of the causes that have changed.
Attribution splitProduct(const std::vector<double>& factors, size_t budget, bool isBackwards = false) {
    Progress progress;
    const auto cost = [&](const Coalition& coalition) {
        double product = 1000;
        for (size_t cause = 0; cause < factors.size(); ++cause) {
            product *= coalition[cause] != isBackwards ? factors[cause] : 1;
        }
        return product;
    };
    return attributeChange(factors.size(), cost, budget, progress);
}

const std::vector<double> tenFactors{1.3, 0.8, 1.05, 1, 0.6, 1.5, 1.12, 0.93, 1.21, 0.99};

} // namespace

class ShapleyTest : public QObject {
    Q_OBJECT

private slots:
    void twoCausesShareTheirInteraction() {
        // Price doubles and volume triples: first 1,000 and last 3,000; first 2,000 and last 4,000.
        const Attribution split = splitProduct({2, 3}, 4);
        QVERIFY(split.isExact);
        QCOMPARE(split.parts, (std::vector<double>{2000, 3000}));
    }

    void matchesTheGloveGame() {
        // Two right gloves and one left make one pair: the textbook values are 1/6, 1/6 and 2/3.
        Progress progress;
        const auto pairs = [](const Coalition& has) { return (has[0] || has[1]) && has[2] ? 1.0 : 0.0; };
        const Attribution split = attributeChange(3, pairs, 8, progress);
        VERIFY_NEAR(split.parts[0], 1.0 / 6, 1e-12);
        VERIFY_NEAR(split.parts[1], 1.0 / 6, 1e-12);
        VERIFY_NEAR(split.parts[2], 2.0 / 3, 1e-12);
    }

    void noCausesMeanNoParts() {
        const Attribution split = splitProduct({}, 256);
        QVERIFY(split.parts.empty());
        QCOMPARE(split.after, 1000.0);
    }

    void samplingAddsUpAndStaysNearTheExactParts() {
        const Attribution exact = splitProduct(tenFactors, 1024);
        const Attribution sampled = splitProduct(tenFactors, 256);
        QVERIFY(exact.isExact && !sampled.isExact);
        VERIFY_NEAR(std::reduce(sampled.parts.begin(), sampled.parts.end()), exact.after - exact.before,
                    1e-9);
        QCOMPARE(sampled.parts[3], 0.0);
        for (size_t cause = 0; cause < tenFactors.size(); ++cause) {
            VERIFY_NEAR(sampled.parts[cause], exact.parts[cause], 0.03 * std::abs(exact.parts[cause]));
        }
    }

    void samplingIgnoresTheNumberingAndTheDirection() {
        const Attribution forwards = splitProduct(tenFactors, 256);
        const Attribution backwards = splitProduct(tenFactors, 256, true);
        const Attribution renumbered = splitProduct({tenFactors.rbegin(), tenFactors.rend()}, 256);
        for (size_t cause = 0; cause < tenFactors.size(); ++cause) {
            VERIFY_NEAR(backwards.parts[cause], -forwards.parts[cause], 1e-9);
            VERIFY_NEAR(renumbered.parts[tenFactors.size() - 1 - cause], forwards.parts[cause], 1e-9);
        }
    }

    void canBeCancelled() {
        Progress progress;
        const auto cancel = [&progress](const Coalition&) {
            progress.cancel();
            return 0.0;
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, static_cast<void>(attributeChange(8, cancel, 256, progress)));
    }
};

WATERLINE_TEST(ShapleyTest)

} // namespace waterline

#include "shapley_test.moc"
