#pragma once

#include "core/Finding.h"
#include "core/Result.h"
#include "core/SitePolicy.h"
#include "core/Tr.h"
#include "schedulers/Traits.h"

#include <QMap>
#include <QRegularExpression>

namespace slipway {

/// All that can be made of a script, however faulty.
struct ScriptReading
{
    JobRequest request;            ///< Without the options that cannot be read.
    QMap<RequestField, int> lines; ///< Of the directives that count, from 1.
    QList<Finding> findings;
    QStringList approximations;           ///< What the directives say and the request holds only roughly.
    QStringList clusters;                 ///< Those that it asks for by name, at a site with several.
    std::optional<JobRequest> overridden; ///< The request as the environment changes it, if it does.
    QStringList unchecked;                ///< What bears on whether it can run, and the request does not hold.
    bool isReshaped = false;              ///< Through one of those, the request's sizes may not be the job's.
    bool mayShareNodes = false;           ///< Its nodes are chunks, of which the scheduler may put several on one host.

    /// What the scheduler is asked for.
    [[nodiscard]] const JobRequest &asked() const { return overridden ? *overridden : request; }
    /// Whether the job may go to a cluster other than the one of that name.
    [[nodiscard]] bool mayGoElsewhere(const QString &ownCluster) const
    {
        return !clusters.isEmpty() && clusters != QStringList{ownCluster.toLower()};
    }
    [[nodiscard]] int lineOf(RequestField field) const { return lines.value(field, 1); }
};

/// The command that runs a program in an allocation, on the caller's terminal. The program's words go after it.
struct InteractiveCommand
{
    QStringList words;
    bool takesOnlyAPath = false; ///< It would split or drop the program's arguments.
};

/// What a script asks to have in the job's environment.
struct ExportedEnvironment
{
    bool isWhole = false;
    QStringList assignments; ///< As "NAME=value", or "NAME" for its present value.
};

inline Error lineError(int line, const QString &message)
{
    return {ErrorKind::BadInput, Tr::tr("Line %1: %2").arg(QString::number(line), message)};
}

/// One scheduler's job script language. Stateless, so any thread may use it.
class ScriptDialect
{
public:
    virtual ~ScriptDialect() = default;

    [[nodiscard]] virtual const SchedulerTraits &traits() const = 0;
    /// Decides between schedulers that have the same directives. The highest takes the script, and the cluster's own
    /// gets one more.
    [[nodiscard]] virtual double affinityTo(const QString & /*script*/) const { return 0; }

    /// Turns the request into the nearest one that the directives can hold, and says what was given up for that.
    virtual QStringList dropUnsupported(JobRequest &request) const = 0;
    /// No text of the request becomes a further directive; a value that cannot be written safely is refused.
    [[nodiscard]] virtual Result<QString> write(const JobRequest &request) const = 0;
    /// Reads a script as the scheduler would, and refuses what it would refuse.
    [[nodiscard]] virtual Result<JobRequest> read(const QString &script) const = 0;
    /// Reads on past every fault. Finds what is wrong with the directives, and with the use of the scheduler's
    /// variables.
    [[nodiscard]] virtual ScriptReading inspect(const QString &script) const = 0;
    /// The same, as the submit command would read it in that environment.
    [[nodiscard]] virtual ScriptReading inspectIn(const SubmitEnvironment & /*environment*/,
                                                  const QString &script) const
    {
        ScriptReading reading = inspect(script);
        reading.unchecked = reading.request.otherOptions.filter(QRegularExpression(R"(\A-l\b)"));
        return reading;
    }
    /// Makes the script ask for the request, touching only the directives that differ. Its commands stay as they are.
    [[nodiscard]] virtual Result<QString> edit(const QString &script, const JobRequest &wanted) const = 0;
    /// What the scheduler's refusal means for the user. Never empty.
    [[nodiscard]] virtual Advice adviseOn(const QString &refusal) const = 0;

    [[nodiscard]] virtual Result<InteractiveCommand> interactiveCommand(const JobRequest &request,
                                                                        bool needsDisplay) const = 0;

    /// Removes the options that pass variables on to the job.
    virtual ExportedEnvironment takeEnvironment(QStringList & /*otherOptions*/) const { return {}; }
    [[nodiscard]] virtual QStringList optionsFor(const ExportedEnvironment & /*environment*/) const { return {}; }
    /// Empty where a job with this request has none.
    [[nodiscard]] virtual QString variableFor(Meaning meaning, const JobRequest & /*request*/) const
    {
        return traits().variables[meaning].value(0);
    }
    [[nodiscard]] QString taskIndexVariable() const { return traits().variables[Meaning::TaskIndex].value(0); }
    /// Prints a count that no variable holds, in bash and in tcsh. It may use $JOB_CPUS_PER_TASK. Empty if none can.
    [[nodiscard]] virtual QString countCommand(Meaning /*meaning*/) const { return {}; }
    /// Prints a host for each task.
    [[nodiscard]] virtual QString hostListCommand(const JobRequest & /*request*/) const { return "hostname"; }
    [[nodiscard]] virtual bool spansNodes(const QString & /*parallelEnvironment*/) const { return false; }

    /// A fix that changes what the script asks for.
    [[nodiscard]] Fix changing(const QString &title, std::function<void(JobRequest &)> change) const
    {
        return {title, [this, change = std::move(change)](const QString &script) {
                    JobRequest wanted = inspect(script).request;
                    change(wanted);
                    return edit(script, wanted).value_or(script);
                }};
    }
};

} // namespace slipway
