#include "ui/forms/number_field.h"

#include "tests/support/testing.h"
#include "ui/forms/slider_row.h"

#include <QLineEdit>
#include <QSignalSpy>
#include <QSlider>

namespace waterline {

class NumberFieldTest : public QObject {
    Q_OBJECT

    static void enter(NumberField& field, const QString& text) {
        field.lineEdit()->setText(text);
        QTest::keyClick(field.lineEdit(), Qt::Key_Return);
    }

private slots:
    void aMistakeIsExplainedAndStaysAsTyped() {
        NumberField field("spend", "Spend", {.kind = NumberFormat::Kind::Money, .currency = "USD"});
        const QSignalSpy edits(&field, &NumberField::edited);
        enter(field, "$190k");
        QCOMPARE(field.lineEdit()->text(), "$190,000");

        enter(field, "200k €");
        field.setValue(190'000);
        QCOMPARE(field.error(), "Enter this amount in USD, or change the currency first.");
        QCOMPARE(field.lineEdit()->text(), "200k €");
        QCOMPARE(edits.size(), 1);

        QTest::keyClick(field.lineEdit(), Qt::Key_Escape);
        QCOMPARE(field.lineEdit()->text(), "$190,000");
        QCOMPARE(field.error(), "");
    }

    void limitsAreStatedAsTheFieldShowsThem() {
        NumberField field("share", "Share", {.kind = NumberFormat::Kind::Percent, .maximum = 1});
        enter(field, "120");
        QCOMPARE(field.error(), "Enter 100\u00A0% or less.");
        enter(field, "65");
        QCOMPARE(field.value(), 0.65);
    }

    void passingThroughAFieldDoesNotRoundItsValue() {
        NumberField field("gpus", "GPUs", {});
        field.setValue(1.0 / 3);
        QVERIFY(field.commit());
        QCOMPARE(field.value(), 1.0 / 3);
    }

    void aDragIsOneChangeAndSoIsAKey() {
        SliderRow row("load", "Load", {.kind = NumberFormat::Kind::Percent, .maximum = 1});
        row.resize(400, 60);
        row.setValue(0.5);
        row.show();
        const QSignalSpy starts(&row, &SliderRow::started);
        const QSignalSpy moves(&row, &SliderRow::moved);
        const QSignalSpy finishes(&row, &SliderRow::finished);

        QTest::mousePress(row.slider(), Qt::LeftButton);
        row.slider()->setSliderPosition(60);
        row.slider()->setSliderPosition(70);
        QCOMPARE(finishes.size(), 0);
        QTest::mouseRelease(row.slider(), Qt::LeftButton);
        QCOMPARE(starts.size(), 1);
        QCOMPARE(moves.size(), 2);
        QCOMPARE(finishes.size(), 1);

        QTest::keyClick(row.slider(), Qt::Key_Right);
        QCOMPARE(row.value(), 0.71);
        QCOMPARE(finishes.size(), 2);
    }
};

WATERLINE_TEST(NumberFieldTest)

} // namespace waterline

#include "number_field_test.moc"
