#pragma once

#include "schedulers/ScriptDialect.h"
#include "schedulers/qsub/OptionReader.h"

namespace slipway::qsub {

inline constexpr auto commandNames = "qsub|qstat|qdel|qalter|qrsh|pbsdsh|pbsnodes";

/// Reads, writes and edits scripts, given what a scheduler's own options mean.
class QsubDialect : public ScriptDialect
{
public:
    [[nodiscard]] Result<QString> write(const JobRequest &request) const override;
    [[nodiscard]] Result<JobRequest> read(const QString &script) const override;
    [[nodiscard]] ScriptReading inspect(const QString &script) const override;
    [[nodiscard]] Result<QString> edit(const QString &script, const JobRequest &wanted) const override;
    [[nodiscard]] Advice adviseOn(const QString &refusal) const override;
    ExportedEnvironment takeEnvironment(QStringList &otherOptions) const override;
    [[nodiscard]] QStringList optionsFor(const ExportedEnvironment &environment) const override;

    [[nodiscard]] virtual const Syntax &syntax() const = 0;
    [[nodiscard]] virtual bool refusesTrailingComments() const { return false; }

protected:
    /// The options that all three share have been taken, but for those of the output.
    virtual void readOwnOptions(OptionReader &reader, JobRequest &request) const = 0;
    /// The request has been through dropUnsupported().
    [[nodiscard]] virtual QList<Option> ownOptionsOf(const JobRequest &request) const = 0;
    /// Between JobRequest's symbols in an output path, and the scheduler's.
    [[nodiscard]] virtual QString readLogPath(QString path, bool isArray) const = 0;
    [[nodiscard]] virtual QString writeLogPath(QString path) const = 0;
    /// For a scheduler that has no directive for the folder.
    [[nodiscard]] virtual QString withStartFolder(const QString &script, const QString & /*folder*/) const
    {
        return script;
    }

    /// The request's resources as a command's words, for an interactive job.
    [[nodiscard]] Result<QStringList> resourceWords(const JobRequest &request) const;

private:
    struct Reading
    {
        Directives directives;
        JobRequest request;
        QStringList approximations;
    };

    [[nodiscard]] Reading readAll(const QString &script) const;
    [[nodiscard]] QList<Option> optionsOf(const JobRequest &fitted) const;
    /// Refuses what cannot be written, unless it is among `tolerated`.
    [[nodiscard]] Result<JobRequest> fitted(JobRequest request, const QStringList &tolerated = {}) const;
};

/// Finds directives that qsub will not read, and other schedulers' directives and variables.
void inspectLines(const QString &script, const Directives &directives, const QsubDialect &dialect,
                  ScriptReading &reading);

} // namespace slipway::qsub
