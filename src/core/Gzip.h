#pragma once

#include <QByteArray>

#include <optional>

namespace slipway {

/// Empty if it is damaged, or unpacks to more than the limit.
std::optional<QByteArray> gunzip(QByteArray packed, qsizetype maxBytes);

} // namespace slipway
