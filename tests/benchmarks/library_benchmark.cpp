#include "core/history/scenario_change.h"
#include "core/io/scenario/scenario_file.h"
#include "core/store/rows.h"
#include "core/store/scenario_store.h"
#include "ui/library/library_page.h"

#include <QFileInfo>
#include <QRandomGenerator>
#include <QTemporaryDir>

#include <benchmark/benchmark.h>

namespace waterline {
namespace {

constexpr int revisionsOfEach = 20;

/// Typical defaults, five planned options, and a year of hourly demand.
Scenario libraryScenario() {
    QRandomGenerator random(1);
    QByteArrayList hours;
    while (hours.size() < 8760) {
        hours << QByteArray::number(40 + random.bounded(60.0));
    }
    return parseScenario(
        R"({"version": 1, "name": "Cluster", "workloads": [{"kind": "measured", "hourly_gpus": [)" +
            hours.join(',') + "]}]}",
        {});
}

/// Made once for each size.
QString filledLibrary(int64_t scenarios) {
    static const QTemporaryDir folder;
    const QString path = folder.filePath(QString::number(scenarios) + ".sqlite");
    if (QFileInfo::exists(path)) {
        return path;
    }
    Library library(path);
    const EvaluationPtr evaluation = evaluate(libraryScenario());
    ScenarioId id;
    for (int revision = 0; revision < revisionsOfEach; ++revision) {
        id = saveScenario(library, id, "Cluster", *evaluation, "The prices of another quarter").scenario;
    }
    // Copied in SQL, a round of revisions at a time, so that each scenario's lie scattered as in real use.
    Database database(path, Database::Mode::ReadWrite);
    Transaction transaction(database);
    for (int64_t count = 1; count < scenarios; ++count) {
        database.run("INSERT INTO scenarios (id, name, tags) VALUES (?, ?, ?)",
                     {idKey(QUuid::createUuid()), QString("Cluster %1").arg(count),
                      QString("team %1").arg(count % 20)});
    }
    database.run("INSERT INTO revisions SELECT NULL, s.id, number, saved_at, note, program_version,"
                 " catalog_version, verdict, recommended, saving, currency FROM revisions r, scenarios s"
                 " WHERE s.id != r.scenario ORDER BY number");
    database.run("INSERT INTO revision_contents SELECT id, results, inputs FROM revisions, revision_contents"
                 " WHERE revision = 1 AND id > ?",
                 {revisionsOfEach});
    database.run("INSERT INTO revision_series SELECT id, key FROM revisions, series WHERE id > ?",
                 {revisionsOfEach});
    transaction.commit();
    return path;
}

/// From a closed file to the painted start page.
void openLibrary(benchmark::State& state) {
    const QString path = filledLibrary(state.range(0));
    Drafts drafts;
    for ([[maybe_unused]] auto iteration : state) {
        Library library(path);
        LibraryPage page(library, drafts);
        page.resize(1280, 720);
        page.show();
        benchmark::DoNotOptimize(page.grab());
    }
    state.counters["megabytes"] = static_cast<double>(QFileInfo(path).size()) / 1e6;
}

/// A session's first save, which checks the whole file's structure before it writes.
void firstSaveInLibrary(benchmark::State& state) {
    const QString path = filledLibrary(state.range(0));
    const EvaluationPtr evaluation = evaluate(libraryScenario());
    for ([[maybe_unused]] auto iteration : state) {
        Library library(path);
        saveScenario(library, library.find("Cluster").value(), "Cluster", *evaluation, {});
    }
}

/// The waterfall of the planned hybrid, with this many prices changed.
void explainHybrid(benchmark::State& state) {
    const Scenario before = libraryScenario();
    Scenario after = before;
    for (const InputRef input : allInputs(before)) {
        if (input.spec->type == InputType::Money &&
            std::ssize(differencesBetween(before, after)) < state.range(0)) {
            overrideInput(after, input, withMoneyScaled(*input.spec, inputValue(before, input), 0.9));
        }
    }
    Progress progress;
    const ScenarioChange change(before, after, progress);
    for ([[maybe_unused]] auto iteration : state) {
        benchmark::DoNotOptimize(change.waterfall("hybrid", progress));
    }
    state.counters["causes"] = static_cast<double>(change.differences().size());
}

BENCHMARK(openLibrary)->Arg(1000)->Arg(10'000)->Unit(benchmark::kMillisecond)->UseRealTime();
BENCHMARK(firstSaveInLibrary)->Arg(1000)->Arg(10'000)->Unit(benchmark::kMillisecond)->UseRealTime();
BENCHMARK(explainHybrid)->Arg(3)->Arg(30)->Unit(benchmark::kMillisecond)->UseRealTime();

} // namespace
} // namespace waterline
