#pragma once

#include <QString>

#include <tl/expected.hpp>

namespace slipway {

enum class ErrorKind {
    Refused,        ///< The cluster, or this machine, understood and said no.
    BadInput,       ///< What the user typed or saved cannot be read.
    Unreachable,    ///< Nothing was sent, so trying again is safe.
    LoginFailed,    ///< A host key or a credential was turned down. Only the user may try again.
    OutcomeUnknown, ///< A command was sent and no answer came. It may have run.
    NeedsConsent,   ///< It may work if the user agrees to give up a protection.
    Cancelled,
};

struct Error
{
    ErrorKind kind = ErrorKind::Refused;
    QString message; ///< Plain text; the scheduler's own words where it gave any.
    QString advice;  ///< What the user can change; may be empty.

    [[nodiscard]] QString fullText() const { return advice.isEmpty() ? message : message + '\n' + advice; }
    bool operator==(const Error &) const = default;
};

template <typename T = void>
using Result = tl::expected<T, Error>;

inline tl::unexpected<Error> fail(ErrorKind kind, QString message, QString advice = {})
{
    return tl::unexpected(Error{kind, std::move(message), std::move(advice)});
}

inline tl::unexpected<Error> fail(Error error)
{
    return tl::unexpected(std::move(error));
}

} // namespace slipway
