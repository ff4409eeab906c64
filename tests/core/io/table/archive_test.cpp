#include "core/base/files.h"
#include "core/io/table/table_reader.h"
#include "tests/support/testing.h"

#include <xlsxwriter.h>
#include <zip.h>
#include <zlib.h>

namespace waterline {

class ArchiveTest : public QObject {
    Q_OBJECT

    QByteArray gzipped(const QByteArray& content) {
        gzFile file = gzopen(m_folder.filePath("packed").toLocal8Bit(), "wb");
        gzwrite(file, content.constData(), static_cast<unsigned>(content.size()));
        gzclose(file);
        return readFile(m_folder.filePath("packed"), 1 << 24);
    }

    QByteArray zipped(const QList<std::pair<const char*, QByteArray>>& members) {
        zip_t* archive = zip_open(m_folder.filePath("packed").toUtf8(), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
        for (const auto& [name, content] : members) {
            zip_file_add(
                archive, name,
                zip_source_buffer(archive, content.constData(), static_cast<zip_uint64_t>(content.size()), 0),
                0);
        }
        zip_close(archive);
        return readFile(m_folder.filePath("packed"), 1 << 24);
    }

    double sumOfGpus(const QByteArray& content) {
        double sum = 0;
        for (const TableSource& source :
             tableSources(testing::writeFile(m_folder, "misnamed.csv", content))) {
            for (TableReader table(source); table.next();) {
                sum += *table.number(table.column({"gpus"}));
            }
        }
        return sum;
    }

    QTemporaryDir m_folder;
    const QByteArray m_table = "site,gpus\na,2\nb,3\n";

private slots:
    void archivesAreKnownByTheirContent() {
        QCOMPARE(sumOfGpus(gzipped(m_table)), 5);
        QCOMPARE(sumOfGpus(gzipped(m_table) + gzipped("c,4\n")), 9);
        QCOMPARE(sumOfGpus(zipped(
                     {{"a.csv", m_table}, {"in/b.csv.gz", gzipped(m_table)}, {"__MACOSX/._a.csv", "junk"}})),
                 10);
    }

    void noCutOfAnArchivePassesForTheWhole() {
        for (const QByteArray& whole : {gzipped(m_table), zipped({{"a.csv", m_table}})}) {
            for (qsizetype size = 4; size < whole.size(); ++size) {
                VERIFY_CONTAINS(testing::errorOf([&] { sumOfGpus(whole.left(size)); }), "truncated");
            }
        }
    }

    void aWrongChecksumIsNoticed() {
        QByteArray packed = gzipped(m_table);
        packed[packed.size() - 6] = static_cast<char>(~packed.at(packed.size() - 6));
        VERIFY_CONTAINS(testing::errorOf([&] { sumOfGpus(packed); }), "damaged");
    }

    void anArchiveThatUnpacksPastTheLimitIsRefused() {
        const QByteArray megabyte = (QByteArray(1 << 20, ' ') + '\n');
        const QByteArray bomb = gzipped(m_table) + gzipped(megabyte).repeated(5000);
        VERIFY_CONTAINS(testing::errorOf([&] { sumOfGpus(bomb); }), "past the limit");
        VERIFY_CONTAINS(testing::errorOf([&] { sumOfGpus(zipped({{"a.csv", megabyte.repeated(70)}})); }),
                        "past the limit");
    }

    void archivesAreNestedThreeDeep() {
        const QByteArray three = zipped({{"b.zip", zipped({{"a.zip", zipped({{"a.csv", m_table}})}})}});
        QCOMPARE(sumOfGpus(three), sumOfGpus(m_table));
        VERIFY_CONTAINS(testing::errorOf([&] { sumOfGpus(zipped({{"c.zip", three}})); }), "3");
    }

    void aWorkbookGivesDatesDurationsAndPercentages() {
        const QString path = m_folder.filePath("book.xlsx");
        lxw_workbook* book = workbook_new(path.toUtf8());
        worksheet_write_string(workbook_add_worksheet(book, "Cover"), 0, 0, "Read me", nullptr);
        lxw_worksheet* sheet = workbook_add_worksheet(book, "Data");
        const auto write = [&](lxw_col_t column, const char* name, double value, const char* code) {
            lxw_format* format = workbook_add_format(book);
            format_set_num_format(format, code);
            worksheet_write_string(sheet, 2, column, name, nullptr);
            worksheet_write_number(sheet, 3, column, value, format);
        };
        write(0, "start", 45'688.5, "dd/mm/yyyy hh:mm");
        write(1, "duration", 1.25, "[h]:mm");
        write(3, "busy", 0.4, "0%");
        write(4, "gpus", 1.234, "0.0 \"GPUs used\"");
        QCOMPARE(workbook_close(book), LXW_NO_ERROR);

        TableReader table(path);
        QVERIFY(table.next());
        QCOMPARE(table.place(), "book.xlsx › Data, line 4");
        QCOMPARE(table.text(0), "2025-01-31 12:00:00");
        QCOMPARE(table.duration(1), 30 * 3600);
        QCOMPARE(table.text(table.column({"busy"})), "40%");
        QCOMPARE(table.number(table.column({"gpus"})), 1.234);
        QVERIFY(!table.next());
        QCOMPARE(tableSources("all.zip", zipped({{"book.xlsx", readFile(path, 1 << 20)}})).back().name,
                 "all.zip › book.xlsx › Data");
    }
};

WATERLINE_TEST(ArchiveTest)

} // namespace waterline

#include "archive_test.moc"
