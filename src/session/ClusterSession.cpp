#include "session/ClusterSession.h"

#include <QSet>

namespace slipway {

namespace {

QSet<QString> ownRunningJobs(const Snapshot &snapshot)
{
    QSet<QString> ids;
    for (const Job &job : snapshot.jobs) {
        if (holdsNodes(job.state) && job.user == snapshot.user)
            ids.insert(job.id);
    }
    return ids;
}

} // namespace

ClusterSession::ClusterSession(ClusterSource source, SessionSetup setup, QObject *parent)
    : QObject(parent)
    , m_source(std::move(source))
    , m_dataFolder(Database::folderOf(setup.databasePath))
    , m_kept(m_dataFolder, m_source.key())
    , m_schedule(m_source.pace)
    , m_controlDatabase(lazyDatabase(setup.databasePath))
    , m_link(m_source, std::move(setup), m_stop.get_token())
    , m_pollLane([this] { m_link.close(); })
    , m_controlLane([this] { m_controlDatabase = {}; })
{
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer); // A coarse one may fire before the floor.
    connect(&m_timer, &QTimer::timeout, this, &ClusterSession::poll);
    poll();
}

ClusterSession::~ClusterSession()
{
    m_stop.request_stop();
}

Worker &ClusterSession::workerOf(Lane lane)
{
    return m_capabilities.isConcurrent ? m_lanes[lane] : m_pollLane;
}

bool ClusterSession::isStale() const
{
    constexpr std::chrono::milliseconds patience(15'000);
    return m_problem || (m_snapshot && m_isPolling && m_sincePollBegan.hasExpired(patience.count()));
}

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
    m_schedule.wantCluster();
    pollSoon();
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

void ClusterSession::setHidden(bool isHidden)
{
    if (m_source.provenance() != Provenance::Live || isHidden == m_schedule.isHidden())
        return;
    m_schedule.setHidden(isHidden);
    if (m_timer.isActive())
        armTimer();
}

void ClusterSession::poll()
{
    m_isPolling = true;
    m_sincePollBegan.start();
    const PollScope scope = m_schedule.nextScope();
    m_pollLane.post(
        [this, scope, userAsked = std::exchange(m_userAsked, false)] { return m_link.poll(scope, userAsked); }, this,
        [this, scope](const ClusterLink::PollOutcome &outcome) { finishPoll(outcome, scope); });
}

void ClusterSession::finishPoll(const ClusterLink::PollOutcome &outcome, PollScope scope)
{
    m_isPolling = false;
    m_sinceLastPoll.start();
    if (outcome.snapshot) {
        m_schedule.succeeded(scope);
        // The nodes have changed, so the picture of them would contradict the user's own jobs.
        if (m_userAsked || (scope == PollScope::OwnJobs && m_snapshot &&
                            ownRunningJobs(*m_snapshot) != ownRunningJobs(**outcome.snapshot)))
            m_schedule.wantCluster();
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
    for (const SubmissionResult &settlement : outcome.settled)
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

template <typename Work, typename Done>
void ClusterSession::act(Work work, QObject *receiver, Done done)
{
    Worker &lane = m_capabilities.isConcurrent ? m_controlLane : m_pollLane;
    lane.post(std::move(work), this, [this, receiver = QPointer(receiver), done = std::move(done)](const auto &result) {
        pollSoon();
        if (receiver)
            done(result);
    });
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
                [wait, done, tag = attempt.submission.tag](const SubmissionResult &settlement) {
                    if (settlement.submission.tag != tag)
                        return;
                    wait->deleteLater();
                    done(settlement.jobId ? Result<QString>(*settlement.jobId)
                                          : fail(ErrorKind::Unreachable, settlement.text()));
                });
        if (unconfirmed)
            unconfirmed(attempt.jobId.error());
    };
    const auto send = [this, script, hasOwnLane = m_capabilities.isConcurrent] {
        return m_link.submit(script, hasOwnLane ? std::optional(m_controlDatabase()) : std::nullopt);
    };
    act(send, receiver, answered);
}

void ClusterSession::control(JobAction action, const QStringList &jobIds, QObject *receiver, Callback<Result<>> done)
{
    const QString description = action == JobAction::Cancel ? tr("A cancel has not reached the scheduler yet.")
                                : action == JobAction::Hold ? tr("A hold has not reached the scheduler yet.")
                                                            : tr("A release has not reached the scheduler yet.");
    act([=, this] { return m_link.use([&](ClusterBackend &open) { return open.control(action, jobIds); }); }, receiver,
        [done = std::move(done), activity = beginActivity(description)](const Result<> &outcome) { done(outcome); });
}

void ClusterSession::update(const QString &jobId, const JobChange &change, QObject *receiver, Callback<Result<>> done)
{
    act([=, this] { return m_link.use([&](ClusterBackend &open) { return open.update(jobId, change); }); }, receiver,
        [done = std::move(done), activity = beginActivity(tr("A change has not reached the scheduler yet."))](
            const Result<> &outcome) { done(outcome); });
}

void ClusterSession::readLog(const LogRequest &request, QObject *receiver, Callback<Result<LogChunk>> done)
{
    ask(Lane::Logs, [request](ClusterBackend &open) { return open.readLog(request); }, receiver, std::move(done));
}

void ClusterSession::steer(const steering::Command &command)
{
    act([=, this] { return m_link.use([&](ClusterBackend &open) { return open.steer(command); }); }, this,
        [this](const Result<> &done) {
            if (!done)
                emit steeringFailed(done.error());
        });
}

} // namespace slipway
