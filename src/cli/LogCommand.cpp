#include "cli/Command.h"
#include "cli/Output.h"
#include "core/Tr.h"
#include "session/PollSchedule.h"

#include <QDeadlineTimer>
#include <QLocale>

#include <thread>

namespace slipway::cli {
namespace {

using namespace std::chrono_literals;

class LogPrinter
{
public:
    LogPrinter(ClusterBackend &backend, const Invocation &invocation)
        : m_backend(backend)
        , m_request{invocation.arguments().first(), invocation.isSet("stderr") ? LogStream::Error : LogStream::Output,
                    0, 4 << 20}
        , m_collects(invocation.wantsJson())
    {}

    /// Prints what has been added since the last call.
    Result<> catchUp()
    {
        do {
            Result<LogChunk> chunk = m_backend.readLog(m_request);
            if (!chunk)
                return fail(chunk.error());
            m_last = std::move(*chunk);
            m_request.offset = m_last.size ? m_last.end() : m_request.offset;
            constexpr qint64 maxJsonBytes = 256 << 20;
            if (m_collects && m_last.size > maxJsonBytes)
                return fail(ErrorKind::BadInput,
                            Tr::tr("%1 is larger than the limit of %2.")
                                .arg(m_last.path, QLocale().formattedDataSize(maxJsonBytes, 0)),
                            Tr::tr("Without --json it is printed whole."));
            if (m_collects)
                m_collected += m_last.bytes;
            else
                writeOut(m_last.bytes);
        } while (!m_last.bytes.isEmpty() && m_last.end() < m_last.size);
        return {};
    }

    /// The file is read every second or two; the scheduler is asked only at the cluster's pace.
    Result<> follow(PollPace pace)
    {
        PollSchedule schedule(pace);
        schedule.hurry();
        for (;;) {
            const Result<bool> isRunning = m_backend.poll(PollScope::OwnJobs).map([this](const SnapshotPtr &snapshot) {
                return std::ranges::any_of(snapshot->jobs,
                                           [this](const Job &job) { return isActive(job.state) && covers(job); });
            });
            // A cut may also come between the job's end and the last read.
            Result<> outcome = isRunning.and_then([this](bool runs) { return runs ? Result<>() : catchUp(); });
            if (outcome ? !*isRunning : outcome.error().kind != ErrorKind::Unreachable)
                return outcome;
            if (!outcome)
                tell(outcome.error().message);

            const QDeadlineTimer nextPoll(schedule.gap());
            outcome ? schedule.succeeded() : schedule.failed();
            bool isReadable = outcome.has_value();
            do {
                const Result<> read = isReadable ? catchUp() : Result<>();
                if (!read && read.error().kind != ErrorKind::Unreachable)
                    return read;
                // Until the job has started, asking for its file would be asking the scheduler.
                isReadable = isReadable && read && !m_last.path.isEmpty();
                std::this_thread::sleep_for(1s);
            } while (!nextPoll.hasExpired());
        }
    }

    [[nodiscard]] Result<> finish() const
    {
        if (m_last.path.isEmpty())
            tell(Tr::tr("Job %1 has not started, so it has no output.").arg(m_request.jobId));
        else if (!m_last.size)
            return fail(ErrorKind::Refused, Tr::tr("%1 does not exist.").arg(m_last.path));
        if (m_collects)
            printJson(QJsonObject{{"path", toJson(m_last.path)}, {"text", QString::fromUtf8(m_collected)}});
        return {};
    }

private:
    /// A task that still waits is listed only as a part of its array.
    [[nodiscard]] bool covers(const Job &job) const
    {
        const bool mayBeWaitingTask =
            m_last.path.isEmpty() && JobId(job.id).isTaskSet() && job.belongsTo(JobId(m_request.jobId).number());
        return job.belongsTo(m_request.jobId) || mayBeWaitingTask;
    }

    ClusterBackend &m_backend;
    LogRequest m_request;
    bool m_collects;
    QByteArray m_collected;
    LogChunk m_last;
};

Result<> run(const Invocation &invocation)
{
    return invocation.backend().and_then([&invocation](const auto &backend) {
        LogPrinter printer(*backend, invocation);
        return printer.catchUp()
            .and_then(
                [&] { return invocation.isSet("follow") ? printer.follow(invocation.source()->pace) : Result<>(); })
            .and_then([&printer] { return printer.finish(); });
    });
}

} // namespace

Command logCommand()
{
    return {.name = "log",
            .syntax = "SOURCE ID",
            .summary = Tr::tr("Print a job's output."),
            .options = {{"follow", Tr::tr("Go on printing until the job has ended.")},
                        {"stderr", Tr::tr("Print its standard error instead.")}},
            .run = run};
}

} // namespace slipway::cli
