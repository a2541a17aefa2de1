#include "services/ClusterSession.h"

#include "core/Tr.h"
#include "services/SourceProfiles.h"

namespace slipway {

struct ClusterSession::PollOutcome
{
    Result<SnapshotPtr> snapshot;
    Capabilities capabilities;
    Site site;
    QList<Settlement> settled;
};

class ClusterSession::Link
{
public:
    Link(ClusterSource source, SessionSetup setup, const std::stop_token &stop)
        : m_source(std::move(source))
        , m_prompter(setup.makePrompter ? setup.makePrompter(stop) : nullptr)
        , m_context{lazyDatabase(setup.databasePath), m_prompter.get(), setup.clock, stop, std::move(setup.password)}
        , m_open(std::move(setup.open))
    {}

    void close()
    {
        m_backend.reset();
        m_context.database = {};
    }

    PollOutcome poll(bool userAsked)
    {
        if (m_badLogin && !userAsked)
            return {fail(*m_badLogin)};
        if (!m_backend) {
            auto opened = siteOf(m_source).and_then([this](const Site &site) {
                m_site = site;
                return m_open(m_source, m_context);
            });
            // A password that may be wrong is not sent twice.
            if (opened || opened.error().kind == ErrorKind::LoginFailed)
                m_context.password.clear();
            if (!opened)
                return {note<SnapshotPtr>(fail(opened.error()))};
            m_backend = std::move(*opened);
        }
        m_badLogin.reset();
        PollOutcome outcome{note(m_backend->poll()), m_backend->capabilities(), m_site};
        if (outcome.snapshot && outcome.capabilities.takesJobs)
            outcome.settled = settle();
        return outcome;
    }

    Submitter::Attempt submit(const JobScript &script)
    {
        Result<Submitter> sender = backend().and_then([this](ClusterBackend *) { return submitter(); });
        Submitter::Attempt attempt = sender ? sender->submit(script) : Submitter::Attempt{{}, fail(sender.error())};
        if (!attempt.jobId && attempt.jobId.error().kind == ErrorKind::OutcomeUnknown)
            m_awaited.append(attempt.submission);
        return {attempt.submission, note(attempt.jobId)};
    }

    Result<ClusterBackend *> backend()
    {
        if (!m_backend || m_badLogin)
            return fail(ErrorKind::Unreachable, Tr::tr("Not connected."), Tr::tr("Refresh to log in again."));
        return m_backend.get();
    }

    template <typename T>
    Result<T> note(Result<T> result)
    {
        if (!result && result.error().kind == ErrorKind::LoginFailed)
            m_badLogin = result.error();
        return result;
    }

private:
    QList<Settlement> settle()
    {
        const QList<Settlement> settled = submitter()
                                              .and_then([this](Submitter sender) { return sender.settle(m_awaited); })
                                              .value_or(QList<Settlement>());
        for (const Settlement &settlement : settled)
            m_awaited.removeIf([&settlement](const UnconfirmedSubmission &awaited) {
                return awaited.tag == settlement.submission.tag;
            });
        return settled;
    }

    Result<Submitter> submitter()
    {
        return Submitter::open(*m_backend, m_context.database(), m_source.key(), m_context.clock);
    }

    ClusterSource m_source;
    Site m_site;
    std::unique_ptr<Prompter> m_prompter;
    BackendContext m_context;
    decltype(SessionSetup::open) m_open;
    std::unique_ptr<ClusterBackend> m_backend;
    QList<UnconfirmedSubmission> m_awaited;
    std::optional<Error> m_badLogin; ///< While it is set, only a poll that the user asked for may log in.
};

ClusterSession::ClusterSession(ClusterSource source, SessionSetup setup, QObject *parent)
    : QObject(parent)
    , m_source(std::move(source))
    , m_schedule(m_source.pace)
    , m_worker([this] { m_link->close(); })
{
    m_link = std::make_unique<Link>(m_source, std::move(setup), m_worker.stopToken());
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer); // A coarse one may fire before the floor.
    connect(&m_timer, &QTimer::timeout, this, &ClusterSession::poll);
    poll();
}

ClusterSession::~ClusterSession() = default;

Seconds ClusterSession::age() const
{
    return m_snapshot ? std::chrono::floor<Seconds>(std::chrono::milliseconds(m_sinceSnapshot.elapsed())) : Seconds(0);
}

Instant ClusterSession::clusterTime() const
{
    if (!m_snapshot)
        return {};
    const bool runsOn = m_source.provenance() == Provenance::Live && !m_problem;
    return m_snapshot->time + (runsOn ? age() : Seconds(0));
}

void ClusterSession::refresh()
{
    m_userAsked = true;
    pollSoon();
}

