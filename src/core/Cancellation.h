#pragma once

#include <QtGlobal>

#include <stop_token>
#include <utility>

namespace slipway {

/// While it lasts, the token cancels what this thread reads from a cluster. Whatever changes something there is never
/// cut off in this way. So a request can be cancelled without a token in every signature below it.
class CancellationScope
{
public:
    explicit CancellationScope(std::stop_token token)
        : m_outer(std::exchange(current(), std::move(token)))
    {}
    ~CancellationScope() { current() = m_outer; }
    Q_DISABLE_COPY_MOVE(CancellationScope)

    static std::stop_token &current()
    {
        thread_local std::stop_token token;
        return token;
    }

private:
    std::stop_token m_outer;
};

/// Is stopped when either of two tokens is.
class EitherStop
{
public:
    EitherStop(const std::stop_token &one, const std::stop_token &other)
        : m_one(one, Request{m_source})
        , m_other(other, Request{m_source})
    {}

    [[nodiscard]] std::stop_token token() const { return m_source.get_token(); }

private:
    struct Request
    {
        std::stop_source source;
        void operator()() const { source.request_stop(); }
    };

    std::stop_source m_source;
    std::stop_callback<Request> m_one;
    std::stop_callback<Request> m_other;
};

} // namespace slipway
