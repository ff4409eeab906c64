#include "tests/support/testing.h"
#include "ui/common/table_view.h"

#include <QClipboard>
#include <QHeaderView>
#include <QPushButton>

namespace waterline {

class TableViewTest : public QObject {
    Q_OBJECT

    static Table sample() {
        const Explainer price = [] { return Explanation{.title = "Price", .result = "$617"}; };
        const Explainer capital = [price] {
            return Explanation{
                .title = "Capital", .result = "$1,235", .terms = {{"Price", "$617", "", price}}};
        };
        return {.headers = {"Option", "Cost"},
                .rows = {{{{"=1+1"}, moneyCell(Money(1234.5), "USD", capital)}}}};
    }

private slots:
    void copyKeepsFiguresAndDisarmsFormulas() {
        TableView view("costs");
        view.setTable(sample());
        QTest::keySequence(view.grid(), QKeySequence::Copy);
        QCOMPARE(QGuiApplication::clipboard()->text(), "Option\tCost\n'=1+1\t1234.5\n");
    }

    void enterOpensTheFormulaAndItsTermsLeadOn() {
        TableView view("costs");
        view.setTable(sample());
        view.grid()->setCurrentIndex(view.grid()->model()->index(0, 1));
        QTest::keyClick(view.grid(), Qt::Key_Return);
        const auto* result = view.findChild<QLabel*>("explanationResult");
        QVERIFY(result != nullptr);
        QCOMPARE(result->text(), "$1,235");

        auto* terms = view.findChild<TableGrid*>("explanationTerms");
        QTest::mouseClick(terms->viewport(), Qt::LeftButton, {},
                          terms->visualRect(terms->model()->index(0, 0)).center());
        QCOMPARE(result->text(), "$617");
        view.findChild<QPushButton*>("explanationBack")->click();
        QCOMPARE(result->text(), "$1,235");
    }

    void longTextWrapsWithinTheWidth() {
        TableView view("notes");
        view.setTable({.textColumns = 2,
                       .rows = {{{{"Short"}, {"Short"}}}, {{{"Long"}, QString("word ").repeated(60)}}}});
        view.resize(400, 400);
        view.show();
        QVERIFY(view.grid()->horizontalHeader()->length() <= 400);
        QVERIFY(view.grid()->rowHeight(1) > 2 * view.grid()->rowHeight(0));
    }
};

WATERLINE_TEST(TableViewTest)

} // namespace waterline

#include "table_view_test.moc"
