#pragma once

#include <QString>

#include <stdexcept>

namespace waterline {

/// A failure with a message for people. Commands exit with 1.
class Error : public std::runtime_error {
public:
    explicit Error(const QString& message) : std::runtime_error(message.toStdString()) {}

    [[nodiscard]] QString message() const { return QString::fromUtf8(what()); }
};

/// Something the user gave is wrong; the message names the place and the cause. Commands exit with 2.
class InputError : public Error {
public:
    using Error::Error;
};

} // namespace waterline
