#include "schedulers/gridengine/GridEngineDialect.h"

#include "core/HostList.h"
#include "core/Language.h"
#include "core/Shell.h"
#include "core/Tr.h"
#include "core/Units.h"
#include "schedulers/gridengine/Values.h"
#include "schedulers/qsub/Fitting.h"
#include "schedulers/qsub/Threads.h"
#include "schedulers/qsub/Values.h"

namespace slipway::gridengine {
namespace {

using qsub::Family;

void readSlots(qsub::OptionReader &reader, JobRequest &request)
{
    static const QRegularExpression syntax(R"(\A(\S+) (\d*)(-\d*)?\z)");
    const std::optional<QString> value = reader.take(Family::Shape, "-pe");
    if (!value)
        return;
    const QRegularExpressionMatch match = syntax.match(*value);
    const std::optional<int> slotCount = match.captured(2).isEmpty() ? 1 : qsub::parsePositive(match.captured(2));
    if (!match.hasMatch() || !slotCount) {
        reader.reject();
        return;
    }
    if (match.hasCaptured(3))
        reader.approximations.append(Tr::tr("Only the minimum number of slots in -pe %1 is kept.").arg(*value));
    request.parallelEnvironment = match.captured(1);
    const bool isSpread = spansNodes(request.parallelEnvironment);
    request.cpusPerTask = qsub::cpusPerTaskOf(*slotCount, qsub::takeThreads(reader), isSpread, request);
    request.tasks = *slotCount / *request.cpusPerTask;
    if (!isSpread)
        request.nodes = NodeCount();
}

void readTimes(qsub::OptionReader &reader, JobRequest &request)
{
    const auto parse = [](const QString &text) { return text.count(':') == 1 ? std::nullopt : qsub::parseTime(text); };
    request.timeLimit = reader.parsed(reader.takeResource(Family::Time, {"h_rt"}), parse);
    // At the soft limit the job gets SIGUSR1.
    if (const std::optional<Seconds> soft = reader.parsed(reader.takeResource(Family::Time, {"s_rt"}), parse)) {
        if (soft < request.timeLimit)
            request.earlyWarning = *request.timeLimit - *soft;
        else
            reader.giveBack();
    }
}

void readHosts(qsub::OptionReader &reader, JobRequest &request)
{
    static const QRegularExpression syntax(R"(\A(?:([\w.-]+)|!\(?([\w.|-]+)\)?)\z)");
    if (const std::optional<QString> hosts = reader.takeResource(Family::Hosts, {"h", "hostname"})) {
        const QRegularExpressionMatch match = syntax.match(*hosts);
        request.requiredHosts = match.captured(1);
        request.excludedHosts = match.captured(2).replace('|', ',');
        if (!match.hasMatch())
            reader.giveBack();
    }
}

void readArray(qsub::OptionReader &reader, JobRequest &request)
{
    request.array = reader.takeArray("-t", [](const QString &, const ArrayRequest &array) {
        return array.ranges.size() == 1 && array.ranges.first().first > 0 && !array.maxConcurrent;
    });
    if (request.array)
        request.array->maxConcurrent = reader.parsed(reader.take(Family::Array, "-tc"), qsub::parseCount);
}

/// A queue may ignore the #! line and run its own shell.
QString shellPathOf(const QString &interpreter)
{
    const QStringList words = interpreter.split(' ', Qt::SkipEmptyParts);
    if (!words.value(0).endsWith("/env"))
        return words.value(0);
    return (shellOf(interpreter) ? "/bin/" : "/usr/bin/") + words.value(1);
}

} // namespace

const qsub::Syntax &GridEngineDialect::syntax() const
{
    static const qsub::Syntax syntax{
        "#$", true, QString("-clear -cwd -h -hard -notify -soft -terse -V -verify").split(' '),
        QString(
            "-@ -a -A -ac -ar -b -binding -c -C -ckpt -dc -dl -e -hold_jid -hold_jid_ad -i -j -jc -js -jsv -l -m -M "
            "-masterq -N -now -o -p -P -pe -pty -q -r -R -S -sc -shell -sync -t -tc -v -w -wd "
            // Of Univa and Open Cluster Scheduler.
            "-adds -bamount -bfilter -bgio -binstance -bsort -bstart -bstop -bstrategy -btype -bunit -clearp -clears "
            "-dept "
            "-masterl -mbind -mods -par -petask -rdi -rou -scope -si -tcon -umask -xd")
            .split(' ')};
    return syntax;
}

void GridEngineDialect::readOwnOptions(qsub::OptionReader &reader, JobRequest &request) const
{
    readSlots(reader, request);
    if (const auto mib = reader.parsed(reader.takeResource(Family::Memory, memoryNames), parseSizeMiB); mib > 0)
        request.memory = {*mib, Per::Cpu};
    // A site may have made the resource a boolean.
    const auto parseGpus = [](const QString &text) {
        const qsizetype truth = QStringList{"false", "true"}.indexOf(text.isEmpty() ? "true" : text.toLower());
        return truth < 0 ? qsub::parseCount(text) : static_cast<int>(truth);
    };
    if (const auto count = reader.parsed(reader.takeResource(Family::Gpus, gpuNames), parseGpus); count > 0)
        request.gpus = {*count, {}, request.spreadsFreely() ? Per::Job : Per::Node};
    readTimes(reader, request);
    readHosts(reader, request);
    const std::optional<QString> exclusive = reader.takeResource(Family::Exclusive, {"exclusive", "excl"});
    request.exclusive = exclusive && !QStringList{"false", "0"}.contains(exclusive->toLower());
    request.constraint = reader.takeBooleanResources(Family::Constraint).join('&');
    readArray(reader, request);
    for (const QString &id :
         reader.take(Family::Dependencies, "-hold_jid").value_or(QString()).split(',', Qt::SkipEmptyParts))
        request.dependencies.append({Dependency::Kind::AfterAny, id});
    const bool startsHere = reader.take(Family::Folder, "-cwd").has_value();
    request.workDirectory = reader.take(Family::Folder, "-wd").value_or(startsHere ? QString() : homeFolder);
}

QList<qsub::Option> GridEngineDialect::ownOptionsOf(const JobRequest &request) const
{
    QList<qsub::Option> options;
    if (request.totalCpus() > 1 || !request.parallelEnvironment.isEmpty()) {
        const bool isSpread = request.spreadsFreely();
        const bool keepsItsName = !request.parallelEnvironment.isEmpty() &&
                                  (spansNodes(request.parallelEnvironment) == isSpread || request.totalCpus() == 1);
        const QString environment = keepsItsName ? request.parallelEnvironment : isSpread ? "mpi" : "smp";
        options.append({Family::Shape, "-pe", environment + ' ' + QString::number(request.totalCpus())});
        options += qsub::threadOptionsOf(request, isSpread);
    }
    const auto add = [&options](Family family, const QString &resource) { options.append({family, "-l", resource}); };
    if (request.memory)
        add(Family::Memory, "h_vmem=" + memoryLiteral(request.memory->mib));
    if (request.gpus)
        add(Family::Gpus, "gpu=" + QString::number(request.totalGpus()));
    if (request.timeLimit)
        add(Family::Time, "h_rt=" + qsub::timeLiteral(*request.timeLimit));
    if (request.earlyWarning)
        add(Family::Time, "s_rt=" + qsub::timeLiteral(*request.timeLimit - *request.earlyWarning));
    if (request.exclusive)
        add(Family::Exclusive, "exclusive=true");
    for (const QString &feature : request.constraint.split('&', Qt::SkipEmptyParts))
        add(Family::Constraint, feature);
    if (!request.requiredHosts.isEmpty())
        add(Family::Hosts, "h=" + request.requiredHosts);
    else if (!request.excludedHosts.isEmpty())
        add(Family::Hosts, "h=!(" + expandHostList(request.excludedHosts).value_or(QStringList()).join('|') + ')');

    if (request.array)
        options.append({Family::Array, "-t", qsub::rangeLiteral(request.array->ranges.first())});
    if (request.array && request.array->maxConcurrent)
        options.append({Family::Array, "-tc", QString::number(*request.array->maxConcurrent)});
    QStringList awaited;
    std::ranges::transform(request.dependencies, std::back_inserter(awaited), &Dependency::jobId);
    if (!awaited.isEmpty())
        options.append({Family::Dependencies, "-hold_jid", awaited.join(',')});
    if (request.workDirectory != homeFolder)
        options.append({Family::Folder, request.workDirectory.isEmpty() ? "-cwd" : "-wd", request.workDirectory});
    options.append({Family::Shell, "-S", shellPathOf(request.interpreter)});
    return options;
}

QStringList GridEngineDialect::dropUnsupported(JobRequest &request) const
{
    static const QRegularExpression unquotable(R"(['"#\\])");
    static const QRegularExpression forbidden(R"([^!-~]|[/:@\\*?'"#,|$()\[\]{}%!]|\A(?=\d))");
    qsub::Fitting fitting(request, traits().name);
    fitting.dropCommon(unquotable);
    fitting.fitName(forbidden);
    if (QRegularExpression(R"([\s/:@\\*?])").match(request.account).hasMatch())
        fitting.dropText(request.account, Tr::tr("the account %1"));
    fitting.dropText(request.qos, Tr::tr("the QOS %1"));
    if (request.memory)
        request.memory = {qsub::divideUp(*request.totalMemoryMiB(), request.totalCpus()), Per::Cpu};
    if (request.gpus)
        fitting.dropText(request.gpus->model, Tr::tr("the GPU model %1"));
    if (request.minNodes() > 1) {
        fitting.replace(Tr::tr("%n node(s)", nullptr, request.minNodes()),
                        Tr::tr("%n slot(s), wherever the parallel environment puts them", nullptr,
                               pluralCount(request.totalCpus())));
        if (request.gpus)
            request.gpus = {static_cast<int>(request.totalGpus()), {}, Per::Job};
        request.tasks = static_cast<int>(request.totalTasks());
        request.nodes.reset();
        request.tasksPerNode.reset();
    }
    fitting.fitPlacement();
    if (request.earlyWarning >= request.timeLimit.value_or(Seconds(0))) {
        fitting.lose(Tr::tr("a signal before the time limit, without a longer limit"));
        request.earlyWarning.reset();
    }
    if (request.begin && std::holds_alternative<QTime>(*request.begin)) {
        fitting.lose(Tr::tr("a time of day without a date"));
        request.begin.reset();
    }
    fitting.fitArrayToOneRange();
    if (IndexRange *range = request.array ? &request.array->ranges.first() : nullptr; range && range->first == 0) {
        fitting.lose(Tr::tr("task 0"));
        *range = {range->step, std::max(range->last, range->step), range->step};
    }
    for (Dependency &dependency : request.dependencies) {
        if (const auto condition = std::exchange(dependency.kind, Dependency::Kind::AfterAny);
            condition != dependency.kind)
            fitting.replace(dependencyName(condition) + ':' + dependency.jobId,
                            Tr::tr("to wait for its end, however it ends"));
    }
    fitting.fitLogPaths("jAaxuN");
    for (QString *path : {&request.outputPath, &request.errorPath}) {
        if (path->contains(','))
            fitting.dropText(*path, Tr::tr("the file name %1"));
    }
    return fitting.losses;
}

QString GridEngineDialect::readLogPath(QString path, bool isArray) const
{
    return withSymbols(path.remove(0, path.indexOf(':') + 1), isArray);
}

QString GridEngineDialect::writeLogPath(QString path) const
{
    // What stands before a colon would be taken for a host.
    return (path.contains(':') ? ":" : "") + withPseudoVariables(path);
}

Result<InteractiveCommand> GridEngineDialect::interactiveCommand(const JobRequest &request, bool /*needsDisplay*/) const
{
    // Without "-now n" it gives up unless it can start at once. No -V, since qstat shows every user a job's variables.
    return resourceWords(request).map([](const QStringList &options) {
        return InteractiveCommand{QStringList{"qrsh", "-verbose", "-pty", "y", "-now", "n", "-cwd"} + options, true};
    });
}

} // namespace slipway::gridengine
