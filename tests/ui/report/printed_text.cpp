#include "tests/ui/report/printed_text.h"

#include "tests/support/testing.h"

#include <QFontMetricsF>
#include <QPaintEngine>

namespace waterline::testing {
namespace {

class TextRecorder : public QPaintEngine {
public:
    TextRecorder() : QPaintEngine(AllFeatures) {}

    bool begin(QPaintDevice* /*device*/) override { return true; }

    bool end() override { return true; }

    void updateState(const QPaintEngineState& /*state*/) override {}

    void drawPixmap(const QRectF& /*box*/, const QPixmap& /*pixmap*/, const QRectF& /*part*/) override {}

    void drawPath(const QPainterPath& /*path*/) override {}

    using QPaintEngine::drawPolygon;

    void drawPolygon(const QPointF* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}

    [[nodiscard]] Type type() const override { return User; }

    void drawTextItem(const QPointF& baseline, const QTextItem& item) override {
        const double height = QFontMetricsF(item.font()).capHeight();
        texts.push_back({item.text(), painter()->transform().mapRect(QRectF(
                                          baseline.x(), baseline.y() - height, item.width(), height))});
    }

    std::vector<PrintedText> texts;
};

class RecordingPage : public QImage {
public:
    explicit RecordingPage(QSize size) : QImage(size, Format_Mono) {}

    [[nodiscard]] int devType() const override { return QInternal::UnknownDevice; }

    [[nodiscard]] QPaintEngine* paintEngine() const override { return &recorder; }

    mutable TextRecorder recorder;
};

} // namespace

std::vector<PrintedText> textsOnPage(const PagedReport& report, int page) {
    RecordingPage device(report.pageSize().toSize());
    QPainter painter(&device);
    report.drawPage(painter, page);
    return device.recorder.texts;
}

QString wordsOnPage(const PagedReport& report, int page) {
    QStringList words;
    for (const PrintedText& printed : textsOnPage(report, page)) {
        words << printed.text;
    }
    return words.join(' ').simplified();
}

namespace {

/// A name that was shortened in its middle goes on, on the next line if need be.
bool isCutShort(const std::vector<PrintedText>& texts, std::vector<PrintedText>::const_iterator text) {
    const auto next = std::next(text);
    return text->text.endsWith(QChar(0x2026)) &&
           (next == texts.end() ||
            std::min(std::abs(next->box.left() - text->box.left()),
                     std::abs(next->box.right() - text->box.right())) > 1 ||
            next->box.top() <= text->box.top());
}

} // namespace

QString layoutFault(const PagedReport& report) {
    const QRectF margins = QRectF({}, report.pageSize()).adjusted(56, 25, -56, -25);
    for (int page = 0; page < report.pageCount(); ++page) {
        const std::vector<PrintedText> texts = textsOnPage(report, page);
        for (auto text = texts.begin(); text != texts.end(); ++text) {
            const QString place = QString("Page %1: \"%2\" ").arg(QString::number(page + 1), text->text);
            if (!margins.contains(text->box) || isCutShort(texts, text)) {
                return place + "is outside the margins or elided";
            }
            const auto overlaps = [&](const PrintedText& other) {
                return other.box.intersects(text->box.adjusted(0.5, 0, -0.5, 0));
            };
            if (const auto other = std::find_if(texts.begin(), text, overlaps); other != text) {
                return place + "overlaps " + other->text;
            }
        }
    }
    return {};
}

QString reportScenarioPath(const QString& name) {
    return sourcePath("tests/scenarios/report/" + name + ".json");
}

} // namespace waterline::testing
