#pragma once

#include "core/risk/uncertain_inputs.h"

namespace waterline {

/// The recommendation's lead over the runner-up with one input at each end of its range.
struct TornadoBar {
    struct End {
        double value = 0;
        Money lead;             ///< negative where the runner-up is cheaper
        bool isComplete = true; ///< false if either leaves demand unserved or breaks a rule there
    };

    QString path;
    QString label;
    QString unit;
    InputType type = InputType::Number;
    End low;
    End high;

    [[nodiscard]] Money swing() const { return magnitude(high.lead - low.lead); }
};

struct Tornado {
    Money lead;                   ///< today
    std::vector<TornadoBar> bars; ///< the widest first, and none for inputs that change nothing
};

/// Has no bars unless there is a recommendation and a runner-up. Throws Cancelled.
[[nodiscard]] Tornado tornadoOf(const Evaluation& evaluation, Progress* progress = nullptr);

} // namespace waterline
