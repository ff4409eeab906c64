#pragma once

#include <QCoreApplication>

/// The one translation context. Every text that a person reads goes through `Tr::tr`.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Tr)
};
