#include "store/PastJobs.h"

#include <QDataStream>
#include <QtEndian>

namespace slipway {
namespace {

// These values are stored, and so never change.
enum Flag { Final = 1, PartialPeak = 2, KilledForMemory = 4, NoSubmitTime = 8, VirtualPeak = 16, StoppedInTime = 32 };
constexpr int doubtShift = 6; ///< PeakDoubt stands above the flags.
constexpr quint8 plainDetails = 1;
constexpr quint8 detailsByDevice = 2; ///< With the figures of each node and GPU before the steps.
constexpr QDataStream::Version detailsEncoding = QDataStream::Qt_6_4;

constexpr auto figureColumns = "submitted, job_id, name, user, account, partition, state, flags, started, runtime_s, "
                               "time_limit_s, cpu_time_s, nodes, cpus, gpus, requested_mib, peak_mib, node_peak_mib";
constexpr auto ofOneRun = " WHERE history = ? AND submitted = ? AND job_id = ?";

QVariantList keyOf(qint64 history, const RunKey &run)
{
    return {history, toEpoch(run.submitted), run.id};
}

qint64 numberOf(qint64 number)
{
    return number;
}
qint64 numberOf(Seconds duration)
{
    return duration.count();
}
qint64 numberOf(Instant time)
{
    return toEpoch(time);
}

template <typename T>
QVariant stored(const std::optional<T> &value)
{
    return value ? QVariant(numberOf(*value)) : QVariant();
}

template <typename T>
void restore(std::optional<T> &value, std::optional<qint64> number)
{
    if constexpr (std::is_same_v<T, Instant>)
        value = number ? std::optional(fromEpoch(*number)) : std::nullopt;
    else
        value = number ? std::optional(static_cast<T>(*number)) : std::nullopt;
}

std::optional<qint64> numberIn(const QVariant &value)
{
    return value.isNull() ? std::nullopt : std::optional(value.toLongLong());
}

/// One value rather than a column each, since binding a column is most of what an import costs. -1 is "unknown".
QByteArray packDetails(const PastJob &job)
{
    constexpr qsizetype usualBytes = 128;
    QByteArray bytes;
    bytes.reserve(usualBytes);
    // As a QDataStream would write them, which takes longer to set up than to use.
    const auto writeNumber = [&bytes](auto number) {
        const auto bigEndian = qToBigEndian(number);
        bytes.append(reinterpret_cast<const char *>(&bigEndian), sizeof bigEndian);
    };
    const auto writeText = [&](const QString &text) {
        const QByteArray utf8 = text.toUtf8();
        writeNumber(static_cast<quint32>(utf8.size()));
        bytes.append(utf8);
    };
    const bool isByDevice = !job.nodePeaks.isEmpty() || !job.gpuUsage.isEmpty();
    writeNumber(isByDevice ? detailsByDevice : plainDetails);
    for (const QString *text : {&job.reason, &job.hostList, &job.workDirectory, &job.peakField})
        writeText(*text);
    writeNumber(job.ended ? toEpoch(*job.ended) : qint64{-1});
    writeNumber(job.exitCode.value_or(-1));
    writeNumber(job.signal.value_or(-1));
    if (isByDevice) {
        writeNumber(static_cast<int>(job.nodePeaks.size()));
        writeNumber(static_cast<int>(job.gpuUsage.size()));
    }
    for (const auto &[node, mib] : job.nodePeaks) {
        writeText(node);
        writeNumber(mib);
    }
    for (const GpuUsage &gpu : job.gpuUsage) {
        writeText(gpu.name);
        for (const std::optional<qint64> figure : {gpu.meanPercent, gpu.peakPercent, gpu.peakMiB, gpu.memoryMiB})
            writeNumber(figure.value_or(-1));
    }
    for (const StepPeak &step : job.steps) {
        writeText(step.id);
        writeNumber(step.peak.residentMiB.value_or(-1));
        writeNumber(step.peak.virtualMiB.value_or(-1));
    }
    return bytes;
}

void unpackDetails(const QByteArray &bytes, PastJob &job)
{
    QDataStream in(bytes);
    in.setVersion(detailsEncoding);
    quint8 version = 0;
    in >> version;
    const auto readText = [&in](QString &text) {
        QByteArray utf8;
        in >> utf8;
        text = QString::fromUtf8(utf8);
    };
    const auto readNumber = [&in]<typename T>(std::optional<T> &value) {
        std::conditional_t<std::is_same_v<T, int>, int, qint64> number = -1;
        in >> number;
        restore(value, number < 0 ? std::nullopt : std::optional<qint64>(number));
    };
    for (QString *text : {&job.reason, &job.hostList, &job.workDirectory, &job.peakField})
        readText(*text);
    readNumber(job.ended);
    readNumber(job.exitCode);
    readNumber(job.signal);
    int nodes = 0;
    int gpus = 0;
    if (version == detailsByDevice)
        in >> nodes >> gpus;
    for (; nodes > 0 && !in.atEnd(); --nodes) {
        readText(job.nodePeaks.emplaceBack().node);
        in >> job.nodePeaks.last().mib;
    }
    for (; gpus > 0 && !in.atEnd(); --gpus) {
        GpuUsage &gpu = job.gpuUsage.emplaceBack();
        readText(gpu.name);
        for (std::optional<qint64> *figure : {&gpu.meanPercent, &gpu.peakPercent, &gpu.peakMiB, &gpu.memoryMiB})
            readNumber(*figure);
    }
    while (!in.atEnd() && in.status() == QDataStream::Ok) {
        StepPeak &step = job.steps.emplaceBack();
        readText(step.id);
        readNumber(step.peak.residentMiB);
        readNumber(step.peak.virtualMiB);
    }
}

Database::Row rowOf(qint64 history, const PastJob &job)
{
    const int flags = (job.isFinal ? Final : 0) | (static_cast<int>(job.peakDoubt) << doubtShift) |
                      (job.wasKilledForMemory ? KilledForMemory : 0) | (job.submitted ? 0 : NoSubmitTime) |
                      (job.isPeakVirtual ? VirtualPeak : 0) | (job.stoppedInTime() ? StoppedInTime : 0);
    return {history,
            toEpoch(job.key().submitted),
            job.id,
            job.name,
            job.user,
            job.account,
            job.partition,
            jobStateName(job.state),
            flags,
            stored(job.started),
            stored(job.runtime),
            stored(job.timeLimit),
            stored(job.cpuTime),
            stored(job.nodeCount),
            stored(job.cpus),
            stored(job.gpus),
            stored(job.memoryMiB),
            stored(job.peakMemoryMiB),
            stored(job.nodePeakMiB),
            packDetails(job)};
}

PastJob jobOf(const Database::Row &row)
{
    PastJob job;
    auto next = row.begin();
    const Instant submitted = fromEpoch((next++)->toLongLong());
    for (QString *text : {&job.id, &job.name, &job.user, &job.account, &job.partition})
        *text = (next++)->toString();
    job.state = jobStateName.parse((next++)->toString()).value_or(JobState::Unknown);
    const int flags = (next++)->toInt();
    job.isFinal = (flags & Final) != 0;
    job.peakDoubt = (flags & PartialPeak) != 0 ? PeakDoubt::Unstated : static_cast<PeakDoubt>(flags >> doubtShift);
    if ((flags & StoppedInTime) != 0)
        job.exitCode = timedOutExitCode;
    job.isPeakVirtual = (flags & VirtualPeak) != 0;
    job.wasKilledForMemory = (flags & KilledForMemory) != 0;
    const auto read = [&next](auto &...values) { (restore(values, numberIn(*next++)), ...); };
    read(job.started, job.runtime, job.timeLimit, job.cpuTime, job.nodeCount, job.cpus, job.gpus, job.memoryMiB,
         job.peakMemoryMiB, job.nodePeakMiB);
    if ((flags & NoSubmitTime) == 0)
        job.submitted = submitted;
    else if (!job.started)
        job.ended = submitted; // So that key() gives what it gave.
    if (next != row.end())
        unpackDetails(next->toByteArray(), job);
    return job;
}

QString selection(PastJobDetail detail)
{
    return QString("SELECT %1%2 FROM past_jobs").arg(figureColumns, detail == PastJobDetail::Whole ? ", details" : "");
}

} // namespace

Result<> savePastJobs(Database &database, qint64 history, const QList<PastJob> &jobs)
{
    constexpr int columnCount = 20;
    const QString replace = QString("REPLACE INTO past_jobs (history, %1, details) ").arg(figureColumns);
    const QString values = QString("?,").repeated(columnCount).chopped(1);
    const auto save = [&](bool areFinal, const QString &statement) {
        return database.executeForEach(statement, jobs.size(), [&](qsizetype index) {
            const PastJob &job = jobs[index];
            if (job.isFinal != areFinal)
                return Database::Row();
            return areFinal ? rowOf(history, job) : rowOf(history, job) + keyOf(history, job.key());
        });
    };
    return save(true, replace + "VALUES (" + values + ')').and_then([&] {
        return save(false, replace + QString("SELECT %1 WHERE NOT EXISTS (SELECT 1 FROM past_jobs%2 AND flags & %3)")
                                         .arg(values, ofOneRun)
                                         .arg(Final));
    });
}

Result<> markUnfinishedUnknown(Database &database, qint64 history)
{
    return database.execute(
        "UPDATE past_jobs SET state = ? WHERE history = ? AND state IN (?, ?)",
        {jobStateName(JobState::Unknown), history, jobStateName(JobState::Running), jobStateName(JobState::Suspended)});
}

Result<qint64> countPastJobs(Database &database, qint64 history)
{
    return database.selectValue<qint64>("SELECT count(*) FROM past_jobs WHERE history = ?", {history});
}

Result<> forEachPastJob(Database &database, qint64 history, PastJobDetail detail,
                        const std::function<void(const PastJob &)> &use)
{
    return database.forEachRow(selection(detail) + " WHERE history = ? ORDER BY submitted, job_id", {history},
                               [&use](const Database::Row &row) { use(jobOf(row)); });
}

Result<std::optional<PastJob>> loadPastJob(Database &database, qint64 history, const RunKey &run)
{
    std::optional<PastJob> job;
    QList<MemorySample> soundSamples;
    bool seemsDoubled = false;
    const auto addSample = [&](const Database::Row &row) {
        const MemorySample &sample = job->samples.emplaceBack(
            MemorySample{fromEpoch(row[0].toLongLong()), {numberIn(row[1]), numberIn(row[2])}});
        if (!row[3].toBool())
            soundSamples.append(sample);
        else if (!job->peakMemoryMiB || sample.use.residentMiB > *job->peakMemoryMiB + *job->peakMemoryMiB / 10)
            seemsDoubled = true;
    };
    return database
        .forEachRow(selection(PastJobDetail::Whole) + ofOneRun, keyOf(history, run),
                    [&job](const Database::Row &row) { job = jobOf(row); })
        .and_then([&] {
            const QString statement =
                QString("SELECT time, resident_mib, virtual_mib, may_be_doubled FROM memory_samples%1 ORDER BY time")
                    .arg(ofOneRun);
            return job ? database.forEachRow(statement, keyOf(history, run), addSample) : Result<>();
        })
        .map([&] {
            if (seemsDoubled)
                job->samples = soundSamples;
            return job;
        });
}

Result<> restorePeaksFromSteps(Database &database)
{
    QMap<qint64, QList<PastJob>> restored;
    const auto restoreOne = [&restored](const Database::Row &row) {
        PastJob job = jobOf(row);
        if (job.peakField != "samples")
            return;
        job.peakMemoryMiB.reset();
        for (const StepPeak &step : std::as_const(job.steps))
            job.peakMemoryMiB = std::max(job.peakMemoryMiB, step.peak.residentMiB);
        job.peakField = job.peakMemoryMiB ? "steps" : "";
        // Numbered steps may have run side by side, and their times are not stored.
        const auto isNumbered = [](const StepPeak &step) { return step.id.isEmpty() || !step.id.front().isLetter(); };
        if (std::ranges::count_if(job.steps, isNumbered) > 1)
            job.peakDoubt = PeakDoubt::UntimedSteps;
        else if (!job.peakMemoryMiB)
            job.peakDoubt = PeakDoubt::None;
        restored[row.last().toLongLong()].append(job);
    };
    Result<> done =
        database.forEachRow(QString("SELECT %1, details, history FROM past_jobs WHERE (history, submitted, job_id) IN "
                                    "(SELECT history, submitted, job_id FROM memory_samples WHERE may_be_doubled)")
                                .arg(figureColumns),
                            {}, restoreOne);
    for (auto each = restored.cbegin(); done && each != restored.cend(); ++each)
        done = savePastJobs(database, each.key(), each.value());
    return done;
}

Result<> saveSamples(Database &database, qint64 history, const RunKey &run, const QList<MemorySample> &samples)
{
    return database.executeForEach(
        "REPLACE INTO memory_samples VALUES (?, ?, ?, ?, ?, ?, 0)", samples.size(), [&](qsizetype index) {
            const auto &[time, use] = samples[index];
            return keyOf(history, run) + Database::Row{toEpoch(time), stored(use.residentMiB), stored(use.virtualMiB)};
        });
}

Result<std::optional<qint64>> largestSampleMiB(Database &database, qint64 history, const RunKey &run)
{
    const QString statement =
        QString("SELECT max(resident_mib) FROM memory_samples%1 AND NOT may_be_doubled").arg(ofOneRun);
    return database.selectValue<QVariant>(statement, keyOf(history, run)).map(numberIn);
}

} // namespace slipway
