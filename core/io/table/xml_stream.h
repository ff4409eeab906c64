#pragma once

#include "core/io/table/byte_stream.h"

#include <QXmlStreamReader>

namespace waterline {

/// A part of a workbook, read a token at a time. Faults are InputErrors.
class XmlStream {
public:
    XmlStream(Bytes bytes, QString name) : m_bytes(std::move(bytes)), m_name(std::move(name)) {}

    /// False at the end of the document.
    [[nodiscard]] bool next();
    [[nodiscard]] bool opens(QStringView element) const {
        return m_xml.isStartElement() && m_xml.name() == element;
    }
    [[nodiscard]] bool closes(QStringView element) const {
        return m_xml.isEndElement() && m_xml.name() == element;
    }
    /// By its name without a prefix.
    [[nodiscard]] QString attribute(QStringView name) const;
    /// Reads to the end of the open cell or shared text, and returns the value in it.
    [[nodiscard]] std::string valueUntil(QStringView element);

private:
    Bytes m_bytes;
    QString m_name;
    QXmlStreamReader m_xml;
    std::size_t m_depth = 0;
    bool m_hasEnded = false;
};

} // namespace waterline
