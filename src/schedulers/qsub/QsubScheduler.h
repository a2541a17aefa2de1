#pragma once

#include "schedulers/Batch.h"
#include "schedulers/Scheduler.h"

namespace slipway::qsub {

/// Times are printed by the commands themselves, in whatever zone and language they are told.
inline constexpr auto preamble = "export TZ=UTC LC_ALL=C; me=$(id -un)\n";

/// What Slipway keeps in the user's home of each job that it submits, since these schedulers forget it.
struct JobNote
{
    QString name;
    QString submitFolder;
    QByteArray script;
};

class QsubScheduler : public Scheduler
{
public:
    [[nodiscard]] Query<QString> submit(const JobScript &script, const QString &tag) const override;
    [[nodiscard]] Query<std::optional<QString>> findByTag(const QString &tag, Seconds age) const override;
    [[nodiscard]] Query<std::optional<QByteArray>> fetchScript(const QString &jobId) const override;
    [[nodiscard]] Query<QList<GpuReading>> measureGpus(const QString &jobId) const override;
    [[nodiscard]] QMap<Ability, QString> lacks() const override;

protected:
    /// Whether output, and the folder of submission, are where qsub runs whatever the script says.
    [[nodiscard]] virtual bool submitsFromJobFolder() const { return false; }
    /// The options that mark the job with the tag, and make qsub print only its id.
    [[nodiscard]] virtual QStringList submitOptions(const QString &script, const QString &tag) const = 0;
    /// Prints the id of the user's job with the tag, if the scheduler lists one.
    [[nodiscard]] virtual QByteArray findInQueue(const QString &tag) const = 0;

    /// Adds the sections "home" and "kept".
    void askForJobNote(Batch &batch, const QString &jobId) const;
    static std::optional<JobNote> readJobNote(QByteArrayView bytes);
    /// Runs each command, whatever becomes of the others.
    static Query<void> controlQuery(const QByteArrayList &commands);
    /// They limit how many tasks an array has, but not its indices.
    static void allowAnyArrayIndex(SchedulingConfig &config);
    /// Adds the sections that readWhoAndWhen() reads.
    static void askWhoAndWhen(Batch &batch);
    [[nodiscard]] Snapshot readWhoAndWhen(const QHash<QByteArray, Batch::Section> &sections) const;
    [[nodiscard]] tl::unexpected<Error> noAnswer(const CommandOutput &output) const;
    [[nodiscard]] tl::unexpected<Error> unknownJob(const QString &jobId) const;

private:
    [[nodiscard]] QByteArray keptFolder() const;
};

} // namespace slipway::qsub
