#include "core/io/jobs/step_log.h"

#include "core/base/format.h"
#include "core/base/tr.h"
#include "core/inputs/inputs.h"
#include "core/io/table/table_reader.h"

#include <QFile>
#include <QIODevice>
#include <QRegularExpression>
#include <QRegularExpressionMatch>

#include <utility>

namespace waterline {

namespace {

constexpr size_t mostLoggedSteps = 10'000'000;

void addStep(std::vector<double>& steps, double seconds, const QString& place) {
    if (!(seconds > 0 && seconds < 1e5)) {
        throw errorAt(place, Tr::tr("A step must take more than no time and less than a day."));
    }
    if (steps.size() == mostLoggedSteps) {
        throw errorAt(place, Tr::tr("It may have at most %1 entries.").arg(formatNumber(mostLoggedSteps)));
    }
    steps.push_back(seconds);
}

/// Empty if the file's first megabyte has no such line.
std::vector<double> megatronSteps(const QString& path) {
    static const QRegularExpression pattern(
        R"(iteration\s+(\d+)\s*/.*elapsed time per iteration \(ms\):\s*([\d.]+))");
    std::vector<double> steps;
    QFile file(path);
    qint64 previous = 0;
    int jumps = 0;
    for (qint64 line = 1; (file.isOpen() || file.open(QIODevice::ReadOnly)) && !file.atEnd() &&
                          (!steps.empty() || file.pos() < 1 << 20);
         ++line) {
        if (const QRegularExpressionMatch match = pattern.match(QString::fromUtf8(file.readLine(1 << 16)));
            match.hasMatch()) {
            const qint64 iteration = match.captured(1).toLongLong();
            jumps += iteration > previous + 1 ? 1 : 0;
            if (std::exchange(previous, iteration) != iteration) {
                addStep(steps, match.captured(2).toDouble() / 1000, placeInFile(path, line));
            }
        }
    }
    if (jumps > std::ssize(steps) / 2) {
        throw errorAt(path, Tr::tr("Each line is a mean over several steps, which hides their spread. Run "
                                   "with --log-interval 1."));
    }
    return steps;
}

std::vector<double> tabledSteps(const QString& path) {
    TableReader table(path);
    static const QRegularExpression pattern(
        "(?:step|iter(?:ation)?|batch) ?(?:time|duration|seconds|ms|s)\\b|(?:time|seconds|ms) per "
        "(?:step|iter)|^(?:seconds|duration)\\b");
    int column = table.headers().size() == 1 ? 0 : -1;
    for (int index = 0; index < table.headers().size() && column < 0; ++index) {
        column = columnWords(table.headers()[index]).join(' ').contains(pattern) ? index : -1;
    }
    if (column < 0) {
        throw errorAt(
            path,
            Tr::tr("No column holds step times. Name it step_seconds or step_ms, with a row for each step."));
    }
    std::vector<double> steps;
    while (table.next()) {
        if (const std::optional<double> seconds = table.duration(column)) {
            addStep(steps, *seconds, table.place());
        }
    }
    return steps;
}

} // namespace

std::vector<double> readStepTimes(const QString& path) {
    std::vector<double> steps = megatronSteps(path);
    if (steps.empty()) {
        steps = tabledSteps(path);
    }
    if (steps.size() < leastLoggedSteps) {
        throw errorAt(path, Tr::tr("It has %1 steps, and their spread needs at least %2.")
                                .arg(steps.size())
                                .arg(leastLoggedSteps));
    }
    return steps;
}

void adoptJitter(Scenario& scenario, int supply, const MeasuredJitter& jitter, const QString& fileName) {
    const Origin origin{Origin::Kind::Measured, {fileName.left(300), "undated", Basis::Derived}};
    setInput(scenario, inputAt(scenario, &FabricInputs::stepJitter, supply), jitter.nodeNoise.fraction,
             origin);
    setInput(scenario, inputAt(scenario, &FabricInputs::stallChance, supply), jitter.stallChance.fraction,
             origin);
    setInput(scenario, inputAt(scenario, &FabricInputs::stallMs, supply), jitter.stallSeconds * 1000, origin);
}

} // namespace waterline
