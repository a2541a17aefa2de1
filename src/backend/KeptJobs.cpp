#include "backend/KeptJobs.h"

#include "backend/JobJson.h"
#include "core/Files.h"
#include "core/JsonFields.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>
#include <QLockFile>

namespace slipway {

static void describe(LogPaths &paths, const auto &field)
{
    field("output", paths.output);
    field("error", paths.error);
}

static void describe(KeptJob &job, const auto &field)
{
    field("id", job.id);
    field("name", job.name);
    field("submit", job.submitted);
    field("folder", job.folder);
    field("logs", job.logs);
    field("origin", job.origin);
    field("results_fetched", job.wereResultsFetched);
    field("sent", job.sent);
    field("tasks", job.tasks);
}

namespace {

using namespace std::chrono_literals;

constexpr qint64 maxFileBytes = 256 << 20;
constexpr QLatin1String rawIdsKey("raw_ids");

template <typename T>
QJsonObject versioned(const T &value)
{
    QJsonObject object = toJson(value).toObject();
    object["version"] = KeptJobs::formatVersion;
    return object;
}

QJsonObject readObject(const QString &path)
{
    return QJsonDocument::fromJson(readFile(path, maxFileBytes).value_or(QByteArray())).object();
}

template <typename T>
std::optional<T> valueIn(const QJsonObject &object)
{
    T value;
    return object["version"] == KeptJobs::formatVersion && !readFields(object, value) ? std::optional(value)
                                                                                      : std::nullopt;
}

/// A snapshot's jobs have neither a folder nor a second number, which a log's name may need.
std::optional<KeptJob> readJob(const QString &path)
{
    const QDateTime storedAt = QFileInfo(path).lastModified();
    const QJsonObject object = readObject(path);
    const QJsonObject rawIds = object[rawIdsKey].toObject();
    std::optional<KeptJob> job = valueIn<KeptJob>(object);
    if (!job)
        return {};
    job->storedAt = storedAt;
    for (Job &task : job->tasks) {
        task.workDirectory = job->folder;
        task.extras.set(&JobExtras::rawId, rawIds[task.id].toString());
    }
    return job;
}

Result<> writeJob(const QString &path, const KeptJob &job)
{
    QVariantHash rawIds;
    for (const Job &task : job.tasks) {
        if (!task.extras->rawId.isEmpty())
            rawIds.insert(task.id, task.extras->rawId);
    }
    QJsonObject object = versioned(job);
    object[rawIdsKey] = QJsonObject::fromVariantHash(rawIds);
    // Readers tell a change by the time, which the disk may count too coarsely.
    const QDateTime before = QFileInfo(path).lastModified();
    return writePrivateFile(path, QJsonDocument(object).toJson(QJsonDocument::Compact)).map([&] {
        if (QFile file(path);
            before.isValid() && QFileInfo(path).lastModified() <= before && file.open(QFile::ReadOnly))
            file.setFileTime(before.addSecs(1), QFile::FileModificationTime);
    });
}

QString fileNameOf(const QString &id)
{
    return QString::fromLatin1(JobId(id).number().toUtf8().toPercentEncoding());
}

} // namespace

/// Slurm gives a job that is requeued a later time of submission.
bool KeptJob::isAbout(const Job &job) const
{
    return tasks.isEmpty() || !job.submitted ||
           (*job.submitted >= submitted - 1min && (job.name == name || *job.submitted <= submitted + 1min));
}

bool KeptJob::hasEnded() const
{
    return !tasks.isEmpty() && std::ranges::none_of(tasks, isActive, &Job::state);
}

QList<Job> KeptJob::tasksWith(const QList<Job> &listed) const
{
    if (listed.isEmpty())
        return tasks;
    QMap<std::pair<qsizetype, QString>, Job> byId;
    for (const Job &task : tasks) {
        // A row of waiting tasks has another id whenever one of them starts.
        if (!isWaiting(task.state))
            byId.insert({task.id.size(), task.id}, task);
    }
    for (const Job &task : listed) {
        Job &row = byId[{task.id.size(), task.id}];
        if (task.state == JobState::Unknown && !row.id.isEmpty() && !isActive(row.state))
            continue;
        const QString rawId = task.extras->rawId.isEmpty() ? row.extras->rawId : task.extras->rawId;
        row = task;
        row.extras.set(&JobExtras::rawId, rawId);
    }
    return byId.values();
}

KeptJobs::KeptJobs(const QString &dataFolder, const QString &clusterKey)
{
    constexpr qsizetype digits = 16;
    const QByteArray hash = QCryptographicHash::hash(clusterKey.toUtf8(), QCryptographicHash::Sha256).toHex();
    if (!dataFolder.isEmpty())
        m_folder = dataFolder + "/jobs/" + QString::fromLatin1(hash.first(digits));
}

QString KeptJobs::fileOf(const QString &jobId, const char *suffix) const
{
    return isNull() ? QString() : m_folder + '/' + fileNameOf(jobId) + suffix;
}

QString KeptJobs::pathFor(const QString &name) const
{
    if (isNull())
        return {};
    makePrivateFolder(QFileInfo(m_folder).path());
    makePrivateFolder(m_folder);
    return m_folder + '/' + name;
}

Result<> KeptJobs::locked(const std::function<Result<>()> &work) const
{
    if (isNull())
        return {};
    // Where there can be no lock, the work itself finds out what is wrong with the disk.
    QLockFile lock(pathFor("lock"));
    lock.lock();
    return work();
}

std::optional<KeptJob> KeptJobs::find(const QString &jobId) const
{
    return isNull() ? std::nullopt : readJob(fileOf(jobId, ".json"));
}

std::optional<KeptJob> KeptJobs::find(const Job &job) const
{
    const std::optional<KeptJob> kept = find(job.id);
    return kept && kept->isAbout(job) ? kept : std::nullopt;
}

std::optional<QByteArray> KeptJobs::script(const QString &jobId) const
{
    const Result<QByteArray> bytes = isNull() ? QByteArray() : readFile(fileOf(jobId, ".sh"), maxFileBytes);
    return bytes && !bytes->isEmpty() ? std::optional(*bytes) : std::nullopt;
}

QDateTime KeptJobs::storedAt(const QString &jobId) const
{
    return QFileInfo(fileOf(jobId, ".json")).lastModified();
}

/// A poll lists a job for a day after its end, and an id is not used again so soon.
bool KeptJobs::wasRemoved(const QString &jobId) const
{
    constexpr int longestJobDays = 90;
    const QFileInfo mark(fileOf(jobId, ".removed"));
    return mark.exists() && mark.lastModified().addDays(longestJobDays) > QDateTime::currentDateTime();
}

QStringList KeptJobs::latest(qsizetype count) const
{
    QStringList numbers;
    for (const QFileInfo &file :
         isNull() ? QFileInfoList() : QDir(m_folder).entryInfoList({"*.json"}, QDir::Files, QDir::Time).mid(0, count))
        numbers.append(QString::fromUtf8(QByteArray::fromPercentEncoding(file.completeBaseName().toLatin1())));
    return numbers;
}

std::optional<Pipeline> KeptJobs::pipeline(const QString &id) const
{
    const auto found = isNull() ? std::nullopt : valueIn<Pipeline>(readObject(fileOf(id, ".pipeline")));
    return found && found->isSound() ? found : std::nullopt;
}

Result<> KeptJobs::prepare(const QString &tag, const KeptJob &job, const QByteArray &script) const
{
    return locked([&] {
        return writePrivateFile(fileOf(tag, ".sh"), script).and_then([&] {
            return writeJob(fileOf(tag, ".sent"), job);
        });
    });
}

/// What is kept of an earlier job with the same id stays on the disk, under another name.
void KeptJobs::setAside(const QString &jobId) const
{
    const QString mark = '~' + QString::number(QDateTime::currentMSecsSinceEpoch());
    for (const char *suffix : {".json", ".sh"})
        QFile::rename(fileOf(jobId, suffix), fileOf(jobId, suffix) + mark);
    QFile::remove(fileOf(jobId, ".removed"));
}

Result<> KeptJobs::confirm(const QString &tag, const QString &jobId) const
{
    return locked([&]() -> Result<> {
        std::optional<KeptJob> job = readJob(fileOf(tag, ".sent"));
        if (!job)
            return {};
        job->id = jobId;
        Pipeline &pipeline = job->origin.pipeline;
        Result<> done;
        if (job->origin.step < pipeline.steps.size()) {
            pipeline.noteSubmitted(job->origin.step, jobId);
            done = writePrivateFile(fileOf(pipeline.id, ".pipeline"), QJsonDocument(versioned(pipeline)).toJson());
            pipeline.steps.clear();
        }
        setAside(jobId);
        QFile::rename(fileOf(tag, ".sh"), fileOf(jobId, ".sh"));
        return writeJob(fileOf(jobId, ".json"), *job).and_then([&] {
            discard(tag);
            return done;
        });
    });
}

void KeptJobs::discard(const QString &tag) const
{
    for (const char *suffix : {".sent", ".sh"}) {
        if (!isNull())
            QFile::remove(fileOf(tag, suffix));
    }
}

Result<> KeptJobs::add(const KeptJob &job, const std::optional<QByteArray> &script) const
{
    return locked([&]() -> Result<> {
        if (find(job.tasks.value(0)))
            return {};
        setAside(job.id);
        return (script ? writePrivateFile(fileOf(job.id, ".sh"), *script) : Result<>()).and_then([&] {
            return writeJob(fileOf(job.id, ".json"), job);
        });
    });
}

Result<> KeptJobs::change(const QString &jobId, const std::function<void(KeptJob &)> &change) const
{
    return locked([&]() -> Result<> {
        std::optional<KeptJob> job = find(jobId);
        if (job)
            change(*job);
        return job ? writeJob(fileOf(jobId, ".json"), *job) : Result<>();
    });
}

Result<> KeptJobs::remove(const QString &jobId) const
{
    return locked([&]() -> Result<> {
        QString pipeline = find(jobId).value_or(KeptJob()).origin.pipeline.id;
        for (const Pipeline::Step &step : this->pipeline(pipeline).value_or(Pipeline()).steps) {
            if (fileNameOf(step.jobId) != fileNameOf(jobId) && find(step.jobId))
                pipeline.clear();
        }
        for (const QFileInfo &found : QDir(m_folder).entryInfoList(
                 {fileNameOf(jobId) + ".*", fileNameOf(pipeline) + ".pipeline"}, QDir::Files)) {
            if (QFile file(found.filePath()); !file.remove())
                return fail(ErrorKind::Refused, Tr::tr("%1: %2").arg(file.fileName(), file.errorString()));
        }
        return writePrivateFile(fileOf(jobId, ".removed"), {});
    });
}

} // namespace slipway
