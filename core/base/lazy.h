#pragma once

#include <atomic>
#include <memory>
#include <mutex>

namespace waterline {

/// A value that is worked out when it is first asked for, on whichever thread asks. Copies share it.
template <typename Value>
class Lazy {
public:
    template <typename Make>
    [[nodiscard]] const Value& get(const Make& make) const {
        const std::scoped_lock lock(m_state->mutex);
        if (!m_state->value) {
            m_state->value = std::make_unique<const Value>(make());
            m_state->isReady = true;
        }
        return *m_state->value;
    }

    /// Whether `get` would return at once.
    [[nodiscard]] bool isReady() const { return m_state->isReady; }

private:
    struct State {
        std::mutex mutex;
        std::unique_ptr<const Value> value;
        std::atomic<bool> isReady = false;
    };

    std::shared_ptr<State> m_state = std::make_shared<State>();
};

} // namespace waterline
