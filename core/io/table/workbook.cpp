#include "core/io/table/workbook.h"

#include "core/base/tr.h"
#include "core/io/table/table_limits.h"
#include "core/io/table/xml_stream.h"

#include <QHash>
#include <QRegularExpression>

#include <QDir>
#include <cmath>

namespace waterline {
namespace {

enum class CellStyle { Plain, Date, Duration, Percent };

/// What all sheets of a workbook share.
struct WorkbookParts {
    std::vector<std::string> currencies; ///< of each style, where its format shows one

    std::vector<std::string> texts;
    std::vector<CellStyle> styles;
    QDate dayZero{1899, 12, 30};
};

CellStyle builtInStyle(int id) {
    if ((id >= 14 && id <= 17) || id == 22 || (id >= 27 && id <= 36) || (id >= 50 && id <= 58)) {
        return CellStyle::Date;
    }
    if ((id >= 18 && id <= 21) || (id >= 45 && id <= 47)) {
        return CellStyle::Duration;
    }
    return id == 9 || id == 10 ? CellStyle::Percent : CellStyle::Plain;
}

CellStyle customStyle(const QString& format) {
    static const QRegularExpression decoration(R"("[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]|general)");
    const QString code = format.toLower().remove(decoration);
    // Days without a month, as in "d hh:mm", count time that has passed.
    const bool countsDays = code.contains('h') && !code.section('h', 0, 0).contains('m');
    if (code.contains('y') || (code.contains('d') && !countsDays) || code.contains("mmm")) {
        return CellStyle::Date;
    }
    if (code.contains('h') || code.contains('s') || code.contains("[m")) {
        return CellStyle::Duration;
    }
    return code.contains('%') ? CellStyle::Percent : CellStyle::Plain;
}

/// The sign or code in a format such as [$€-407] or "CHF" #,##0. Empty for a bare dollar.
std::string currencyInFormat(const QString& format) {
    static const QRegularExpression shown(
        R"re(\[\$([^\]-]+)(?:-([\w-]+))?\]|" ?([A-Z]{3}|[A-Z]{1,2}\$) ?"|([€£¥￥₹₩]))re");
    static const QHash<QString, QString> byLocale{{"¥411", "JPY"},   {"¥ja-jp", "JPY"}, {"¥804", "CNY"},
                                                  {"¥zh-cn", "CNY"}, {"$1009", "CAD"},  {"$c0c", "CAD"},
                                                  {"$en-ca", "CAD"}, {"$c09", "AUD"},   {"$en-au", "AUD"},
                                                  {"$1004", "SGD"},  {"$4809", "SGD"},  {"$1409", "NZD"}};
    const auto match = shown.match(format);
    const QString sign =
        QString(match.captured(1) + match.captured(3) + match.captured(4)).replace("￥", "¥");
    const QString currency = byLocale.value(sign + match.captured(2).toLower(), sign);
    return currency == "$" || currency == "GPU" ? std::string() : currency.toStdString();
}

void readCellStyles(XmlStream xml, WorkbookParts& parts) {
    QHash<int, QString> custom;
    bool isCellFormat = false;
    while (xml.next() && !xml.closes(u"cellXfs")) {
        isCellFormat = isCellFormat || xml.opens(u"cellXfs");
        if (xml.opens(u"numFmt")) {
            custom[xml.attribute(u"numFmtId").toInt()] = xml.attribute(u"formatCode").left(255);
        } else if (isCellFormat && xml.opens(u"xf")) {
            const int id = xml.attribute(u"numFmtId").toInt();
            parts.styles.push_back(custom.contains(id) ? customStyle(custom[id]) : builtInStyle(id));
            parts.currencies.push_back(currencyInFormat(custom.value(id)));
        }
    }
}

/// The package names its main part, which need not be xl/workbook.xml.
QString mainPartOf(const Archive& archive) {
    if (!archive.entries().contains("xl/workbook.xml") && archive.entries().contains("_rels/.rels")) {
        for (XmlStream xml(archive.open("_rels/.rels"), "_rels/.rels"); xml.next();) {
            if (xml.opens(u"Relationship") && xml.attribute(u"Type").endsWith("/officeDocument")) {
                return QDir::cleanPath('/' + xml.attribute(u"Target")).mid(1);
            }
        }
    }
    return "xl/workbook.xml";
}

std::vector<std::string> readSharedTexts(XmlStream xml, const QString& name) {
    std::vector<std::string> texts;
    qint64 held = 0;
    while (xml.next()) {
        if (xml.opens(u"si")) {
            texts.push_back(xml.valueUntil(u"si"));
            held += static_cast<qint64>(sizeof(std::string) + texts.back().size());
        }
        if (held > table_limits::heldBytes) {
            throw errorAt(name, Tr::tr("The file is too large in this layout. Export it as CSV."));
        }
    }
    return texts;
}

/// "C7" is column 2. Nothing if the cell names no column.
std::optional<std::size_t> columnOfReference(const QString& reference) {
    std::size_t column = 0;
    for (const QChar letter : reference.left(4)) {
        if (letter < u'A' || letter > u'Z') {
            break;
        }
        column = column * 26 + static_cast<std::size_t>(letter.unicode() - u'A' + 1);
    }
    return column == 0 ? std::nullopt : std::optional(column - 1);
}

std::string styledNumber(const std::string& raw, CellStyle style, QDate dayZero) {
    bool isNumber = false;
    const double value = QByteArray::fromStdString(raw).toDouble(&isNumber);
    constexpr double lastDay = 2'958'465; // 31 December 9999
    if (!isNumber || !(value >= 0 && value <= lastDay)) {
        return raw;
    }
    if (style == CellStyle::Percent) {
        return QByteArray::number(value * 100, 'g', 15).toStdString() + '%';
    }
    const qint64 milliseconds = std::llround(value * 86'400'000);
    if (style == CellStyle::Duration && value < 10'000) {
        const qint64 seconds = (milliseconds + 500) / 1000;
        return QString::asprintf("%02lld:%02lld:%02lld", seconds / 3600, seconds / 60 % 60, seconds % 60)
            .toStdString();
    }
    const QDateTime time = dayZero.startOfDay(QTimeZone::utc()).addMSecs(milliseconds);
    return time.toString(milliseconds % 1000 == 0 ? "yyyy-MM-dd HH:mm:ss" : "yyyy-MM-dd HH:mm:ss.zzz")
        .toStdString();
}

class SheetRows : public RowStream {
public:
    SheetRows(Bytes sheet, const QString& name, std::shared_ptr<const WorkbookParts> parts)
        : m_xml(std::move(sheet), name), m_name(name), m_parts(std::move(parts)) {}

