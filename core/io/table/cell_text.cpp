#include "core/io/table/cell_text.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace waterline {
namespace {

QString withoutAccents(const QString& text) {
    QString plain = text.normalized(QString::NormalizationForm_KD);
    plain.removeIf([](QChar character) { return character.isMark(); });
    return plain;
}

} // namespace

std::string_view trimmedCell(std::string_view cell) {
    while (!cell.empty() && static_cast<unsigned char>(cell.front()) <= ' ') {
        cell.remove_prefix(1);
    }
    while (!cell.empty() && static_cast<unsigned char>(cell.back()) <= ' ') {
        cell.remove_suffix(1);
    }
    return cell;
}

QString decodedCell(std::string_view cell) {
    return QString::fromUtf8(cell.data(), std::ssize(cell)).trimmed();
}

QString shownCell(std::string_view cell) {
    constexpr qsizetype longest = 60;
    QString text = decodedCell(cell).simplified();
    text.removeIf([](QChar character) { return character.category() == QChar::Other_Control; });
    return text.size() > longest ? text.left(longest) + "…" : text;
}

std::string plainCell(std::string_view cell) {
    return decodedCell(cell)
        .normalized(QString::NormalizationForm_KC)
        .replace(u'−', u'-')
        .replace(u'–', u'-')
        .replace(u'’', u'\'')
        .toStdString();
}

bool equalsWord(std::string_view cell, std::string_view word) {
    return cell.size() == word.size() &&
           std::equal(cell.begin(), cell.end(), word.begin(), [](char a, char b) { return lowered(a) == b; });
}

bool containsWord(std::string_view cell, std::string_view word) {
    return std::search(cell.begin(), cell.end(), word.begin(), word.end(),
                       [](char a, char b) { return lowered(a) == b; }) != cell.end();
}

bool isMissingCell(std::string_view cell) {
    if (cell.empty() || isDigit(cell.front())) {
        return cell.empty();
    }
    constexpr std::array<std::string_view, 15> markers{"null",    "n/a",  "na", "nan", "none",
                                                       "unknown", "-",    "--", "nat", "undefined",
                                                       "\\n",     "#n/a", "–",  "—",   "<na>"};
    return (cell.size() > 2 && cell.front() == '[' && cell.back() == ']' && isLetter(cell[1])) ||
           std::ranges::any_of(markers, [cell](std::string_view marker) { return equalsWord(cell, marker); });
}

QString columnKey(const QString& name) {
    static const QRegularExpression unit(R"((?<=.)\s*(\([^()]*\)|\[[^\[\]]*\])\s*$)");
    QString key = withoutAccents(name.left(1000)).remove(unit).toLower();
    key.removeIf([](QChar character) { return !character.isLetterOrNumber(); });
    return key;
}

QStringList columnWords(const QString& name) {
    static const QRegularExpression boundary(
        R"([^\p{L}\p{N}%]+|(?<=\p{Ll})(?=\p{Lu})|(?<=GPU)(?=\p{Lu}\p{Ll}))");
    QStringList words = withoutAccents(name.left(1000)).split(boundary, Qt::SkipEmptyParts);
    for (QString& word : words) {
        word = word.toLower();
    }
    return words;
}

bool isTotalsLabel(std::string_view cell) {
    constexpr std::array<std::string_view, 13> labels{
        "total",         "totals", "sum",    "subtotal",   "sub-total",   "grand total", "summe",
        "zwischensumme", "gesamt", "totaux", "sous-total", "gesamtsumme", "average"};
    cell.remove_suffix(cell.ends_with(':') ? 1 : 0);
    return std::ranges::any_of(labels, [cell](std::string_view label) { return equalsWord(cell, label); });
}

} // namespace waterline
