#include "core/io/measurements/text_file.h"

#include <QStringDecoder>

namespace waterline {

QString decodedText(const QByteArray& bytes) {
    QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
    return decoder(bytes);
}

} // namespace waterline
