#include "tests/support/testing.h"
#include "tests/ui/report/printed_text.h"

#include <QPrinter>

using namespace waterline;
using namespace waterline::testing;

namespace {

Report paperOf(const Content& content, bool isSummary = false) {
    return {"Paper",
            "Title",
            QDate(2027, 1, 4),
            "Revision 7",
            {{"key", "Section", content,
              isSummary ? ReportSection::Kind::Summary : ReportSection::Kind::Chapter}}};
}

Table numberedTable(int rows, int columns) {
    Table table{.title = "Amounts", .headers = {"Item"}};
    table.rows.resize(rows);
    for (int column = 0; column < columns; ++column) {
        table.headers << QString("Header%1").arg(column);
    }
    for (int row = 0; row < rows; ++row) {
        table.rows[row].cells.emplace_back(QString("Row%1.").arg(row));
        for (int column = 0; column < columns; ++column) {
            table.rows[row].cells.push_back(moneyCell(Money(1e9 + column), "USD"));
        }
    }
    return table;
}

} // namespace

class PageLayoutTest : public QObject {
    Q_OBJECT

private slots:

    void aLongTableRepeatsItsHeaderAndLosesNoRow() {
        Content content;
        content.table(numberedTable(130, 2));
        const PagedReport pages(paperOf(content), {});
        QVERIFY(pages.pageCount() >= 3);
        qsizetype rows = 0;
        for (int page = 0; page < pages.pageCount(); ++page) {
            const QString words = wordsOnPage(pages, page);
            VERIFY_CONTAINS(words, "Item Header0 Header1 Row");
            VERIFY_CONTAINS(words, "4 Jan 2027 · Revision 7");
            VERIFY_CONTAINS(words, QString("Page %1 of %2").arg(page + 1).arg(pages.pageCount()));
            rows += words.count("Row");
        }
        QCOMPARE(rows, 130);
    }

    void aWideTableIsSplitWithItsFiguresWhole() {
        Content content;
        content.table(numberedTable(2, 12));
        const PagedReport pages(paperOf(content), {});
        QCOMPARE(layoutFault(pages), "");
        const QString words = wordsOnPage(pages, 0);
        QCOMPARE(words.count("$1,000,000,0"), 24);
        QVERIFY(words.count("Row0.") > 1);
    }

    void figuresAlignRight() {
        Content content;
        content.table(
            {.headers = {"Item", "Cost"},
             .rows = {{{{"a"}, moneyCell(Money(5), "USD")}}, {{{"b"}, moneyCell(Money(123456), "USD")}}}});
        std::vector<PrintedText> texts = textsOnPage(PagedReport(paperOf(content), {}), 0);
        std::erase_if(texts, [](const PrintedText& printed) { return !printed.text.startsWith('$'); });
        QCOMPARE(texts.size(), 2);
        VERIFY_NEAR(texts[0].box.right(), texts[1].box.right(), 0.1);
    }

    void noHeadingOrRowIsLeftAloneWhereverThePageBreaks() {
        for (int filler = 20; filler < 42; ++filler) {
            Content content;
            for (int line = 0; line < filler; ++line) {
                content.paragraph("Filler");
            }
            content.subheading("Subheading");
            content.table(numberedTable(16, 1));
            const PagedReport pages(paperOf(content), {});
            for (int page = 0; page < pages.pageCount(); ++page) {
                const QString words = wordsOnPage(pages, page);
                QVERIFY(words.count("Row") >= 3 || !(words.contains("Row") || words.contains("Subheading")));
            }
        }
    }

    void aCrowdedSummaryStillFitsOnePage() {
        Content content;
        content.table(numberedTable(55, 3));
        const PagedReport pages(paperOf(content, true),
                                {.paper = Paper::Letter, .comment = QString("word ").repeated(200)});
        QCOMPARE(pages.pageCount(), 1);
        QCOMPARE(pages.pageSize(), QSizeF(816, 1056));
        QCOMPARE(layoutFault(pages), "");
        VERIFY_CONTAINS(wordsOnPage(pages, 0), "Row54.");
    }

    void printingHonoursThePageRange() {
        Content content;
        content.table(numberedTable(130, 1));
        const QTemporaryDir folder;
        QPrinter printer(QPrinter::HighResolution);
        printer.setOutputFileName(folder.filePath("printed.pdf"));
        printer.setFromTo(2, 3);
        const PagedReport pages(paperOf(content), {});
        pages.print(printer);
        QFile file(printer.outputFileName());
        QVERIFY(file.open(QIODevice::ReadOnly));
        QCOMPARE(file.readAll().count("/Type /Page\n"), 2);
        printer.setOutputFileName(folder.filePath("missing/printed.pdf"));
        VERIFY_CONTAINS(errorOf<Error>([&] { pages.print(printer); }), "did not accept");
    }
};

WATERLINE_TEST(PageLayoutTest)
#include "page_layout_test.moc"
