#pragma once

#include <QString>

namespace slipway {

/// One of the files in resources/scripts, without its first line, which is for the linter.
QString passage(const QString &fileName);

} // namespace slipway
