#pragma once

#include <QCoreApplication>

namespace slipway {

/// The translation context of code that is not a QObject.
struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(Slipway)
};

} // namespace slipway
