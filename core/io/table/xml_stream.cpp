#include "core/io/table/xml_stream.h"

#include "core/base/tr.h"
#include "core/io/table/row_stream.h"
#include "core/io/table/table_limits.h"

namespace waterline {

bool XmlStream::next() {
    if (m_hasEnded) {
        return false;
    }
    std::size_t tokenBytes = 0;
    while (m_xml.readNext() == QXmlStreamReader::Invalid || m_xml.isDTD()) {
        const bool wantsMore = m_xml.error() == QXmlStreamReader::PrematureEndOfDocumentError;
        const QByteArray chunk = wantsMore ? m_bytes->take(1 << 16) : QByteArray();
        tokenBytes += static_cast<std::size_t>(chunk.size());
        if (chunk.isEmpty() || tokenBytes > table_limits::rowBytes) {
            throw errorAt(m_name,
                          Tr::tr("The workbook is damaged. Open it in a spreadsheet and save it again."));
        }
        m_xml.addData(chunk);
    }
    m_depth += m_xml.isStartElement() ? 1 : 0;
    m_depth -= m_xml.isEndElement() ? 1 : 0;
    if (m_depth > table_limits::jsonDepth) {
        throw errorAt(m_name, Tr::tr("The workbook is damaged. Open it in a spreadsheet and save it again."));
    }
    m_hasEnded = m_hasEnded || (m_xml.isEndElement() && m_depth == 0);
    return !m_hasEnded;
}

QString XmlStream::attribute(QStringView name) const {
    const QXmlStreamAttributes attributes = m_xml.attributes();
    for (const QXmlStreamAttribute& each : attributes) {
        if (each.name() == name) {
            return each.value().toString();
        }
    }
    return {};
}

std::string XmlStream::valueUntil(QStringView element) {
    QString value;
    bool isValue = false;
    bool isPronunciation = false;
    while (next() && !closes(element)) {
        if (m_xml.isCharacters() && isValue && !isPronunciation) {
            value += m_xml.text();
        } else if (!m_xml.isCharacters()) {
            isValue = opens(u"v") || opens(u"t");
            isPronunciation = opens(u"rPh") || (isPronunciation && !closes(u"rPh"));
        }
        if (static_cast<std::size_t>(value.size()) > table_limits::rowBytes) {
            throw rowTooLong(m_name, m_xml.lineNumber());
        }
    }
    // Characters that XML cannot hold are written as _x000D_.
    static const QRegularExpression escape("_x([0-9A-Fa-f]{4})_");
    QString plain;
    qsizetype copied = 0;
    for (auto found = value.contains(u"_x") ? escape.globalMatch(value) : QRegularExpressionMatchIterator();
         found.hasNext();) {
        const QRegularExpressionMatch match = found.next();
        plain += value.mid(copied, match.capturedStart() - copied) +
                 QChar(match.captured(1).toUShort(nullptr, 16));
        copied = match.capturedEnd();
    }
    return (plain + value.mid(copied)).toStdString();
}

} // namespace waterline
