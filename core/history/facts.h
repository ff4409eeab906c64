#pragma once

#include "core/scenario/inputs.h"

#include <tuple>

namespace waterline {

/// One thing that can differ between scenarios: an input, a part of a plan, or that a workload, supply or
/// option exists.
struct Fact {
    Owner owner = Owner::Scenario;
    QString holder; ///< the name of its workload, supply or option
    QString key;    ///< empty where the fact is that the holder exists
    QString frame;  ///< facts compare only within one frame, such as the kind of their workload
    QString path;
    QString label;
    InputValue value;
    std::function<QString()> text; ///< refers to the scenario that the fact was read from
    const InputSpec* spec = nullptr;
    /// Makes it true in another scenario, which has its holder. Empty for a holder's existence.
    std::function<void(Scenario&)> impose;

    [[nodiscard]] bool isExistence() const { return key.isEmpty(); }
    [[nodiscard]] auto place() const { return std::tuple(owner, holder, key, frame); }
    /// Equal but for rounding, as after a change of currency.
    [[nodiscard]] bool agreesWith(const Fact& other) const;
};

/// Everything but its name and the origins of its values. The facts must not outlive the scenario.
[[nodiscard]] std::vector<Fact> factsOf(const Scenario& scenario);

/// "3 × Own servers in month 12", or "none".
[[nodiscard]] QString describeBlocks(const Scenario& scenario, const std::vector<Block>& blocks);

} // namespace waterline
