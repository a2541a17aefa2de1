#pragma once

#include "simulation/EngineJob.h"

#include <QHash>
#include <QMap>

#include <map>

namespace slipway {

/// Records that were left out, by cause.
class SkippedRecords
{
public:
    struct Count
    {
        qint64 records = 0;
        qint64 firstLine = 0;
    };

    void add(const QString &cause, qint64 line);
    [[nodiscard]] qint64 total() const;
    [[nodiscard]] const QMap<QString, Count> &byCause() const { return m_byCause; }

private:
    QMap<QString, Count> m_byCause;
};

/// Jobs to replay. What jobs have in common is stored once, so that millions fit.
class Workload
{
public:
    static constexpr std::size_t maxJobs = 20'000'000;
    static constexpr std::uint32_t plainTerms = 0;

    /// What a line of options comes to.
    struct Demand
    {
        Seconds timeLimit{0}; ///< 0 for the partition's default.
        std::uint32_t request = 0;
        std::uint32_t terms = plainTerms;

        auto operator<=>(const Demand &) const = default;
    };

    struct Job
    {
        Instant submitted;
        Seconds runtime;
        std::uint32_t demand = 0;
        std::uint32_t owner = 0;
        std::uint32_t line = 0;
        std::uint32_t idEnd = 0;
    };

    std::uint32_t requestIndex(const engine::Request &request);
    std::uint32_t demandIndex(const Demand &demand);
    std::uint32_t demandIndex(const JobRequest &request);
    std::uint32_t ownerIndex(QStringView user, QStringView account);
    /// Refuses more than maxJobs, of which each task of an array is one.
    Result<> add(QStringView id, const Job &job);
    [[nodiscard]] QByteArrayView id(std::size_t job) const; ///< In UTF-8.

    std::vector<Job> jobs;                   ///< In the order of the file.
    std::vector<std::int32_t> recordedWaits; ///< Of each job of a log, in seconds. -1 where it is not known.
    std::vector<Demand> demands;
    std::vector<engine::Request> requests;
    std::vector<SubmissionTerms> terms{1};
    QList<std::pair<QString, QString>> owners; ///< User and account.
    std::optional<int> processors;             ///< Of the machine that a log was recorded on.
    SkippedRecords skipped;
    QStringList unsimulated; ///< The names of options that were left out.

private:
    std::size_t m_tasks = 0;
    QByteArray m_ids;
    std::map<Demand, std::uint32_t> m_demandIndices;
    std::map<engine::Request, std::uint32_t> m_requestIndices;
    QHash<QString, std::uint32_t> m_ownerIndices;
    QString m_ownerKey;
};

/// Reads a Standard Workload Format log, sacct's output or a CSV, telling them apart by content.
Result<Workload> readWorkload(const QString &path);

} // namespace slipway
