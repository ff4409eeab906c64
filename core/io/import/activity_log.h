#pragma once

#include "core/io/import/track_set.h"

namespace waterline {

/// Samples of how busy each GPU was, from any number of files.
class ActivityLog {
public:
    explicit ActivityLog(ImportRun& run) : m_run(run), m_tracks(run) {}

    /// Turns the values into fractions and drops the impossible. Without a scale from the file or the user,
    /// values that never pass 1 and are not all whole are taken for fractions.
    void normalise(std::vector<Track>& tracks, std::optional<ActivityScale> scaleOfFile);
    /// The normalised tracks of one file.
    void addSource(std::vector<Track> tracks);
    void seeMemory(double gib) { m_peakMemoryGib = std::max(m_peakMemoryGib.value_or(0), gib); }
    void finish();

private:
    ImportRun& m_run;
    TrackSet m_tracks;
    std::optional<double> m_peakMemoryGib;
    int m_impossible = 0;
    int m_missing = 0;
    int m_silentGpus = 0;
};

/// What the name of a metric or column says of its scale.
[[nodiscard]] std::optional<ActivityScale> scaleOfMetric(const QString& name);

} // namespace waterline
