#include "core/io/table/row_stream.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace waterline {
namespace {

constexpr qsizetype layoutSampleBytes = 1 << 18;
constexpr qsizetype layoutSampleLines = 100;

/// How well a separator fits: the number of lines that have its commonest width, and that width.
struct SeparatorFit {
    int lines = 0;
    std::size_t width = 0;
};

SeparatorFit separatorFit(const QByteArray& sample, char separator) {
    std::map<std::size_t, int> linesByWidth;
    try {
        const Rows rows = quotedRows(memoryBytes(sample), {}, separator);
        RawRow row;
        for (int count = 0; count < layoutSampleLines && rows->next(row); ++count) {
            ++linesByWidth[row.cells.size()];
        }
    } catch (const InputError&) { // the sample may end inside a quoted cell
        linesByWidth.erase(1);
    }
    SeparatorFit best;
    for (const auto& [width, lines] : linesByWidth) {
        if (width > 1 && lines >= best.lines) {
            best = {lines, width};
        }
    }
    return best;
}

/// The comma comes last because it also stands inside numbers and lists.
std::pair<char, SeparatorFit> bestSeparator(const QByteArray& sample) {
    std::pair<char, SeparatorFit> best{',', {}};
    for (const char separator : {'\t', ';', '|', ','}) {
        const SeparatorFit fit = separatorFit(sample, separator);
        if (fit.lines > best.second.lines ||
            (fit.lines == best.second.lines && fit.width > 2 * best.second.width)) {
            best = {separator, fit};
        }
    }
    return best;
}

/// The separator of a line of three or more bare words, which may be any run of punctuation.
QString separatorBetweenWords(const QString& line) {
    static const QRegularExpression start(R"(^[A-Za-z]\w*([^\w"'./()\[\]-]{1,8})[A-Za-z])");
    static const QRegularExpression word(R"(^\w*$)");
    const QString separator = start.match(line).captured(1);
    if (separator.trimmed().isEmpty() && separator != "\t") {
        return {};
    }
    const QStringList words = line.split(separator);
    const bool isHeader = words.size() >= 3 && std::ranges::all_of(words, [](const QString& each) {
                              return word.match(each).hasMatch();
                          });
    return isHeader ? separator : QString();
}

} // namespace

Rows textRows(const ByteOpener& open, const QString& name, const ProgressReport& report) {
    static const QRegularExpression lineEnd("[\r\n]+");
    static const QRegularExpression ruler("^ *-{2,}(?: +-{2,})++ *$");
    static const QRegularExpression declared("^\"?sep=([,;|\t])", QRegularExpression::CaseInsensitiveOption);

    const QByteArray sample = open({})->take(layoutSampleBytes);
    const QStringList lines = QString::fromLatin1(sample).split(lineEnd, Qt::SkipEmptyParts).mid(0, 10);
    const QString first = lines.value(0);
    if (const auto match = declared.match(first); match.hasMatch()) {
        return quotedRows(open(report), name, match.captured(1).at(0).toLatin1());
    }
    if (const qsizetype index = lines.indexOf(ruler); index > 0) {
        return fixedWidthRows(open(report), name, lines[index].toStdString());
    }
    const QString between = separatorBetweenWords(first);
    const auto [separator, fit] = bestSeparator(sample);
    const QString bare = between.trimmed().isEmpty() ? between : between.trimmed();
    if (bare == "," || bare == ";" || bare == "\t") {
        const char own = bare.at(0).toLatin1();
        const bool isTitle = separatorFit(sample, own).lines == 1 && fit.lines > 2;
        return quotedRows(open(report), name, isTitle ? separator : own);
    }
    if (!bare.isEmpty()) {
        return unquotedRows(open(report), name, bare.toLatin1().toStdString(),
                            static_cast<std::size_t>(first.count(bare)) + 1);
    }
    if (separator == '|' && !sample.contains("\"|\"")) {
        return unquotedRows(open(report), name, "|", fit.width);
    }
    return quotedRows(open(report), name, separator);
}

} // namespace waterline
