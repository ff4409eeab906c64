#pragma once

#include <algorithm>
#include <list>

namespace waterline {

/// The results for the most recently used keys. Not for sharing between threads: make it `thread_local`.
template <typename Key, typename Value>
class Memo {
public:
    explicit Memo(size_t capacity) : m_capacity(capacity) {}

    template <typename Compute>
    Value get(const Key& key, const Compute& compute) {
        const auto found = std::ranges::find(m_entries, key, &Entry::first);
        if (found != m_entries.end()) {
            m_entries.splice(m_entries.begin(), m_entries, found);
        } else {
            m_entries.emplace_front(key, compute());
            if (m_entries.size() > m_capacity) {
                m_entries.pop_back();
            }
        }
        return m_entries.front().second;
    }

private:
    using Entry = std::pair<Key, Value>;

    size_t m_capacity;
    std::list<Entry> m_entries;
};

} // namespace waterline
