#include "core/ArrayIndices.h"
#include "core/Tr.h"
#include "core/Units.h"
#include "schedulers/slurm/RequestOptions.h"
#include "schedulers/slurm/Words.h"

namespace slipway::slurm {
namespace {

class OptionList
{
public:
    void addText(const QString &name, const QString &value)
    {
        if (!value.isEmpty())
            options.append({name, value});
    }

    void addCount(const QString &name, std::optional<int> count)
    {
        if (count)
            options.append({name, QString::number(*count)});
    }

    void addFlag(const QString &name, bool isSet)
    {
        if (isSet)
            options.append({name});
    }

    QList<Option> options;
};

QString nodesLiteral(NodeCount nodes)
{
    return nodes.least == nodes.most ? QString::number(nodes.least) : QString("%1-%2").arg(nodes.least).arg(nodes.most);
}

QString beginLiteral(const BeginTime &begin)
{
    if (const auto *delay = std::get_if<Seconds>(&begin))
        return "now+" + QString::number(delay->count());
    if (const auto *time = std::get_if<QTime>(&begin))
        return time->toString(Qt::ISODate);
    return toLocalDateTime(std::get<Instant>(begin)).toString("yyyy-MM-dd'T'HH:mm:ss");
}

Result<> addMemory(OptionList &list, MemoryRequest memory)
{
    static const QMap<Per, QString> names{{Per::Node, "mem"}, {Per::Cpu, "mem-per-cpu"}, {Per::Gpu, "mem-per-gpu"}};
    if (!names.contains(memory.per))
        return fail(ErrorKind::BadInput, Tr::tr("Slurm counts memory per node, CPU or GPU."));
    list.addText(names[memory.per], memoryLiteral(memory.mib));
    return {};
}

Result<> addGpus(OptionList &list, const GpuRequest &gpus, QStringList &otherOptions)
{
    const QString amount = (gpus.model.isEmpty() ? "" : gpus.model + ':') + QString::number(gpus.count);
    if (gpus.per == Per::Node) {
        // --gres works on every Slurm, where --gpus-per-node needs cons_tres. A second --gres would replace the first.
        constexpr QStringView gres = u"--gres=";
        QString value = "gpu:" + amount;
        const auto other =
            std::ranges::find_if(otherOptions, [&](const QString &text) { return text.startsWith(gres); });
        if (other != otherOptions.end())
            value += ',' + otherOptions.takeAt(other - otherOptions.begin()).sliced(gres.size());
        list.addText("gres", value);
    } else if (gpus.per == Per::Job || gpus.per == Per::Task) {
        list.addText(gpus.per == Per::Job ? "gpus" : "gpus-per-task", amount);
    } else {
        return fail(ErrorKind::BadInput, Tr::tr("Slurm counts GPUs per job, node or task."));
    }
    return {};
}

} // namespace

QString dependenciesLiteral(const QList<Dependency> &dependencies)
{
    QStringList items;
    for (const Dependency &dependency : dependencies)
        items.append(dependencyName(dependency.kind) + (dependency.jobId.isEmpty() ? "" : ':' + dependency.jobId));
    return items.join(',');
}

Result<QList<Option>> optionsOf(const JobRequest &request)
{
    OptionList list;
    QStringList otherOptions = request.otherOptions;
    list.addText("job-name", request.name);
    list.addText("partition", request.partition);
    list.addText("account", request.account);
    list.addText("qos", request.qos);
    list.addText("reservation", request.reservation);
    list.addText("licenses", request.licences);
    list.addText("nodes", request.nodes ? nodesLiteral(*request.nodes) : QString());
    list.addCount("ntasks", request.tasks);
    list.addCount("ntasks-per-node", request.tasksPerNode);
    list.addCount("cpus-per-task", request.cpusPerTask);
    if (const Result<> added = request.memory ? addMemory(list, *request.memory) : Result<>(); !added)
        return fail(added.error());
    if (const Result<> added = request.gpus ? addGpus(list, *request.gpus, otherOptions) : Result<>(); !added)
        return fail(added.error());
    list.addText("time", request.timeLimit ? durationLiteral(*request.timeLimit) : QString());
    list.addFlag("exclusive", request.exclusive);
    list.addText("constraint", request.constraint);
    list.addText("nodelist", request.requiredHosts);
    list.addText("exclude", request.excludedHosts);
    list.addText("begin", request.begin ? beginLiteral(*request.begin) : QString());
    list.addText("array", request.array ? arrayLiteral(*request.array) : QString());
    list.addText("dependency", dependenciesLiteral(request.dependencies));
    list.addFlag("hold", request.hold);
    list.addText("chdir", request.workDirectory);
    list.addText("output", request.outputPath);
    list.addText("error", request.errorPath);
    list.addText("comment", request.comment);
    list.addText("mail-type", request.mail.events.join(',').toUpper());
    list.addText("mail-user", request.mail.address);
    if (request.earlyWarning)
        list.addText("signal", "B:USR1@" + QString::number(request.earlyWarning->count()));

    const auto others = parseOptions(otherOptions);
    if (!others)
        return fail(ErrorKind::BadInput, others.error().message);
    // "--time=UNLIMITED" has no place in the fields. Once one is filled in, the later option must not undo it.
    QList<Option> all = list.options;
    std::ranges::copy_if(*others, std::back_inserter(all),
                         [&request](const Option &other) { return other.name != "time" || !request.timeLimit; });
    return all;
}

Result<QList<Option>> writableOptionsOf(const JobRequest &request)
{
    Result<QList<Option>> options = optionsOf(request);
    for (const Option &option : options.value_or(QList<Option>())) {
        if (hasControlCharacter(option.text()))
            return fail(ErrorKind::BadInput,
                        Tr::tr("The value of --%1 may not hold a line break or a tab.").arg(option.name));
    }
    return options;
}

} // namespace slipway::slurm
