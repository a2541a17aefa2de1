#pragma once

#include <QByteArray>

#include <functional>

namespace slipway {

/// A command's standard input and output, for bytes that should not all be in memory at once.
struct Streams
{
    /// Gives the next bytes, and none at the end.
    using Source = std::function<QByteArray()>;
    using Sink = std::function<void(QByteArrayView)>;

    Source input; ///< Null for no input.
    Sink output;  ///< Null to have it in CommandOutput::out.

    /// These bytes, and then those of `rest`.
    static Source of(QByteArray first, Source rest = {})
    {
        return [first = std::move(first), rest = std::move(rest)]() mutable {
            return !first.isEmpty() || !rest ? std::exchange(first, {}) : rest();
        };
    }
};

} // namespace slipway
