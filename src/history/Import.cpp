#include "history/Import.h"

#include "backend/SavedBackend.h"
#include "core/Files.h"
#include "core/Tr.h"
#include "history/Recording.h"
#include "schedulers/SavedOutput.h"
#include "store/PastJobs.h"
#include "workload/HistoryFile.h"

#include <QDir>
#include <QTemporaryFile>

#include <future>
#include <semaphore>

namespace slipway {
namespace {

QFileInfoList filesAt(const QString &path)
{
    return QFileInfo(path).isDir() ? QDir(path).entryInfoList(QDir::Files, QDir::Name) : QFileInfoList{QFileInfo(path)};
}

bool isPipe(const QString &path)
{
    const QFileInfo file(path);
    return file.exists() && !file.isFile() && !file.isDir();
}

QString stampOf(const QFileInfoList &files)
{
    QStringList stamps;
    for (const QFileInfo &file : files)
        stamps.append(QString("%1@%2").arg(file.size()).arg(file.lastModified().toMSecsSinceEpoch()));
    return stamps.join(' ');
}

Result<> readSaved(const QString &path, const PastJobSink &sink, QStringList &warnings)
{
    QFileInfoList files = filesAt(path);
    files.removeIf([](const QFileInfo &file) { return !isHistoryFile(file.filePath()); });
    if (files.isEmpty()) {
        SkippedRecords unused;
        const auto backend = SavedBackend::open(path);
        // A complaint about a file as a whole starts with its path. Those are left to the reader of accounting, whose
        // limits and formats are the ones that apply here.
        if (!backend)
            return QFileInfo(path).isDir() || !backend.error().message.startsWith(path)
                       ? fail(backend.error())
                       : readHistoryFile(path, sink, unused);
        const SnapshotPtr snapshot = (*backend)->pollCluster().value();
        warnings += snapshot->warnings;
        QList<PastJob> jobs = (*backend)->pastJobs({}).value_or(watchedJobs(*snapshot));
        if (jobs.isEmpty())
            return fail(ErrorKind::BadInput,
                        Tr::tr("%1 is a scheduler's output, but lists no job that has started.").arg(path),
                        warnings.value(0));
        return sink(std::move(jobs));
    }
    for (const QFileInfo &file : std::as_const(files)) {
        SkippedRecords skipped;
        if (Result<> read = readHistoryFile(file.filePath(), sink, skipped); !read)
            return read;
        for (const auto &[cause, count] : skipped.byCause().asKeyValueRange())
            warnings.append(Tr::tr("Rows of %1 that were skipped: %L2, the first at line %3 (%4)")
                                .arg(file.fileName())
                                .arg(count.records)
                                .arg(QString::number(count.firstLine), cause));
    }
    return {};
}

/// A file is recognised before it is read, and a pipe can be read only once.
Result<> readSavedOrPipe(const QString &path, const PastJobSink &sink, QStringList &warnings)
{
    if (!isPipe(path))
        return readSaved(path, sink, warnings);
    QTemporaryFile copy(QDir::temp().filePath("pipe"));
    if (!copy.open())
        return fail(ErrorKind::Refused, Tr::tr("Cannot write %1: %2").arg(copy.fileTemplate(), copy.errorString()));
    return readFile(path, maxSavedBytes)
        .and_then([&](const QByteArray &bytes) { return writeFile(copy.fileName(), bytes); })
        .and_then([&] { return readSaved(copy.fileName(), sink, warnings); });
}

/// Reads on a second thread, one batch ahead of `store`, which runs on this one.
Result<> readAhead(const QString &path, const PastJobSink &store, QStringList &warnings)
{
    std::binary_semaphore isEmpty(1);
    std::binary_semaphore isFull(0);
    std::optional<QList<PastJob>> handed;
    Result<> stored;
    std::atomic<bool> hasFailed = false;
    const auto hand = [&](std::optional<QList<PastJob>> jobs) {
        isEmpty.acquire();
        handed = std::move(jobs);
        isFull.release();
    };
    auto reading = std::async(std::launch::async, [&] {
        const auto atEnd = qScopeGuard([&hand] { hand({}); });
        return readSavedOrPipe(
            path,
            [&](QList<PastJob> &&jobs) -> Result<> {
                hand(std::move(jobs));
                return hasFailed ? fail(Error()) : Result<>();
            },
            warnings);
    });
    for (;;) {
        isFull.acquire();
        std::optional<QList<PastJob>> jobs = std::exchange(handed, {});
        isEmpty.release();
        if (!jobs)
            return stored.and_then([&reading] { return reading.get(); });
        stored = stored.and_then([&] { return store(std::move(*jobs)); });
        hasFailed = !stored;
    }
}

} // namespace

Result<ImportReport> importHistory(Database &database, const ClusterSource &saved, const ImportProgress &progress)
{
    ImportReport report;
    const auto counted = [&](qint64 history) {
        return countPastJobs(database, history).map([&report](qint64 jobs) {
            return ImportReport{jobs, report.warnings};
        });
    };
    const QString stamp = stampOf(filesAt(saved.path));
    if (const auto earlier = findHistory(database, saved.key()).value_or(std::nullopt);
        earlier && earlier->fileStamp == stamp && !isPipe(saved.path))
        return counted(earlier->id);

    // Each batch is a transaction, so that other writers get their turn. One that was killed has left its jobs here.
    const QString unfinished = "importing:" + saved.key();
    const auto discard = [&] { return database.transaction([&] { return removeHistory(database, unfinished); }); };
    const Result<StoredHistory> history = discard().and_then([&] { return openHistory(database, unfinished, {}); });
    if (!history)
        return fail(history.error());
    const auto whileOwn = [&](const std::function<Result<>()> &work) {
        return database.transaction([&] {
            return findHistory(database, unfinished)
                .and_then([&](const std::optional<StoredHistory> &present) -> Result<> {
                    if (!present || present->id != history->id)
                        return fail(ErrorKind::OutcomeUnknown,
                                    Tr::tr("Another Slipway has taken over the import of %1.").arg(saved.path));
                    return work();
                });
        });
    };
    const auto store = [&](QList<PastJob> &&jobs) -> Result<> {
        report.jobs += jobs.size();
        if (progress && !progress(report.jobs))
            return fail(ErrorKind::Cancelled, Tr::tr("The import was cancelled."));
        return whileOwn([&] { return savePastJobs(database, history->id, jobs); });
    };
    const Result<> done = readAhead(saved.path, store, report.warnings).and_then([&] {
        return whileOwn([&] {
            return removeHistory(database, saved.key()).and_then([&] {
                return updateHistory(database, {history->id, saved.key(), saved.name, {}, stamp});
            });
        });
    });
    if (!done)
        std::ignore = whileOwn([&] { return removeHistory(database, unfinished); });
    return done.and_then([&] { return counted(history->id); });
}

} // namespace slipway
