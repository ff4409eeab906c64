#pragma once

#include "tests/fit/least_squares.h"

#include <QString>

#include <cmath>
#include <cstdio>
#include <map>

namespace waterline {

/// A constant to fit, and the physically plausible value that it is drawn towards.
template <typename Constants>
struct Unknown {
    const char* name;
    double Constants::* member;
    double prior;
    double firmness = 1; ///< higher for shares of a data-sheet rate, which cannot be far off
};

template <typename Constants>
struct Observation {
    QString fold; ///< observations of one fold are left out together
    double weight = 1;
    double measured = 0;
    std::function<double(const Constants&)> predict;
};

/// Minimises relative errors: squared up to about 5 %, and absolute beyond, so that odd runs do not rule.
template <typename Constants>
struct Fitting {
    std::vector<Unknown<Constants>> unknowns;
    double priorWeight = 0;
    std::vector<Observation<Constants>> observations;

    [[nodiscard]] Constants fitWithout(const QString& fold) const {
        const auto residuals = [&](const Vector& logRatios) {
            const Constants constants = constantsAt(logRatios);
            Vector all;
            for (const auto& observation : observations) {
                if (observation.fold != fold && observation.weight > 0) {
                    const double error = std::log(observation.predict(constants) / observation.measured);
                    all.push_back(std::sqrt(observation.weight / std::hypot(1, error / 0.05)) * error);
                }
            }
            for (size_t index = 0; index < unknowns.size(); ++index) {
                all.push_back(priorWeight * unknowns[index].firmness * logRatios[index]);
            }
            return all;
        };
        return constantsAt(leastSquares(residuals, Vector(unknowns.size())));
    }

    /// For each fold, the constants fitted from their priors without it.
    [[nodiscard]] std::map<QString, Constants> crossValidate() const {
        std::map<QString, Constants> fits;
        for (const auto& observation : observations) {
            if (!fits.contains(observation.fold)) {
                fits[observation.fold] = fitWithout(observation.fold);
            }
        }
        return fits;
    }

    void printConstants() const {
        const Constants fitted = fitWithout({});
        const Constants built;
        std::printf("%-28s %10s %10s %10s\n", "constant", "prior", "fitted", "built in");
        for (const auto& unknown : unknowns) {
            std::printf("%-28s %10.3g %10.3g %10.3g\n", unknown.name, unknown.prior, fitted.*unknown.member,
                        built.*unknown.member);
        }
    }

    [[nodiscard]] Constants constantsAt(const Vector& logRatios) const {
        Constants constants;
        for (size_t index = 0; index < unknowns.size(); ++index) {
            constants.*unknowns[index].member = unknowns[index].prior * std::exp(logRatios[index]);
        }
        return constants;
    }
};

#define UNKNOWN(member, ...) {#member, &Constants::member, __VA_ARGS__}

/// Relative errors by label, printed as their count, mean and 90th percentile.
class ErrorSummary {
public:
    void add(const QString& label, double predicted, double measured) {
        m_errors[label].push_back(std::abs(predicted / measured - 1));
    }
    void print() const;

private:
    std::map<QString, Vector> m_errors;
};

/// Each takes the folder of measurements.
void fitNetwork(const QString& folder);
void fitTraining(const QString& folder);
void fitInference(const QString& folder);

} // namespace waterline
