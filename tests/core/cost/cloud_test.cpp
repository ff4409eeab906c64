#include "tests/core/cost/small_case.h"
#include "tests/support/testing.h"

using namespace waterline;
using namespace waterline::testing;

// One node for a month is 730 × 40 = 29,200, and 5,840 GPU-hours.
class CloudTest : public QObject {
    Q_OBJECT

private slots:
    void wholeNodesRoundEachHourUp() {
        SmallCase nine{.workloads = "{'kind': 'steady', 'gpus': 9, 'utilization': 1}"};
        VERIFY_NEAR(nine.total(Line::OnDemand), 32850, 1e-6);
        nine.cloud = "'whole_nodes': true";
        VERIFY_NEAR(nine.total(Line::OnDemand), 58400, 1e-6);
        VERIFY_NEAR(SmallCase{.cloud = "'whole_nodes': true"}.total(Line::OnDemand), 29200, 1e-6);
    }

    void aNegotiatedDiscountCutsOnDemandAndCommittedPrices() {
        const SmallCase both{.workloads = "{'kind': 'steady', 'gpus': 16, 'utilization': 1}",
                             .cloud = "'negotiated_discount': 0.1",
                             .supplies = "'year': {'kind': 'committed', 'cloud': 'cloud', "
                                         "'price_per_node_hour': 25, 'term_months': 12}",
                             .option = "'blocks': [{'supply': 'year', 'nodes': 1}], 'overflow': 'cloud'"};
        VERIFY_NEAR(both.total(Line::OnDemand), 26280, 1e-6);
        VERIFY_NEAR(both.total(Line::Commitments), 16425, 1e-6);
        VERIFY_NEAR(both.priced().owedAfterHorizon.amount, 11 * 16425, 1e-6);
    }

    void spotPaysForLostWorkAndIsUsedOnlyWhereCheaper() {
        SmallCase spot{.workloads = "{'kind': 'steady', 'gpus': 8, 'utilization': 1, 'interruptible': true},"
                                    "{'kind': 'steady', 'gpus': 4, 'utilization': 1}",
                       .cloud = "'spot_price_per_node_hour': 18, 'spot_lost_share': 0.1"};
        VERIFY_NEAR(spot.total(Line::Spot), 730 / 0.9 * 18, 1e-6);
        VERIFY_NEAR(spot.total(Line::OnDemand), 14600, 1e-6);
        spot.cloud = "'spot_price_per_node_hour': 38, 'spot_lost_share': 0.1";
        QCOMPARE(spot.total(Line::Spot), 0.0);
        VERIFY_NEAR(spot.total(Line::OnDemand), 43800, 1e-6);
    }

    void demandAboveTheCapGoesUnserved() {
        const SmallCase capped{.workloads = "{'kind': 'steady', 'gpus': 24, 'utilization': 1}",
                               .cloud = "'max_on_demand_nodes': 2"};
        VERIFY_NEAR(capped.priced().unservedGpuHours, 5840, 1e-6);
        VERIFY_NEAR(capped.total(Line::OnDemand), 58400, 1e-6);
    }

    void onlyCpuAndMemoryBeyondTheNodeAreCharged() {
        const SmallCase hungry{.general = "'vcpus_per_gpu': 16, 'memory_gb_per_gpu': 200",
                               .cloud = "'vcpus_per_node': 96, 'memory_gb_per_node': 1024, "
                                        "'price_per_vcpu_hour': 0.03, 'price_per_memory_gb_hour': 0.004"};
        VERIFY_NEAR(hungry.total(Line::CpuAndMemory), 5840 * (4 * 0.03 + 72 * 0.004), 1e-6);
    }

    void storageIsChargedByClassAndZonesByTraffic() {
        const SmallCase data{.general = "'object_storage_gb': 100000, 'block_storage_gb': 1000, "
                                        "'file_storage_gb': 10000, 'cross_zone_gb_per_gpu_hour': 2",
                             .cloud = "'object_storage_price': 0.02, 'block_storage_price': 0.08, "
                                      "'file_storage_price': 0.15, 'cross_zone_price_per_gb': 0.02"};
        VERIFY_NEAR(data.total(Line::Storage), 2000 + 80 + 1500, 1e-6);
        VERIFY_NEAR(data.total(Line::CrossZone), 233.6, 1e-6);
    }

    void supportClimbsItsTiersAboveAMinimum() {
        SmallCase support{.cloud = "'support_tiers': [[0, 0.1], [10000, 0.07]]"};
        VERIFY_NEAR(support.total(Line::Support), 1000 + 19200 * 0.07, 1e-6);
        support.cloud += ", 'support_minimum_per_month': 5000";
        VERIFY_NEAR(support.total(Line::Support), 5000, 1e-6);
    }

    void dataThatOverflowSendsHomeIsCharged() {
        SmallCase hybrid{.general = "'transfer_gb_per_gpu_hour': 2",
                         .workloads = "{'kind': 'steady', 'gpus': 12, 'utilization': 1}",
                         .cloud = "'egress_tiers': [[0, 0.09]]"};
        QCOMPARE(hybrid.total(Line::DataTransfer), 0.0);
        hybrid.option = oneOwnedNode;
        VERIFY_NEAR(hybrid.total(Line::DataTransfer), 4 * 730 * 2 * 0.09, 1e-6);
    }
};

WATERLINE_TEST(CloudTest)
#include "cloud_test.moc"
