#pragma once

#include "core/model/model.h"

namespace waterline {

/// A block as it falls in the horizon: one for each order, renewal and holding.
struct LiveBlock {
    int supply = 0;
    int nodes = 0;
    int orderMonth = 0;
    int firstMonth = 0;
    int endMonth = 0;     ///< cut at the horizon
    int fullEndMonth = 0; ///< as signed
    bool isExisting = false;

    int monthsGone = 0; ///< its age in its first month here: more than 0 only where it exists already
    Ramp ramp;

    [[nodiscard]] MonthRange live() const { return {firstMonth, endMonth}; }
    [[nodiscard]] int ageIn(int month) const { return month - firstMonth + monthsGone; }
    /// Whether or not it is live then.
    [[nodiscard]] int nodesIn(int month) const;
    /// The first month after this one in which it has more nodes; else its end as signed.
    [[nodiscard]] int nextStepAfter(int month) const;
    friend bool operator==(const LiveBlock&, const LiveBlock&) = default;
};

/// What the company has, as far as this option keeps it: a block that is sold at once has no live month.
[[nodiscard]] LiveBlock placeHolding(const Model& model, std::optional<int> saleMonth, const Holding& held);
/// Empty if it would never be live. It does not renew the order.
[[nodiscard]] std::optional<LiveBlock> placeOrder(const Model& model, const Order& order);

/// For a rented block: the next month in which its rent differs; else its end as signed.
[[nodiscard]] int nextRentChangeAfter(const Model& model, const LiveBlock& block, int month);

/// What a plan has in each month, with what the company already has. Pricing, planning and risk all ask it.
class Fleet {
public:
    /// The model must outlive it.
    Fleet(const Model& model, const Plan& plan);
    void add(const LiveBlock& block);

    [[nodiscard]] int option() const { return m_option; }
    [[nodiscard]] const std::vector<int>& clouds() const { return m_clouds; }
    /// Whether this new cloud is paid for from the start, and not from its first use.
    [[nodiscard]] bool opensAtOnce(int cloud) const {
        return cloud != m_model->todaysCloud() &&
               (m_clouds.size() > 1 || m_model->part<OnDemand>(cloud).upkeepPerYear > Money());
    }
    [[nodiscard]] std::optional<int> saleMonth() const { return m_saleMonth; }
    /// In the order in which they serve, and then those that were added.
    [[nodiscard]] const std::vector<LiveBlock>& blocks() const { return m_blocks; }
    /// By supply.
    void countNodes(int month, std::vector<int>& nodes) const;
    /// The next month in which a block starts, grows or ends, or a commitment's rent changes; else the
    /// horizon.
    [[nodiscard]] int nextChangeAfter(int month) const;
    /// A bridge closes when the first new block is live.
    [[nodiscard]] int cloudClosesIn() const { return m_cloudClosesIn; }
    /// Whether it has a place that meets the hard requirements, and orders none that does not. Work then
    /// keeps to them. Any other plan is priced as if there were none, and is ruled out.
    [[nodiscard]] bool keepsToRules() const { return m_hasAllowedPlace && !m_ordersBarredPlace; }

private:
    const Model* m_model;
    int m_option;
    std::vector<int> m_clouds;
    std::optional<int> m_saleMonth;
    std::vector<LiveBlock> m_blocks;
    int m_cloudClosesIn;
    bool m_hasAllowedPlace = false;
    bool m_ordersBarredPlace = false;
};

} // namespace waterline
