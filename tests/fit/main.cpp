#include "core/base/errors.h"
#include "tests/fit/fitting.h"

#include <algorithm>
#include <numeric>

namespace waterline {

void ErrorSummary::print() const {
    std::printf("\n%-52s %6s %8s %8s %8s\n", "error", "count", "mean", "9 in 10", "worst");
    for (auto [label, errors] : m_errors) {
        std::ranges::sort(errors);
        const double mean =
            std::accumulate(errors.begin(), errors.end(), 0.0) / static_cast<double>(errors.size());
        std::printf("%-52s %6zu %7.1f%% %7.1f%% %7.1f%%\n", qPrintable(label), errors.size(), 100 * mean,
                    100 * errors[errors.size() * 9 / 10], 100 * errors.back());
    }
    std::printf("\n");
}

} // namespace waterline

int main(int argc, char** argv) {
    if (argc != 2 && argc != 3) {
        std::fputs(
            "Usage: waterline_fit FOLDER [network|training|inference]; the folder holds the measured runs\n",
            stderr);
        return 2;
    }
    try {
        const QString folder = QString::fromLocal8Bit(argv[1]);
        for (const auto& [name, fit] : {std::pair{"network", &waterline::fitNetwork},
                                        {"training", &waterline::fitTraining},
                                        {"inference", &waterline::fitInference}}) {
            if (argc == 2 || QLatin1String(argv[2]) == QLatin1String(name)) {
                fit(folder);
            }
        }
        return 0;
    } catch (const waterline::Error& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 2;
    }
}
