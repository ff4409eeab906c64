#pragma once

#include "core/base/progress.h"
#include "core/jobs/job_log.h"
#include "core/scenario/workload.h"

#include <QObject>
#include <QTimer>

#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <thread>

namespace waterline {

/// Runs one job at a time off the GUI thread; the latest request wins. Work must own what it reads.
/// Results and signals arrive on the runner's thread, and never after `cancel` or destruction.
class JobRunner : public QObject {
    Q_OBJECT

public:
    /// What a new request does to the job that is running.
    enum class Overtaking {
        Cancels,
        Waits, ///< it finishes and delivers first, so that a stream of requests still gets answers
    };

    explicit JobRunner(QObject* parent = nullptr, Overtaking overtaking = Overtaking::Cancels);
    /// Cancels the running job and waits for it to stop.
    ~JobRunner() override;

    /// Calls `Result work(Progress&)` on the worker, then `deliver(Result)` here.
    template <typename Work, typename Deliver>
    void start(Work work, Deliver deliver) {
        using Result = std::invoke_result_t<Work&, Progress&>;
        startWithUpdates<Result>(
            [work = std::move(work)](Progress& progress, const auto& publish) mutable {
                publish(work(progress));
            },
            std::move(deliver));
    }

    /// Calls `work(Progress&, publish)` on the worker. Each `publish(Result)` leads to a `deliver(Result)`.
    template <typename Result, typename Work, typename Deliver>
    void startWithUpdates(Work work, Deliver deliver) {
        enqueue([work = std::move(work), receiver = std::make_shared<Deliver>(std::move(deliver))](
                    Progress& progress, const Post& post) mutable {
            const std::function<void(Result)> publish = [&](Result result) {
                post([receiver, held = std::make_shared<Result>(std::move(result))] {
                    (*receiver)(std::move(*held));
                });
            };
            work(progress, publish);
        });
    }

    void cancel();
    [[nodiscard]] bool isBusy() const { return m_busy; }
    [[nodiscard]] double fraction() const { return m_running ? m_running->fraction() : 0; }

signals:
    void busyChanged(bool busy);
    /// About ten times a second while a job runs.
    void progressed(double fraction);
    /// The job, or the delivery of its result, threw.
    void failed(const QString& message);

private:
    using Post = std::function<void(std::function<void()>)>;
    using Job = std::function<void(Progress&, const Post&)>;

    void enqueue(Job job);
    void startNext();
    void run(const Job& job, const std::shared_ptr<Progress>& progress);
    void setBusy(bool busy);
    /// From the worker: has `call` run on the runner's thread.
    void handOver(std::function<void()> call);
    Q_INVOKABLE void takeOver();

    Overtaking m_overtaking;
    Job m_next;
    std::shared_ptr<Progress> m_running;
    bool m_busy = false;
    QTimer m_progressTimer;
    // Standard threads and locks, since ThreadSanitizer cannot see Qt's.
    std::thread m_worker;
    std::mutex m_handOverMutex;
    std::deque<std::function<void()>> m_handedOver;
};

} // namespace waterline