Result<ClusterBackend *> ClusterSession::backend()
{
    return m_link->backend();
}

void ClusterSession::noteFailure(const Error &error)
{
    std::ignore = m_link->note<void>(fail(error));
}

void ClusterSession::pollSoon()
{
    if (m_isPolling) {
        m_wantsAnotherPoll = true;
        return;
    }
    m_schedule.hurry();
    armTimer();
}

void ClusterSession::poll()
{
    m_isPolling = true;
    m_worker.post([this, userAsked = std::exchange(m_userAsked, false)] { return m_link->poll(userAsked); }, this,
                  [this](const PollOutcome &outcome) { finishPoll(outcome); });
}

void ClusterSession::finishPoll(const PollOutcome &outcome)
{
    m_isPolling = false;
    m_sinceLastPoll.start();
    if (outcome.snapshot) {
        m_schedule.succeeded();
        m_problem.reset();
        m_capabilities = outcome.capabilities;
        m_site = outcome.site;
        m_snapshot = *outcome.snapshot;
        m_sinceSnapshot.start();
    } else {
        m_schedule.failed();
        m_problem = outcome.snapshot.error();
    }

    // Trying again cannot mend a wrong password or a bad file, and saved output does not change.
    const bool mayChange =
        m_problem ? m_problem->kind == ErrorKind::Unreachable : m_source.provenance() != Provenance::Saved;
    if (std::exchange(m_wantsAnotherPoll, false) && !m_problem)
        m_schedule.hurry();
    if (mayChange)
        armTimer();

    if (outcome.snapshot)
        emit snapshotChanged();
    for (const Settlement &settlement : outcome.settled)
        emit submissionSettled(settlement);
    emit polled();
}

void ClusterSession::armTimer()
{
    using std::chrono::milliseconds;
    m_timer.start(std::max(milliseconds(m_schedule.gap()) - milliseconds(m_sinceLastPoll.elapsed()), milliseconds(0)));
}

ClusterSession::Activity ClusterSession::beginActivity(const QString &description)
{
    m_activities.removeIf([](const std::weak_ptr<const QString> &activity) { return activity.expired(); });
    auto activity = std::make_shared<const QString>(description);
    m_activities.append(activity);
    return activity;
}

QStringList ClusterSession::activities() const
{
    QStringList descriptions;
    for (const std::weak_ptr<const QString> &activity : m_activities) {
        if (const Activity lasting = activity.lock())
            descriptions.append(*lasting);
    }
    descriptions.removeDuplicates();
    return descriptions;
}

void ClusterSession::submit(const JobScript &script, QObject *receiver, Callback<Result<QString>> done,
                            Callback<Error> unconfirmed)
{
    const auto answered = [this, receiver, done = std::move(done), unconfirmed = std::move(unconfirmed),
                           activity =
                               beginActivity(tr("A job is being submitted."))](const Submitter::Attempt &attempt) {
        if (attempt.jobId || attempt.jobId.error().kind != ErrorKind::OutcomeUnknown) {
            done(attempt.jobId);
            return;
        }
        auto *wait = new QObject(receiver);
        connect(this, &ClusterSession::submissionSettled, wait,
                [wait, done, tag = attempt.submission.tag](const Settlement &settlement) {
                    if (settlement.submission.tag != tag)
                        return;
                    wait->deleteLater();
                    done(settlement.jobId ? Result<QString>(*settlement.jobId)
                                          : fail(ErrorKind::Unreachable, settlement.text()));
                });
        if (unconfirmed)
            unconfirmed(attempt.jobId.error());
    };
    m_worker.post([this, script] { return m_link->submit(script); }, receiver, answered);
    pollSoon();
}

void ClusterSession::control(JobAction action, const QStringList &jobIds, QObject *receiver, Callback<Result<>> done)
{
    const QString description = action == JobAction::Cancel ? tr("A cancel has not reached the scheduler yet.")
                                : action == JobAction::Hold ? tr("A hold has not reached the scheduler yet.")
                                                            : tr("A release has not reached the scheduler yet.");
    ask([=](ClusterBackend &open) { return open.control(action, jobIds); }, receiver,
        [done = std::move(done), activity = beginActivity(description)](const Result<> &outcome) { done(outcome); });
    pollSoon();
}

void ClusterSession::readLog(const LogRequest &request, QObject *receiver, Callback<Result<LogChunk>> done)
{
    ask([request](ClusterBackend &open) { return open.readLog(request); }, receiver, std::move(done));
}

void ClusterSession::steer(const steering::Command &command)
{
    ask([command](ClusterBackend &open) { return open.steer(command); }, this,
        [this](const Result<> &done) {
            if (!done)
                emit steeringFailed(done.error());
        });
    pollSoon();
}

} // namespace slipway
