#include "schedulers/slurm/SlurmDialect.h"

#include "core/Tr.h"
#include "schedulers/slurm/Inspect.h"
#include "schedulers/slurm/RequestOptions.h"

#include <QRegularExpression>

namespace slipway::slurm {
namespace {

Result<QStringList> quotedOptions(const JobRequest &request)
{
    return writableOptionsOf(request).map([](const QList<Option> &options) {
        QStringList quoted;
        std::ranges::transform(options, std::back_inserter(quoted), quoteOption);
        return quoted;
    });
}

/// All but its options.
JobRequest bodyOf(const QString &script, const Header &header)
{
    JobRequest request;
    if (script.startsWith("#!"))
        request.interpreter = script.left(script.indexOf('\n')).sliced(2).trimmed();
    request.commands = script.sliced(header.end);
    if (request.commands.startsWith('\n'))
        request.commands.remove(0, 1);
    return request;
}

} // namespace

QStringList SlurmDialect::dropUnsupported(JobRequest &request) const
{
    static const QRegularExpression jobId(R"(\A(\d+(_\d+)?)?\z)");
    QStringList losses;
    request.parallelEnvironment.clear();
    request.dependencies.removeIf([&losses](const Dependency &dependency) {
        if (!dependency.jobId.contains(jobId))
            losses.append(Tr::tr("A dependency needs a job id, and \"%1\" is not one.").arg(dependency.jobId));
        return !dependency.jobId.contains(jobId);
    });
    return losses;
}

Result<QString> SlurmDialect::write(const JobRequest &request) const
{
    Result<QStringList> options = quotedOptions(request);
    if (!options)
        return fail(options.error());
    if (!request.interpreter.startsWith('/') || hasControlCharacter(request.interpreter))
        return fail(ErrorKind::BadInput, Tr::tr("The shell must be a full path on one line, such as /bin/bash."));

    QString commands = QString(request.commands).replace("\r\n", "\n").replace('\r', '\n');
    if (hasForeignDirectives(commands) && !options->contains("--ignore-pbs"))
        options->append("--ignore-pbs");
    static const QRegularExpression leadingDirective(R"(\A(?:[ \t]*+(?:#.*+)?\n)*?#(SBATCH|SLURM))");
    if (commands.contains(leadingDirective))
        commands.prepend(": # Directives end here.\n");

    QString script = "#!" + request.interpreter + '\n';
    for (const QString &option : std::as_const(*options))
        script += directivePrefix.toString() + ' ' + option + '\n';
    return script + '\n' + commands + (commands.endsWith('\n') || commands.isEmpty() ? "" : "\n");
}

Result<JobRequest> SlurmDialect::read(const QString &script) const
{
    if (!script.startsWith("#!"))
        return fail(
            lineError(1, Tr::tr("A job script must start with #! and the path of a shell, such as #!/bin/bash.")));
    const Header header(script);
    if (!header.faults.isEmpty())
        return fail(lineError(header.faults.first().line, header.faults.first().message));

    JobRequest request = bodyOf(script, header);
    for (const Option &option : header.options) {
        if (const Result<> applied = applyOption(option, request); !applied)
            return fail(lineError(header.lineOf(option), applied.error().message));
    }
    return request;
}

ScriptReading SlurmDialect::inspect(const QString &script) const
{
    return inspectIn({}, script);
}

ScriptReading SlurmDialect::inspectIn(const SubmitEnvironment &environment, const QString &script) const
{
    const Header header(script);
    ScriptReading reading{bodyOf(script, header)};
    inspectOptions(header, *this, environment.extraOptions, reading);
    inspectEffect(header, environment.variables, reading);
    inspectLines(script, header, *this, reading);
    for (const Option &option : header.options) {
        if (option.name == u"clusters" || option.name == u"cluster")
            reading.clusters = option.value.value_or(QString()).toLower().split(',', Qt::SkipEmptyParts);
    }
    return reading;
}

Result<InteractiveCommand> SlurmDialect::interactiveCommand(const JobRequest &request, bool needsDisplay) const
{
    return optionsOf(request).map([needsDisplay](const QList<Option> &options) {
        QStringList words{"srun", "--pty"};
        if (needsDisplay)
            words.append("--x11");
        for (const Option &option : options)
            words.append(option.text());
        return InteractiveCommand{words};
    });
}

Advice SlurmDialect::adviseOn(const QString &refusal) const
{
    using enum RequestField;
    const QList<std::pair<const char *, Advice>> known{
        {"unrecognized option", {None, Tr::tr("Check the option's spelling.")}},
        {"Memory specification", {Memory, Tr::tr("Ask for less memory, or choose a partition with larger nodes.")}},
        {"CPU count", {Cpus, Tr::tr("Ask for fewer cores, or choose a partition with larger nodes.")}},
        {"More processors requested", {Cpus, Tr::tr("Ask for fewer cores, or choose a partition with larger nodes.")}},
        {"Node count", {Nodes, Tr::tr("Ask for a number of nodes that the partition allows.")}},
        {"time limit is invalid", {Time, Tr::tr("Ask for less time, or choose a partition that allows more.")}},
        {"--time", {Time, Tr::tr("Write the time as hours:minutes:seconds or days-hours.")}},
        {"gres", {Gpus, Tr::tr("Choose a GPU model and a number that the partition's nodes have.")}},
        {"Invalid qos", {Qos, Tr::tr("Choose a QOS that your account may use in this partition.")}},
        {"reservation", {Reservation, Tr::tr("Choose a reservation that exists and that you may use.")}},
        {"license", {Licences, Tr::tr("Ask only for licences that the cluster has, and for no more than it has.")}},
        {"Invalid account", {Account, Tr::tr("Choose one of your accounts that may use this partition.")}},
        {"partition", {Partition, Tr::tr("Choose a partition that exists and that you may use.")}},
        {"QOS",
         {Account,
          Tr::tr("The job exceeds a limit of your account. Ask for less, or wait for your other jobs to end.")}},
        {"feature", {Constraint, Tr::tr("Name only features that the nodes have.")}},
        {"node name", {Hosts, Tr::tr("Name only nodes that exist.")}},
        {"array", {Array, Tr::tr("Write the array as first-last, within the largest index that the cluster allows.")}},
        {"dependency", {Dependencies, Tr::tr("Depend only on jobs that the scheduler still knows.")}},
        {"node configuration",
         {Partition, Tr::tr("No node of this partition has that many cores, GPUs and that much memory together. "
                            "Ask for less, or choose another partition.")}},
    };
    for (const auto &[words, advice] : known) {
        if (refusal.contains(QLatin1String(words), Qt::CaseInsensitive))
            return advice;
    }
    return {None, Tr::tr("No job was queued. Change the request and submit it again.")};
}

bool hasForeignDirectives(const QString &script)
{
    static const QRegularExpression directive(R"(^#(PBS|BSUB)\b)", QRegularExpression::MultilineOption);
    return script.contains(directive);
}

QString optionIn(const QString &script, const QString &name)
{
    QString value;
    for (const Option &option : Header(script).options) {
        if (option.name == name)
            value = option.value.value_or(QString());
    }
    return value;
}

Result<QString> optionLine(const JobRequest &request)
{
    return quotedOptions(request).map([](const QStringList &options) { return options.join(' '); });
}

} // namespace slipway::slurm
