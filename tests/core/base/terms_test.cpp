#include "core/base/files.h"
#include "tests/support/testing.h"

#include <QFile>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace waterline {

/// Every text of the program is in the translation files, which lint keeps complete.
class TermsTest : public QObject {
    Q_OBJECT

private slots:

    void ourOwnWordsReachNoScreenOrPage_data() {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("element");
        QTest::addColumn<QString>("ours");
        QTest::newRow("English")
            << "de" << "source"
            << R"(\b(blocks?|suppl(y|ies)|burst\w*|overflow\w*|reference GPUs?|order again|months? %\d)\b)";
        QTest::newRow("German")
            << "de" << "translation"
            << R"(\b(\w*bl[oö]ck(e|en|s)?|bezugsquellen?|burst\w*|überlauf|referenz-gpus?|monat %\d)\b)";
        QTest::newRow("French")
            << "fr" << "translation"
            << R"(\b(blocs?|approvisionnements?|rafales?|débordements?|GPU de référence|mois %\d)\b)";
    }

    void ourOwnWordsReachNoScreenOrPage() {
        QFETCH(const QString, language);
        QFETCH(const QString, element);
        QFETCH(const QString, ours);
        const QRegularExpression pattern(ours, QRegularExpression::CaseInsensitiveOption |
                                                   QRegularExpression::UseUnicodePropertiesOption);
        QXmlStreamReader xml(
            readFile(testing::sourcePath("translations/waterline_" + language + ".ts"), 20 << 20));
        int texts = 0;
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == element) {
                // AWS sells a product of that name.
                const QString text =
                    xml.readElementText(QXmlStreamReader::IncludeChildElements).remove("Capacity Block");
                QVERIFY2(!pattern.match(text).hasMatch(), qPrintable(text));
                ++texts;
            }
        }
        QVERIFY(texts > 1000);
    }
};

WATERLINE_TEST(TermsTest)

} // namespace waterline

#include "terms_test.moc"
