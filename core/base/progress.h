#pragma once

#include <atomic>
#include <exception>

namespace waterline {

/// Thrown out of long work once nobody wants its result.
class Cancelled : public std::exception {};

/// The link between long work and whoever waits for it. Safe to share between threads.
class Progress {
public:
    void cancel() { m_cancelled = true; }
    [[nodiscard]] bool isCancelled() const { return m_cancelled; }
    void throwIfCancelled() const {
        if (m_cancelled) {
            throw Cancelled();
        }
    }

    void setFraction(double fraction) { m_fraction = fraction; }
    [[nodiscard]] double fraction() const { return m_fraction; }

private:
    std::atomic<bool> m_cancelled = false;
    std::atomic<double> m_fraction = 0;
};

} // namespace waterline
