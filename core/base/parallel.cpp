#include "core/base/parallel.h"

#include <QThread>

#include <algorithm>
#include <future>
#include <vector>

namespace waterline {

void inParallel(int count, const std::function<void(int)>& work, Progress* progress, int threads) {
    std::atomic<int> next = 0;
    const auto takeTurns = [&] {
        try {
            for (int index = next++; index < count; index = next++) {
                if (progress) {
                    progress->throwIfCancelled();
                }
                work(index);
            }
        } catch (...) {
            next = count;
            throw;
        }
    };
    // A future from std::async waits in its destructor, so no helper outlives what it refers to.
    std::vector<std::future<void>> helpers;
    const int wanted = std::min(count, threads > 0 ? threads : QThread::idealThreadCount());
    for (int helper = 1; helper < wanted; ++helper) {
        helpers.push_back(std::async(std::launch::async, takeTurns));
    }
    takeTurns();
    for (std::future<void>& helper : helpers) {
        helper.get();
    }
}

} // namespace waterline
