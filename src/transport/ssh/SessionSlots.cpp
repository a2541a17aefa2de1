#include "transport/ssh/SessionSlots.h"

#include "core/Cancellation.h"
#include "transport/ssh/Refusals.h"

#include <thread>

namespace slipway::ssh {
namespace {

/// Keeps the start of an input, which a command that never began has taken all the same, so that it can be sent again.
class ReplayableInput
{
public:
    explicit ReplayableInput(Streams::Source source)
        : m_source(std::move(source))
    {}

    [[nodiscard]] bool isWhole() const { return m_isWhole; }

    Streams::Source fromStart()
    {
        if (!m_source)
            return {};
        return Streams::of(m_taken, [this] {
            constexpr qsizetype maxKeptBytes = 1 << 20; // Far more than a pipe holds.
            QByteArray next = m_source();
            m_isWhole = m_isWhole && (next.isEmpty() || m_taken.size() < maxKeptBytes);
            if (m_isWhole)
                m_taken += next;
            return next;
        });
    }

private:
    Streams::Source m_source;
    QByteArray m_taken;
    bool m_isWhole = true;
};

} // namespace

Result<CommandOutput> SessionSlots::exec(Client &client, const QByteArray &command, const Streams &streams,
                                         Seconds timeout, const std::optional<std::stop_token> &queryStop)
{
    const QDeadlineTimer deadline(timeout);
    const auto isWanted = [&] { return !deadline.hasExpired() && !(queryStop && queryStop->stop_requested()); };
    ReplayableInput input(streams.input);
    // sshd counts the last session against MaxSessions for a moment after it has closed.
    for (std::size_t refusals = 0; refusals < sessionRetryPausesMs.size() && input.isWhole() && isWanted();
         ++refusals) {
        std::this_thread::sleep_for(std::chrono::milliseconds(sessionRetryPausesMs[refusals]));
        std::unique_lock lock(m_mutex);
        const EitherStop stop(queryStop.value_or(std::stop_token()),
                              queryStop ? m_queries.get_token() : std::stop_token());
        ++m_running;
        lock.unlock();
        auto output = client.exec(command, {input.fromStart(), streams.output}, timeout, stop.token());
        lock.lock();
        --m_running;
        m_ended.notify_all();
        if (!output || *output)
            return std::move(output).map([](std::optional<CommandOutput> &&ran) { return std::move(*ran); });
        if (m_running > 0)
            refusals = 1;
        while (m_running > 0 && isWanted() && m_ended.wait_for(lock, Seconds(1)) == std::cv_status::timeout) {
            if (!queryStop)
                std::exchange(m_queries, {}).request_stop();
        }
    }
    return fail(noFreeSession());
}

} // namespace slipway::ssh
