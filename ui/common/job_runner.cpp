#include "ui/common/job_runner.h"

#include "ui/common/messages.h"

namespace waterline {

JobRunner::JobRunner(QObject* parent, Overtaking overtaking) : QObject(parent), m_overtaking(overtaking) {
    m_progressTimer.setInterval(100);
    connect(&m_progressTimer, &QTimer::timeout, this, [this] {
        if (m_running && !m_running->isCancelled()) {
            emit progressed(m_running->fraction());
        }
    });
}

JobRunner::~JobRunner() {
    if (m_running) {
        m_running->cancel();
    }
    if (m_worker.joinable()) {
        m_worker.join();
    }
}

void JobRunner::cancel() {
    m_next = {};
    if (m_running) {
        m_running->cancel();
    }
    setBusy(false);
}

void JobRunner::enqueue(Job job) {
    m_next = std::move(job);
    if (!m_running) {
        startNext();
    } else if (m_overtaking == Overtaking::Cancels) {
        m_running->cancel();
    }
    setBusy(true);
}

void JobRunner::startNext() {
    if (m_worker.joinable()) {
        m_worker.join();
    }
    if (!m_next) {
        m_running.reset();
        setBusy(false);
        return;
    }
    m_running = std::make_shared<Progress>();
    m_worker =
        std::thread([this, job = std::exchange(m_next, {}), progress = m_running] { run(job, progress); });
}

void JobRunner::run(const Job& job, const std::shared_ptr<Progress>& progress) {
    const Post post = [this, progress](std::function<void()> delivery) {
        const auto deliverIfWanted = [this, progress, delivery = std::move(delivery)] {
            try {
                if (!progress->isCancelled()) {
                    delivery();
                }
            } catch (const std::exception&) {
                emit failed(currentErrorMessage());
            }
        };
        handOver(deliverIfWanted);
    };
    try {
        job(*progress, post);
    } catch (const Cancelled&) {
        progress->cancel();
    } catch (const std::exception&) {
        post([this, message = currentErrorMessage()] { emit failed(message); });
    }
    handOver([this] { startNext(); });
}

void JobRunner::handOver(std::function<void()> call) {
    const std::scoped_lock lock(m_handOverMutex);
    m_handedOver.push_back(std::move(call));
    QMetaObject::invokeMethod(this, "takeOver", Qt::QueuedConnection);
}

void JobRunner::takeOver() {
    std::unique_lock lock(m_handOverMutex);
    const std::function<void()> call = std::move(m_handedOver.front());
    m_handedOver.pop_front();
    lock.unlock();
    call();
}

void JobRunner::setBusy(bool busy) {
    if (std::exchange(m_busy, busy) == busy) {
        return;
    }
    if (busy) {
        m_progressTimer.start();
    } else {
        m_progressTimer.stop();
    }
    emit busyChanged(busy);
}

} // namespace waterline
