#pragma once

#include <QCoreApplication>

/// The one translation context. Every text that a person reads goes through `Tr::tr`.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Tr)
};

/// Marks a text that is kept in a table, and goes through `Tr::tr` when it is shown.
#define TR_LATER(text) text
