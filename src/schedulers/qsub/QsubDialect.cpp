#include "schedulers/qsub/QsubDialect.h"

#include "core/Tr.h"
#include "schedulers/qsub/Values.h"

#include <QRegularExpression>

#include <set>

namespace slipway::qsub {
namespace {

/// A script that limits its virtual memory goes on doing so.
QString replacing(const Directives &directives, Family family, QList<Option> members)
{
    static const QRegularExpression resident(R"(\A(p?)mem=)");
    static const QRegularExpression isVirtual(R"(\Ap?vmem=)");
    const bool wasVirtual = std::ranges::any_of(directives.options, [family](const Option &option) {
        return option.family == family && option.value.contains(isVirtual);
    });
    for (Option &member : members) {
        if (wasVirtual && family == Family::Memory)
            member.value.replace(resident, R"(\1vmem=)");
    }
    return directives.replacing(family, members);
}

void readCommonOptions(OptionReader &reader, JobRequest &request)
{
    request.name = reader.take(Family::Name, "-N").value_or(QString());
    request.partition = reader.take(Family::Queue, "-q").value_or(QString());
    request.account = reader.take(Family::Account, "-A").value_or(QString());
    request.hold = reader.take(Family::Hold, "-h").has_value();
    request.mail.events = reader.parsed(reader.take(Family::Mail, "-m"), parseMailEvents).value_or(QStringList());
    request.mail.address = reader.take(Family::Mail, "-M").value_or(QString());
    if (const std::optional<QString> begin = reader.take(Family::Begin, "-a")) {
        request.begin = parseBegin(*begin);
        if (!request.begin)
            reader.giveBack();
    }
}

QMap<RequestField, int> linesOf(const QList<Option> &options)
{
    using enum RequestField;
    // A resource that has no option of its own is part of the shape, so that comes first.
    static const QList<std::pair<Family, QList<RequestField>>> fields{
        {Family::Shape, {Nodes, Tasks, Cpus, Memory, Gpus, Constraint, Hosts}},
        {Family::Name, {Name}},
        {Family::Queue, {Partition}},
        {Family::Account, {Account}},
        {Family::Qos, {Qos}},
        {Family::Memory, {Memory}},
        {Family::Gpus, {Gpus}},
        {Family::Constraint, {Constraint}},
        {Family::Hosts, {Hosts}},
        {Family::Time, {Time, EarlyWarning}},
        {Family::Array, {Array}},
        {Family::Dependencies, {Dependencies}},
        {Family::Output, {Output}},
        {Family::Mail, {Mail}}};
    QMap<RequestField, int> lines;
    for (const auto &[family, ofFamily] : fields) {
        const auto first = std::ranges::find(options, family, &Option::family);
        for (const RequestField field : first == options.end() ? QList<RequestField>() : ofFamily)
            lines[field] = first->line;
    }
    return lines;
}

/// Reading gives nodes, tasks and tasks per node all at once, so a change of one must let another follow.
void loosenShape(JobRequest &wanted, const JobRequest &current)
{
    const bool keepsTasksPerNode = wanted.tasksPerNode == current.tasksPerNode;
    if (keepsTasksPerNode && (wanted.tasks != current.tasks || (current.nodes && !wanted.nodes)))
        wanted.tasksPerNode.reset();
    else if (wanted.tasks == current.tasks && current.nodes && (wanted.nodes != current.nodes || !keepsTasksPerNode))
        wanted.tasks.reset();
}

QList<Option> membersOf(Family family, QList<Option> options)
{
    options.removeIf([family](const Option &option) { return option.family != family; });
    return options;
}

} // namespace

QsubDialect::Reading QsubDialect::readAll(const QString &script) const
{
    Reading reading{Directives(script, syntax())};
    JobRequest &request = reading.request;
    OptionReader reader(reading.directives);
    const QString shell = reader.take(Family::Shell, "-S").value_or(request.interpreter);
    request.interpreter = script.startsWith("#!") ? reading.directives.lines.first().sliced(2).trimmed() : shell;
    request.commands = reading.directives.commands();
    readCommonOptions(reader, request);
    readOwnOptions(reader, request);

    const bool isArray = request.array.has_value();
    const auto logPath = [&](QChar stream) {
        const QString path =
            readLogPath(reader.take(Family::Output, "-" + QString(stream)).value_or(QString()), isArray);
        return path.endsWith('/') ? path + defaultLogName(stream, isArray) : path;
    };
    request.outputPath = logPath('o');
    request.errorPath = logPath('e');
    const QString join = reader.take(Family::Output, "-j").value_or("n").toLower();
    if (join == "eo")
        request.outputPath = request.errorPath;
    if (!join.startsWith('n'))
        request.errorPath.clear();
    else if (request.errorPath.isEmpty())
        request.errorPath = defaultLogName('e', isArray);

    for (const Option &option : membersOf(Family::Other, reading.directives.options)) {
        if (option.flag != "-soft" && option.flag != "-hard")
            request.otherOptions.append(option.isSoft ? "-soft " + option.text() + " -hard" : option.text());
    }
    reading.approximations = reader.approximations;
    static const QRegularExpression mayBeAFolder(R"((?:\A|/)(?:[^/.%]+|\.\.?)\z)");
    for (const QString &path : std::set{request.outputPath, request.errorPath}) {
        if (path.contains(mayBeAFolder) && !path.startsWith("/dev/"))
            reading.approximations.append(
                Tr::tr("%1 is taken to be a file. If it is a folder, put a / after it and convert again.").arg(path));
    }
    std::ranges::stable_sort(reading.directives.faults, {}, &Finding::line);
    return reading;
}

QList<Option> QsubDialect::optionsOf(const JobRequest &fitted) const
{
    QList<Option> options;
    const auto add = [&options](Family family, const char *flag, const QString &value) {
        if (!value.isEmpty())
            options.append({family, flag, value});
    };
    const auto logPath = [&](QString path, QChar stream) {
        if (const QString usual = defaultLogName(stream, fitted.array.has_value()); path.section('/', -1) == usual)
            path.chop(usual.size());
        return writeLogPath(path);
    };
    add(Family::Name, "-N", fitted.name);
    add(Family::Queue, "-q", fitted.partition);
    add(Family::Account, "-A", fitted.account);
    options += ownOptionsOf(fitted);
    add(Family::Begin, "-a", fitted.begin ? beginLiteral(*fitted.begin) : QString());
    if (fitted.hold)
        options.append({Family::Hold, "-h"});
    add(Family::Output, "-o", logPath(fitted.outputPath, 'o'));
    add(Family::Output, "-e", logPath(fitted.errorPath, 'e'));
    add(Family::Output, "-j", !fitted.errorPath.isEmpty() ? "" : syntax().isGridEngine ? "y" : "oe");
    add(Family::Mail, "-m", mailLetters(fitted.mail.events));
    add(Family::Mail, "-M", fitted.mail.address);
    for (const QString &other : fitted.otherOptions.filter(QRegularExpression(R"(\A-)")))
        options += Directives(syntax().prefix + ' ' + other, syntax()).options;
    return options;
}

Result<JobRequest> QsubDialect::fitted(JobRequest request, const QStringList &tolerated) const
{
    for (const QString &loss : dropUnsupported(request)) {
        if (!tolerated.contains(loss))
            return fail(ErrorKind::BadInput, loss);
    }
    static const QRegularExpression control(R"(\p{Cc})");
    for (const Option &option : optionsOf(request) + QList<Option>{{Family::Shell, "#!", request.interpreter}}) {
        if (option.value.contains(control))
            return fail(ErrorKind::BadInput,
                        Tr::tr("The value of %1 may not hold a line break or a tab.").arg(option.flag));
    }
    return request;
}

Result<QString> QsubDialect::write(const JobRequest &request) const
{
    return fitted(request).map([this](const JobRequest &writable) {
        QString script = "#!" + writable.interpreter + '\n';
        // In PBS Pro a second -v replaces the first.
        QStringList variables;
        for (const Option &option : optionsOf(writable)) {
            if (option.flag == "-v")
                variables.append(option.value);
            else
                script += syntax().prefix + ' ' + option.text() + '\n';
        }
        if (!variables.isEmpty())
            script += syntax().prefix + ' ' + Option{Family::Other, "-v", variables.join(',')}.text() + '\n';
        // Nothing ends Grid Engine's directives, and PBS takes them indented, so a lookalike is made a plain comment.
        const QRegularExpression lookalike(syntax().isGridEngine ? R"(^#(?=\$))" : R"(^[ \t]*\K#(?=PBS))",
                                           QRegularExpression::MultilineOption);
        QString commands = QString(writable.commands).replace("\r\n", "\n").replace('\r', '\n');
        if (syntax().isGridEngine || !Directives(commands, syntax()).comments.isEmpty())
            commands.replace(lookalike, "# ");
        script += '\n' + commands + (commands.endsWith('\n') || commands.isEmpty() ? "" : "\n");
        return withStartFolder(script, writable.workDirectory);
    });
}

Result<JobRequest> QsubDialect::read(const QString &script) const
{
    const Reading reading = readAll(script);
    if (reading.directives.faults.isEmpty())
        return reading.request;
    const Finding &fault = reading.directives.faults.first();
    return fail(lineError(fault.line, fault.message));
}

ScriptReading QsubDialect::inspect(const QString &script) const
{
    const Reading all = readAll(script);
    ScriptReading reading{all.request, linesOf(all.directives.options), all.directives.faults, all.approximations};
    inspectLines(script, all.directives, *this, reading);
    const auto has = [&all](const char *resource) {
        return std::ranges::count(all.directives.options, resource, &Option::name) > 0;
    };
    reading.mayShareNodes = has("select") && !has("place");
    return reading;
}

Result<QString> QsubDialect::edit(const QString &script, const JobRequest &wanted) const
{
    JobRequest current = readAll(script).request;
    JobRequest loosened = wanted;
    loosenShape(loosened, current);
    if (current.errorPath == wanted.errorPath && current.errorPath == defaultLogName('e', current.array.has_value()))
        loosened.errorPath = defaultLogName('e', wanted.array.has_value());
    const QStringList alreadyLost = dropUnsupported(current);
    return fitted(loosened, alreadyLost).map([&](const JobRequest &writable) {
        const QList<Option> before = optionsOf(current);
        const QList<Option> after = optionsOf(writable);
        QString edited = script;
        for (int number = 0; number <= static_cast<int>(Family::Shell); ++number) {
            const auto family = static_cast<Family>(number);
            const QList<Option> members = membersOf(family, after);
            if (!std::ranges::equal(members, membersOf(family, before), {}, &Option::text, &Option::text))
                edited = replacing(readAll(edited).directives, family, members);
        }
        return writable.workDirectory == current.workDirectory ? edited
                                                               : withStartFolder(edited, writable.workDirectory);
    });
}

Result<QStringList> QsubDialect::resourceWords(const JobRequest &request) const
{
    return fitted(request).map([this](const JobRequest &writable) {
        QStringList words;
        for (const Option &option : optionsOf(writable)) {
            if (option.family < Family::Folder)
                words += option.words();
        }
        return words;
    });
}

Advice QsubDialect::adviseOn(const QString &refusal) const
{
    using enum RequestField;
    const QList<std::pair<const char *, Advice>> known{
        {"unknown resource", {Constraint, Tr::tr("Name only resources and features that this cluster has.")}},
        {"walltime|h_rt|time limit", {Time, Tr::tr("Ask for less time, or choose a queue that allows more.")}},
        {"mem", {Memory, Tr::tr("Ask for less memory, or choose a queue with larger nodes.")}},
        {"gpu|gres", {Gpus, Tr::tr("Ask for a number of GPUs that the queue's nodes have.")}},
        {"parallel environment", {Cpus, Tr::tr("Name a parallel environment that this cluster has.")}},
        {"cpu|slots|processors", {Cpus, Tr::tr("Ask for fewer cores, or choose a queue with larger nodes.")}},
        {"array|task", {Array, Tr::tr("Write the array as first-last, within the size that the cluster allows.")}},
        {"resource limits|no suitable queues|feasible nodes|node count|node configuration",
         {Partition, Tr::tr("The queue does not allow, or its nodes do not have, that many cores, nodes, hours or "
                            "that much memory. Ask for less, or choose another queue.")}},
        {"account|project", {Account, Tr::tr("Choose one of your accounts that may use this queue.")}},
        {"queue|partition", {Partition, Tr::tr("Choose a queue that exists and that you may use.")}},
        {"depend|job id", {Dependencies, Tr::tr("Depend only on jobs that the scheduler still knows.")}},
        {"name", {Name, Tr::tr("Use only letters, digits, dots, dashes and underscores, and start with a letter.")}},
    };
    for (const auto &[pattern, advice] : known) {
        if (refusal.contains(QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption)))
            return advice;
    }
    return {None, Tr::tr("No job was queued. Change the request and submit it again.")};
}

ExportedEnvironment QsubDialect::takeEnvironment(QStringList &otherOptions) const
{
    static const QRegularExpression variable(R"(\A-v (\w+(?:=[^\s,'"]*)?)(,(?1))*\z)");
    ExportedEnvironment environment{otherOptions.removeAll("-V") > 0};
    for (const QString &option : otherOptions.filter(variable))
        environment.assignments += option.section(' ', 1).split(',');
    otherOptions.removeIf([](const QString &option) { return option.contains(variable); });
    return environment;
}

QStringList QsubDialect::optionsFor(const ExportedEnvironment &environment) const
{
    QStringList options = environment.isWhole ? QStringList{"-V"} : QStringList();
    for (const QString &assignment : environment.assignments)
        options.append("-v " + assignment);
    return options;
}

} // namespace slipway::qsub