    bool next(RawRow& row) override {
        m_cells.clear();
        while (m_xml.next()) {
            if (m_xml.opens(u"row")) {
                m_line = std::max<qint64>(m_line + 1, m_xml.attribute(u"r").toInt());
            } else if (m_xml.opens(u"c")) {
                readCell();
            } else if (m_xml.closes(u"row")) {
                row.cells.assign(m_cells.begin(), m_cells.end());
                row.line = m_line;
                return true;
            }
        }
        return false;
    }

private:
    void readCell() {
        const std::size_t column = columnOfReference(m_xml.attribute(u"r")).value_or(m_cells.size());
        const QString type = m_xml.attribute(u"t");
        const std::size_t style = m_xml.attribute(u"s").toUInt();
        std::string value = m_xml.valueUntil(u"c");
        if (column > table_limits::columns) {
            throw tooManyColumns(m_name, m_line);
        }
        if (type == "s" && !value.empty()) {
            const std::size_t index = QByteArray::fromStdString(value).toUInt();
            value = index < m_parts->texts.size() ? m_parts->texts[index] : "#REF!";
        } else if (type == "b") {
            value = value == "1" ? "true" : "false";
        } else if ((type.isEmpty() || type == "n") && style < m_parts->styles.size() &&
                   m_parts->styles[style] != CellStyle::Plain) {
            value = styledNumber(value, m_parts->styles[style], m_parts->dayZero);
        } else if ((type.isEmpty() || type == "n") && style < m_parts->currencies.size() && !value.empty()) {
            value.insert(0, m_parts->currencies[style]);
        }
        m_cells.resize(std::max(m_cells.size(), column + 1));
        m_cells[column] = std::move(value);
    }

    XmlStream m_xml;
    QString m_name;
    std::shared_ptr<const WorkbookParts> m_parts;
    std::vector<std::string> m_cells;
    qint64 m_line = 0;
};

} // namespace

bool isWorkbook(const Archive& archive) {
    const QString part = mainPartOf(archive);
    return archive.entries().contains(part) && part.endsWith(".xml") && !part.startsWith("word/") &&
           !part.startsWith("ppt/");
}

std::vector<TableSource> workbookSheets(const std::shared_ptr<Archive>& archive, const QString& name) {
    const auto parts = std::make_shared<WorkbookParts>();
    QHash<QString, QString> entriesById;
    const QString mainPart = mainPartOf(*archive);
    const QString folder = mainPart.left(mainPart.lastIndexOf('/') + 1);
    for (XmlStream xml(archive->open(folder + "_rels/" + mainPart.mid(folder.size()) + ".rels"), name);
         xml.next();) {
        if (!xml.opens(u"Relationship")) {
            continue;
        }
        const QString target = xml.attribute(u"Target");
        const QString entry = target.startsWith('/') ? target.mid(1) : QDir::cleanPath(folder + target);
        const QString type = xml.attribute(u"Type").section('/', -1);
        if (type == "worksheet") {
            entriesById[xml.attribute(u"Id")] = entry;
        } else if (type == "styles" && archive->entries().contains(entry)) {
            readCellStyles(XmlStream(archive->open(entry), name), *parts);
        } else if (type == "sharedStrings" && archive->entries().contains(entry)) {
            parts->texts = readSharedTexts(XmlStream(archive->open(entry), name), name);
        }
    }
    std::vector<TableSource> sheets;
    for (XmlStream xml(archive->open(mainPart), name); xml.next();) {
        if (xml.opens(u"workbookPr") && QStringList{"1", "true"}.contains(xml.attribute(u"date1904"))) {
            parts->dayZero = QDate(1904, 1, 1);
        }
        const QString entry = xml.opens(u"sheet") ? entriesById.take(xml.attribute(u"id")) : QString();
        if (!entry.isEmpty() && !xml.attribute(u"state").contains("hidden", Qt::CaseInsensitive)) {
            const QString sheet = name + " › " + xml.attribute(u"name");
            sheets.push_back({.name = sheet, .isPart = true, .openRows = [=](const ProgressReport& report) {
                                  return std::make_unique<SheetRows>(archive->open(entry, report), sheet,
                                                                     parts);
                              }});
        }
    }
    return sheets;
}

} // namespace waterline
