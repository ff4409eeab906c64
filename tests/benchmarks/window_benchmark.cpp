#include "core/io/scenario/scenario_file.h"
#include "tests/benchmarks/window_scenarios.h"
#include "ui/common/theme.h"
#include "ui/window/main_window.h"

#include <QAbstractButton>
#include <QApplication>
#include <QElapsedTimer>
#include <QFile>
#include <QMouseEvent>
#include <QPointer>
#include <QProcess>
#include <QRegularExpression>
#include <QSlider>
#include <QTabWidget>
#include <QTemporaryDir>
#include <QThread>

#include <benchmark/benchmark.h>

namespace waterline {
namespace {

constexpr int sliderMoves = 100;
constexpr int frameMs = 16;

double millisecondsOn(const QElapsedTimer& timer) {
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

double ninetyFifthPercentile(std::vector<double> times) {
    std::ranges::sort(times);
    return times[(times.size() * 95 + 99) / 100 - 1];
}

/// The real window at 1280×720 on an open scenario.
class OpenWindow {
public:
    explicit OpenWindow(WindowLoad load) {
        applyTheme(ThemeChoice::Light);
        m_window.resize(1280, 720);
        m_window.show();
        document().open(windowScenario(load));
        waitForPlans();
    }

    [[nodiscard]] Document& document() { return m_window.document(); }

    [[nodiscard]] QTabWidget& tabs() { return *m_window.findChild<QTabWidget*>("tabs"); }

    void waitForPlans() {
        while (!document().isSettled()) {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        QCoreApplication::processEvents();
    }

    /// Sweeps to and fro over the middle of the range, and returns once the window is repainted.
    void moveSlider() {
        const int position = ++m_moves % sliderMoves;
        slider()->setValue(slider()->maximum() * (30 + std::min(position, sliderMoves - position)) / 100);
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents();
    }

    /// One drag with a move in each frame, while the planner works beside it.
    double dragAtNinetyFifthPercentile() {
        sendMouse(QEvent::MouseButtonPress);
        std::vector<double> times;
        for (int move = 0; move < sliderMoves; ++move) {
            QElapsedTimer timer;
            timer.start();
            moveSlider();
            times.push_back(millisecondsOn(timer));
            QThread::msleep(std::max<qint64>(0, frameMs - timer.elapsed()));
        }
        sendMouse(QEvent::MouseButtonRelease);
        waitForPlans();
        return ninetyFifthPercentile(times);
    }

private:
    /// The sliders are made anew when the plans use other supplies.
    [[nodiscard]] QSlider* slider() {
        if (!m_slider || !m_slider->isVisible()) {
            m_slider = m_window.findChildren<QSlider*>(QRegularExpression("^utilization")).first();
        }
        return m_slider;
    }

    void sendMouse(QEvent::Type type) {
        const QPoint centre = slider()->rect().center();
        QMouseEvent event(type, centre, slider()->mapToGlobal(centre), Qt::LeftButton,
                          type == QEvent::MouseButtonPress ? Qt::LeftButton : Qt::NoButton, Qt::NoModifier);
        QCoreApplication::sendEvent(slider(), &event);
    }

    MainWindow m_window;
    QPointer<QSlider> m_slider;
    int m_moves = 0;
};

/// The time is that of the tab's slowest view.
void sliderToRepaint(benchmark::State& state, WindowLoad load, const QString& tab) {
    OpenWindow window(load);
    auto* page = window.tabs().findChild<QWidget*>("tab." + tab);
    window.tabs().setCurrentWidget(page);
    QCoreApplication::processEvents();
    for ([[maybe_unused]] const auto iteration : state) {
        const auto views = page->findChildren<QAbstractButton*>(QRegularExpression("^view\\."));
        double slowest = views.isEmpty() ? window.dragAtNinetyFifthPercentile() : 0;
        for (QAbstractButton* view : views) {
            if (!view->isVisible()) {
                continue;
            }
            view->click();
            QCoreApplication::processEvents();
            if (const double time = window.dragAtNinetyFifthPercentile(); time > slowest) {
                slowest = time;
                state.SetLabel(view->objectName().toStdString());
            }
        }
        state.SetIterationTime(slowest / 1000);
    }
}

void keepToNewPlans(benchmark::State& state, WindowLoad load) {
    OpenWindow window(load);
    for ([[maybe_unused]] const auto iteration : state) {
        std::vector<double> times;
        for (int move = 0; move < 10; ++move) {
            QElapsedTimer timer;
            timer.start();
            window.moveSlider();
            window.document().keepWhatIf();
            while (!window.document().arePlansCurrent()) {
                QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
            }
            QCoreApplication::processEvents();
            times.push_back(millisecondsOn(timer));
        }
        state.SetIterationTime(ninetyFifthPercentile(times) / 1000);
    }
}

/// Zero where the system has no /proc.
double peakMegabytes(qint64 processId) {
    QFile status(QString("/proc/%1/status").arg(processId));
    const QString text = status.open(QIODevice::ReadOnly) ? QString::fromLatin1(status.readAll()) : QString();
    return QRegularExpression(R"(VmHWM:\s*(\d+))").match(text).captured(1).toDouble() * 1024 / 1e6;
}

/// Starts the built program, and times it until its window reports the milestone.
void timeProgram(benchmark::State& state, const QStringList& arguments, const QByteArray& milestone) {
    auto environment = QProcessEnvironment::systemEnvironment();
    environment.insert("QT_LOGGING_RULES", "waterline.window.info=true");
    environment.insert("QT_FORCE_STDERR_LOGGING", "1");
    for ([[maybe_unused]] const auto iteration : state) {
        QProcess program;
        program.setProcessEnvironment(environment);
        program.setProcessChannelMode(QProcess::MergedChannels);
        QElapsedTimer timer;
        timer.start();
        program.start(WATERLINE_PROGRAM, arguments);
        QByteArray log;
        while (!log.contains(milestone) && program.waitForReadyRead()) {
            log += program.readAll();
        }
        state.SetIterationTime(millisecondsOn(timer) / 1000);
        if (!log.contains(milestone)) {
            state.SkipWithError(("The program did not get that far: " + log).constData());
            break;
        }
        if (!arguments.isEmpty()) {
            QThread::sleep(2); // The confidence is still being worked out.
        }
        state.counters["peak_MB"] = peakMegabytes(program.processId());
        program.kill();
        program.waitForFinished();
    }
}

void startUpToFirstWindow(benchmark::State& state) {
    timeProgram(state, {}, "painted");
}

void startUpToVerdict(benchmark::State& state, WindowLoad load) {
    const QTemporaryDir folder;
    writeScenarioFile(folder.filePath("scenario.json"), windowScenario(load));
    timeProgram(state, {folder.filePath("scenario.json")}, "planned");
}

template <typename... Arguments>
void addWindowBenchmark(const QString& name, int iterations, const Arguments&... arguments) {
    benchmark::RegisterBenchmark(qPrintable("window/" + name), arguments...)
        ->UseManualTime()
        ->Iterations(iterations)
        ->Unit(benchmark::kMillisecond);
}

const bool windowBenchmarksRegistered = [] {
    addWindowBenchmark("startUpToFirstWindow", 10, startUpToFirstWindow);
    for (const auto& [load, size] : {std::pair(WindowLoad::Usual, QString("usual")),
                                     std::pair(WindowLoad::EverythingOn, QString("everythingOn")),
                                     std::pair(WindowLoad::Tenfold, QString("tenfold"))}) {
        addWindowBenchmark("startUpToVerdict/" + size, 2, startUpToVerdict, load);
        addWindowBenchmark("keepToNewPlansP95/" + size, 1, keepToNewPlans, load);
        for (const QString tab : {"decision", "money", "capacity", "offers", "risk", "models"}) {
            addWindowBenchmark("sliderToRepaintP95/" + size + '/' + tab, 1, sliderToRepaint, load, tab);
        }
    }
    addWindowBenchmark("keepToNewPlansP95/market", 1, keepToNewPlans, WindowLoad::Market);
    addWindowBenchmark("sliderToRepaintP95/market/decision", 1, sliderToRepaint, WindowLoad::Market,
                       QString("decision"));
    addWindowBenchmark("keepToNewPlansP95/models", 1, keepToNewPlans, WindowLoad::Models);
    for (const QString tab : {"decision", "models"}) {
        addWindowBenchmark("sliderToRepaintP95/models/" + tab, 1, sliderToRepaint, WindowLoad::Models, tab);
    }
    return true;
}();

} // namespace
} // namespace waterline
