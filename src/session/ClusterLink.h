#pragma once

#include "session/OpenBackend.h"
#include "session/Submitter.h"

#include <mutex>

namespace slipway {

/// What a session is given, so that tests can give their own.
struct SessionSetup
{
    QString databasePath = Database::defaultPath();
    /// Makes the prompter, which must give up a question when the token is stopped.
    std::function<std::unique_ptr<Prompter>(std::stop_token)> makePrompter;
    Clock clock = systemTime;
    QString password; ///< One that the user has already typed.
    std::function<Result<std::unique_ptr<ClusterBackend>>(const ClusterSource &, const BackendContext &)> open =
        openBackend;
    bool wantsExamples = false; ///< See BackendContext.
};

/// A session's side of the cluster, for its lanes. Calls block. poll() and close() belong to one thread, and any may
/// make the others.
class ClusterLink
{
public:
    struct PollOutcome
    {
        Result<SnapshotPtr> snapshot;
        Capabilities capabilities;
        Site site;
        QList<SubmissionResult> settled;
    };

    ClusterLink(ClusterSource source, SessionSetup setup, const std::stop_token &stop);

    /// Connects if need be. After a failed login it does so only if the user asked.
    PollOutcome poll(PollScope scope, bool userAsked);
    void close();

    /// The database must be this thread's. Without one, it is that of poll()'s thread.
    Submitter::Attempt submit(const JobScript &script, const std::optional<Result<Database *>> &database);

    /// Runs `work` on the backend. It gives a Result.
    template <typename Work>
    auto use(const Work &work)
    {
        auto result = backend().and_then([&work](ClusterBackend *open) { return std::invoke(work, *open); });
        if (!result)
            note(result.error());
        return result;
    }

private:
    Result<ClusterBackend *> backend();
    Result<> connect();
    void note(const Error &error);
    QList<SubmissionResult> settle();

    ClusterSource m_source;
    Site m_site;
    std::unique_ptr<Prompter> m_prompter;
    BackendContext m_context;
    decltype(SessionSetup::open) m_open;

    std::mutex m_mutex; ///< Over the next two.
    std::unique_ptr<ClusterBackend> m_backend;
    std::optional<Error> m_badLogin;

    std::mutex m_submitting; ///< Also over the next. A job that is on its way must not be taken for a lost one.
    QList<UnconfirmedSubmission> m_awaited;
};

} // namespace slipway
