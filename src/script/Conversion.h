#pragma once

#include "core/Result.h"
#include "core/Site.h"

namespace slipway {

struct Conversion
{
    QString from;
    QString to;
    QString script;
    QStringList losses; ///< What was not carried over exactly. Each is also a comment in the script.
};

/// Schedulers are given by their ids. The script is taken for the scheduler's whose directives it has, unless `from`
/// says. A directive that its own scheduler would refuse is an error.
Result<Conversion> convertScript(const QString &script, const QString &to, const Site &site = {},
                                 const QString &from = {});

} // namespace slipway
