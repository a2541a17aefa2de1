#pragma once

#include <QByteArray>
#include <QMap>

namespace slipway::fuzz {

/// Hands any bytes to a family of parsers, and what they accept to the code that uses it. True if one accepted them.
using Target = bool (*)(const QByteArray &input);

const QMap<QString, Target> &targets();

/// As the answer of a real cluster to each of the commands that Slipway sends.
bool readAsReplies(const QByteArray &input);

} // namespace slipway::fuzz
