#pragma once

#include "core/io/import/import_run.h"

#include <set>

namespace waterline {

struct Sample {
    double time = 0;
    double value = 0;   ///< NaN where it is missing, which still shows the step
    double seconds = 0; ///< of one that stands for a run of samples; else it lasts a step
};

/// One series of one file.
struct Track {
    QString name;
    /// Whether the name means one thing everywhere, as a UUID does. "GPU 0" may not: tracks of that name are
    /// one GPU only if they follow each other or repeat each other.
    bool isUnique = true;
    QString card;     ///< for a MIG slice, the GPU that it is part of
    double share = 1; ///< of that card
    std::vector<Sample> samples;
    QString model;
    QString team;
};

/// One series across all files, with no moment counted twice.
struct MergedTrack {
    QString name;
    QString card;
    double share = 1;
    std::vector<TimeSpan> spans;
    QString model;
    QString team;
};

/// Keeps a long log of activity small: each run of samples within an hour becomes one, with their mean.
class SampleFolder {
public:
    /// Whether enough samples have come since the last folding. Call it for each one.
    [[nodiscard]] bool isDue() { return ++m_added % samplesBetweenFolds == 0; }
    [[nodiscard]] bool hasFolded() const { return m_step > 0; }
    /// Leaves alone tracks whose rows are out of order, and the last sample of each, unless the file has
    /// ended.
    void fold(const std::vector<Track*>& tracks, bool hasEnded);

private:
    static constexpr qint64 samplesBetweenFolds = 200'000;

    qint64 m_added = 0;
    double m_step = 0;
};

/// Gives samples their length in time and joins the tracks that are one series.
class TrackSet {
public:
    enum class Spacing {
        Regular,     ///< a sample stands for one step, and a longer wait is a gap
        MayBeEvents, ///< if no step shows, a sample holds until the next
    };

    explicit TrackSet(ImportRun& run) : m_run(run) {}

    /// Adds the tracks of one file and returns their step in seconds; `loneStep` if none shows.
    /// With `areAmounts`, a value is the sum over its span in level × hours.
    double addSource(std::vector<Track> tracks, Spacing spacing, double loneStep, bool areAmounts = false);
    /// Where spans overlap the one that starts first counts; on a tie, that of the later file.
    [[nodiscard]] std::vector<MergedTrack> takeMerged();
    /// The step that a span stands for, without the drift of its poll.
    [[nodiscard]] double nominalSeconds(const TimeSpan& span) const;

private:
    void join(const Track& track, std::vector<TimeSpan> spans);

    ImportRun& m_run;
    std::vector<MergedTrack> m_tracks;
    QHash<QString, QList<std::size_t>> m_positionsByName;
    std::vector<int> m_lastSource;
    std::set<double> m_steps;
};

/// An empty series over the covered spans. Asks about gaps whose like hours were never seen, such as every
/// night.
[[nodiscard]] HourlySeries seriesWithGapsSettled(const std::vector<TimeSpan>& covered, ImportRun& run);

} // namespace waterline
