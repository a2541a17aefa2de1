#include "session/ClusterLink.h"

#include "core/Tr.h"
#include "session/SourceProfiles.h"

namespace slipway {

ClusterLink::ClusterLink(ClusterSource source, SessionSetup setup, const std::stop_token &stop)
    : m_source(std::move(source))
    , m_prompter(setup.makePrompter ? setup.makePrompter(stop) : nullptr)
    , m_context{lazyDatabase(setup.databasePath),
                m_prompter.get(),
                setup.clock,
                stop,
                std::move(setup.password),
                {},
                Database::folderOf(setup.databasePath),
                setup.wantsExamples}
    , m_open(std::move(setup.open))
{}

void ClusterLink::close()
{
    m_backend.reset();
    m_context.database = {};
}

Result<> ClusterLink::connect()
{
    auto opened = siteOf(m_source).and_then([this](const Site &site) {
        m_site = site;
        return m_open(m_source, m_context);
    });
    // A password that may be wrong is not sent twice.
    if (opened || opened.error().kind == ErrorKind::LoginFailed)
        m_context.password.clear();
    if (!opened) {
        note(opened.error());
        return fail(opened.error());
    }
    const std::scoped_lock lock(m_mutex);
    m_backend = std::move(*opened);
    return {};
}

ClusterLink::PollOutcome ClusterLink::poll(PollScope scope, bool userAsked)
{
    if (const std::scoped_lock lock(m_mutex); userAsked)
        m_badLogin.reset();
    else if (m_badLogin)
        return {fail(*m_badLogin)};
    if (const Result<> connected = m_backend ? Result<>() : connect(); !connected)
        return {fail(connected.error())};
    PollOutcome outcome{use([scope](ClusterBackend &open) { return open.poll(scope); }), m_backend->capabilities(),
                        m_site};
    if (outcome.snapshot && outcome.capabilities.takesJobs)
        outcome.settled = settle();
    return outcome;
}

Submitter::Attempt ClusterLink::submit(const JobScript &script, const std::optional<Result<Database *>> &database)
{
    const std::scoped_lock lock(m_submitting);
    Result<Submitter> sender = backend().and_then([&](ClusterBackend *open) {
        return Submitter::open(*open, database ? *database : m_context.database(), m_source.key(), m_context.clock);
    });
    Submitter::Attempt attempt = sender ? sender->submit(script) : Submitter::Attempt{{}, fail(sender.error())};
    if (!attempt.jobId)
        note(attempt.jobId.error());
    if (!attempt.jobId && attempt.jobId.error().kind == ErrorKind::OutcomeUnknown)
        m_awaited.append(attempt.submission);
    return attempt;
}

Result<ClusterBackend *> ClusterLink::backend()
{
    const std::scoped_lock lock(m_mutex);
    if (!m_backend || m_badLogin)
        return fail(ErrorKind::Unreachable, Tr::tr("Not connected."), Tr::tr("Refresh to log in again."));
    return m_backend.get();
}

void ClusterLink::note(const Error &error)
{
    const std::scoped_lock lock(m_mutex);
    if (error.kind == ErrorKind::LoginFailed)
        m_badLogin = error;
}

QList<SubmissionResult> ClusterLink::settle()
{
    std::unique_lock lock(m_submitting, std::try_to_lock);
    Result<Submitter> submitter = Submitter::open(*m_backend, m_context.database(), m_source.key(), m_context.clock);
    if (!lock || !submitter)
        return {};
    const QList<UnconfirmedSubmission> unconfirmed = submitter->unconfirmed(m_awaited);
    lock.unlock();
    QList<SubmissionResult> settled = submitter->settle(unconfirmed).value_or(QList<SubmissionResult>());
    for (const SubmissionResult &result : std::as_const(settled)) {
        const std::scoped_lock again(m_submitting);
        m_awaited.removeIf(
            [&result](const UnconfirmedSubmission &awaited) { return awaited.tag == result.submission.tag; });
    }
    return settled;
}

} // namespace slipway
