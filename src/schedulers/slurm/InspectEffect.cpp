#include "core/Tr.h"
#include "schedulers/slurm/Inspect.h"
#include "schedulers/slurm/RequestOptions.h"

namespace slipway::slurm {
namespace {

// Every option of sbatch(1) that a request has no field for is in one of these lists, or can only narrow the choice of
// nodes or get the job refused.

/// They have no bearing on whether a job is taken or can start.
constexpr QStringView harmlessOptions =
    u"acctg-freq begin cluster clusters cpu-freq delay-boot dependency distribution export export-file get-user-env "
    u"gpu-bind gpu-freq help ignore-pbs input kill-on-invalid-dep mail-type mem-bind no-kill no-requeue oom-kill-step "
    u"open-mode oversubscribe parsable prefer profile propagate quiet requeue signal spread-job switches test-only "
    u"tres-bind usage use-min-nodes verbose version wait wait-all-nodes wrap";
/// With one of them, a request that seems too large or too small may be neither.
constexpr QStringView reshapingOptions = u"cpus-per-gpu exclusive external gpus gpus-per-node gpus-per-socket "
                                         u"gpus-per-task mincpus nodefile nodes ntasks-per-gpu ntasks-per-tres "
                                         u"overcommit time-min tres-per-task";

bool isAmong(QStringView names, QStringView name)
{
    return std::ranges::any_of(names.tokenize(u' '), [name](QStringView each) { return each == name; });
}

QString optionFor(const QString &variable)
{
    static const QHash<QString, QString> names{{"timelimit", "time"}, {"mem-per-node", "mem"}, {"array-inx", "array"}};
    const QString name = variable.section('_', 1).toLower().replace('_', '-');
    return names.value(name, name);
}

/// A variable outranks a directive.
void applyVariables(const Header &header, const QMap<QString, QString> &variables, ScriptReading &reading)
{
    for (const auto &[variable, value] : variables.asKeyValueRange()) {
        const Option option{optionFor(variable), value};
        JobRequest changed = reading.asked();
        if (option.name.startsWith("mem"))
            changed.memory.reset();
        if (!applyOption(option, changed) || changed == reading.asked())
            continue;
        reading.overridden = changed;
        const auto given = std::ranges::find(header.options, option.name, &Option::name);
        const QString setting = variable + '=' + value;
        if (given == header.options.end()) {
            reading.findings.append(
                {Severity::Note, 1, Tr::tr("%1 in your environment applies to this job.").arg(setting)});
        } else {
            reading.findings.append({Severity::Warning, header.lineOf(*given),
                                     Tr::tr("This --%1 has no effect, since %2 in your environment overrides it. "
                                            "Remove that from your shell's start-up files.")
                                         .arg(option.name, setting)});
        }
    }
}

} // namespace

void inspectEffect(const Header &header, const QMap<QString, QString> &variables, ScriptReading &reading)
{
    applyVariables(header, variables, reading);
    for (const QString &option : reading.asked().otherOptions) {
        const QString name = option.section('=', 0, 0).mid(2);
        if (!isAmong(harmlessOptions, name) && !reading.unchecked.contains("--" + name))
            reading.unchecked.append("--" + name);
        reading.isReshaped |= isAmong(reshapingOptions, name) || (name == "gres" && option.contains("gpu"));
    }
    if (reading.asked().qos.contains(',')) {
        reading.unchecked.append(Tr::tr("the choice between several QOS"));
        reading.isReshaped = true;
    }
    if (header.isHeterogeneous)
        reading.unchecked.append(Tr::tr("the components after the first"));
}

} // namespace slipway::slurm
