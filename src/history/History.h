#pragma once

#include "core/PastJob.h"
#include "store/Forecasts.h"

#include <QHash>

#include <span>

namespace slipway {

/// The figures of one PastJob, small enough that a million fit in memory. Memory is for the whole job.
struct Run
{
    static constexpr quint32 none = std::numeric_limits<quint32>::max();

    Instant submitted;
    std::optional<qint32> waitSeconds;
    std::optional<qint32> seconds; ///< Empty until it has ended.
    std::optional<qint32> limitSeconds;
    std::optional<qint32> requestedMiB;
    std::optional<qint32> peakMiB;
    float imbalance = 1;           ///< What its busiest node held, against the mean of its nodes.
    std::optional<float> busyCpus; ///< On average.
    qint32 nodes = 1;
    qint32 cpus = 0;
    qint32 gpus = 0;
    quint32 array = none; ///< The array's id.

    // Positions in the History.
    quint32 family = 0;
    quint32 earlier = none; ///< The run before it in its family.
    quint32 partition = 0;
    quint32 account = 0;
    quint32 idEnd = 0;

    JobState state = JobState::Unknown;
    PeakDoubt peakDoubt = PeakDoubt::None;
    bool wasKilledForMemory = false;
    bool isPeakVirtual = false;

    [[nodiscard]] PeakKind peakKind() const { return peakKindOf(peakDoubt, wasKilledForMemory || isActive(state)); }
    [[nodiscard]] bool hasExactPeak() const { return peakMiB && peakKind() == PeakKind::Exact; }
    /// Saved accounting may name no states.
    [[nodiscard]] bool ranToItsEnd() const
    {
        return seconds && !wasKilledForMemory && (state == JobState::Completed || state == JobState::Unknown);
    }
    /// An unknown wait or run time counts as none.
    [[nodiscard]] Instant started() const { return submitted + Seconds(waitSeconds.value_or(0)); }
    [[nodiscard]] Instant ended() const { return started() + Seconds(seconds.value_or(0)); }
    [[nodiscard]] double hours() const { return seconds.value_or(0) / 3600.0; }
    /// 0 unless both the request and the peak are known.
    [[nodiscard]] double unusedGiBHours() const;
    /// Ids are used again, but not within a month.
    [[nodiscard]] bool sharesArrayWith(const Run &other) const;
};

/// One user's jobs of one name, which is the script's unless it was given another.
struct Family
{
    QString name;
    QString user;
    QString array; ///< Jobs without a name are told apart by this alone.
    quint32 latest = Run::none;
    quint32 runs = 0;

    [[nodiscard]] QString title() const;
    /// False for names such as "wrap", which the scheduler gives to unrelated jobs.
    [[nodiscard]] bool isOneProgram() const;
};

/// The past jobs of one cluster or file. Once shared it never changes, so any thread may read it.
class History
{
public:
    /// In the order of submission.
    void add(const PastJob &job);
    void reserve(std::size_t runs) { m_runs.reserve(runs); }
    void setCheckedForecasts(std::vector<CheckedForecast> forecasts) { m_checkedForecasts = std::move(forecasts); }

    [[nodiscard]] std::span<const Run> runs() const { return m_runs; }
    /// Those submitted within that time of the latest, or all.
    [[nodiscard]] std::span<const Run> lastRuns(std::optional<Seconds> period) const;
    [[nodiscard]] const QList<Family> &families() const { return m_families; }
    [[nodiscard]] std::span<const CheckedForecast> checkedForecasts() const { return m_checkedForecasts; }
    /// Of partitions and accounts.
    [[nodiscard]] const QStringList &names() const { return m_names; }

    [[nodiscard]] RunKey keyOf(const Run &run) const { return {idOf(run).toString(), run.submitted}; }
    [[nodiscard]] QStringView idOf(const Run &run) const;
    [[nodiscard]] const Family &familyOf(const Run &run) const { return m_families[run.family]; }

    // These give null if there is none.
    [[nodiscard]] const Run *at(quint32 position) const { return position == Run::none ? nullptr : &m_runs[position]; }
    [[nodiscard]] const Run *find(const RunKey &key) const;
    [[nodiscard]] const Run *latestWithId(QStringView id) const;
    [[nodiscard]] const Run *latestOfFamily(const QString &name, const QString &user) const;

    /// The runs of its family, oldest first. With a count, at least that many of the latest.
    [[nodiscard]] std::vector<const Run *> relativesOf(const Run &run, std::size_t count = Run::none) const;
    /// The tasks of its array, oldest first; or only itself.
    [[nodiscard]] std::vector<const Run *> tasksWith(const Run &run) const;

private:
    quint32 positionOf(const QString &name);

    std::vector<Run> m_runs;
    QString m_ids;
    QList<Family> m_families;
    QHash<std::pair<QString, QString>, quint32> m_familyPositions;
    QStringList m_names;
    QHash<QString, quint32> m_namePositions;
    std::vector<CheckedForecast> m_checkedForecasts;
};

using HistoryPtr = std::shared_ptr<const History>;

/// Empty if nothing is stored for that source.
Result<HistoryPtr> loadHistory(Database &database, const QString &source);

/// In the order of submission, without their samples.
Result<> forEachRun(Database &database, const QString &source, const std::function<void(const PastJob &)> &use);
/// All that is stored of one run.
Result<std::optional<PastJob>> loadRun(Database &database, const QString &source, const RunKey &run);

} // namespace slipway
