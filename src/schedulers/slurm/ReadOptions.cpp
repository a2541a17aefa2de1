#include "core/ArrayIndices.h"
#include "core/HostList.h"
#include "core/Tr.h"
#include "core/Units.h"
#include "schedulers/slurm/RequestOptions.h"
#include "schedulers/slurm/Values.h"
#include "schedulers/slurm/Words.h"

#include <QRegularExpression>

namespace slipway::slurm {
namespace {

enum class Reading { Stored, Invalid, NotModelled };

struct Reader
{
    Reading (*read)(const QString &value, JobRequest &request) = nullptr;
    RequestField field = RequestField::None;
};

Reading storedIf(bool isValid)
{
    return isValid ? Reading::Stored : Reading::Invalid;
}

template <QString JobRequest::*field>
Reading readText(const QString &value, JobRequest &request)
{
    request.*field = value;
    return Reading::Stored;
}

template <QString JobRequest::*field>
Reading readHosts(const QString &value, JobRequest &request)
{
    if (value.contains('/'))
        return Reading::NotModelled; // The name of a file that holds the list.
    request.*field = value;
    return storedIf(expandHostList(value).has_value());
}

template <std::optional<int> JobRequest::*field>
Reading readCount(const QString &value, JobRequest &request)
{
    request.*field = parseCount(value);
    return storedIf(request.*field > 0);
}

template <Per per>
Reading readMemory(const QString &value, JobRequest &request)
{
    // Slurm takes whole numbers only: "1.5G" is refused.
    static const QRegularExpression syntax(R"(\A\d+([KMGT]B?)?\z)", QRegularExpression::CaseInsensitiveOption);
    const std::optional<qint64> mib = parseMemoryMiB(value);
    if (!mib || !syntax.match(value).hasMatch())
        return Reading::Invalid;
    request.memory = {*mib, per};
    return Reading::Stored;
}

template <Per per>
Reading readGpus(const QString &value, JobRequest &request)
{
    if (value.contains(',') || (request.gpus && request.gpus->per != per))
        return Reading::NotModelled;
    const qsizetype colon = value.lastIndexOf(':');
    const std::optional<int> count = parseCount(QStringView(value).sliced(colon + 1));
    if (colon < 0 && !value.isEmpty() && value.front().isLetter()) {
        request.gpus = {1, value, per};
        return Reading::Stored;
    }
    if (count > 0)
        request.gpus = {*count, value.first(std::max<qsizetype>(colon, 0)), per};
    else if (count)
        request.gpus.reset();
    return storedIf(count.has_value());
}

Reading readGres(const QString &value, JobRequest &request)
{
    const QList<GpuGroup> gpus = parseGpus(value);
    if (gpus.size() != 1 || (request.gpus && request.gpus->per != Per::Node))
        return Reading::NotModelled;
    request.gpus = {gpus.first().count, gpus.first().model, Per::Node};
    QStringList others = parseList(value);
    others.removeIf([](const QString &item) { return !parseGpus(item).isEmpty(); });
    if (!others.isEmpty())
        request.otherOptions.append("--gres=" + others.join(','));
    return Reading::Stored;
}

Reading readLicences(const QString &value, JobRequest &request)
{
    if (value.contains('|'))
        return Reading::NotModelled; // Any one of several.
    request.licences = value;
    return Reading::Stored;
}

Reading readNodes(const QString &value, JobRequest &request)
{
    if (value.contains(',') || value.contains(':'))
        return Reading::NotModelled; // A list of sizes.
    const qsizetype dash = value.indexOf('-');
    const std::optional<int> least = dash == 0 ? 1 : parseCount(QStringView(value).left(dash));
    const std::optional<int> most = parseCount(QStringView(value).sliced(dash + 1));
    if (!least || !most || *most < std::max(*least, 1))
        return Reading::Invalid;
    request.nodes = {std::max(*least, 1), *most};
    return Reading::Stored;
}

Reading readTime(const QString &value, JobRequest &request)
{
    const std::optional<Seconds> limit = parseDuration(value);
    if (limit == Seconds(0) || value == "-1" || value.compare("UNLIMITED", Qt::CaseInsensitive) == 0 ||
        value.compare("INFINITE", Qt::CaseInsensitive) == 0) {
        request.timeLimit.reset();
        return Reading::NotModelled;
    }
    if (limit)
        request.timeLimit = std::chrono::ceil<std::chrono::minutes>(*limit);
    return storedIf(limit.has_value());
}

Reading readArray(const QString &value, JobRequest &request)
{
    // Slurm also takes the brackets that it prints.
    const bool hasBrackets = value.startsWith('[');
    const Result<ArrayRequest> array = parseArray(hasBrackets ? value.sliced(1).remove(']') : value);
    if (array)
        request.array = *array;
    return storedIf(array.has_value());
}

Reading readBegin(const QString &value, JobRequest &request)
{
    static const QHash<QString, QTime> namedTimes{
        {"midnight", {0, 0}}, {"tomorrow", {0, 0}}, {"noon", {12, 0}}, {"fika", {15, 0}}, {"teatime", {16, 0}}};
    static const QHash<QString, qint64> unitSeconds{{"", 1},        {"second", 1},  {"minute", 60},
                                                    {"hour", 3600}, {"day", 86400}, {"week", 7 * 86400}};
    static const QRegularExpression delay(R"(\Anow(?:\+(\d{1,9})\s*(second|minute|hour|day|week)?s?)?\z)");

    const QString text = value.toLower();
    if (const QRegularExpressionMatch match = delay.match(text); match.hasMatch())
        request.begin = Seconds(match.captured(1).toLongLong() * unitSeconds[match.captured(2)]);
    else if (namedTimes.contains(text))
        request.begin = namedTimes[text];
    else if (const QDateTime moment = QDateTime::fromString(value, Qt::ISODate); moment.isValid())
        request.begin = fromEpoch(moment.toSecsSinceEpoch());
    else if (const QTime time = QTime::fromString(value, Qt::ISODate); time.isValid())
        request.begin = time;
    else
        return Reading::NotModelled;
    return Reading::Stored;
}

Reading readDependencies(const QString &value, JobRequest &request)
{
    static const QRegularExpression jobId(R"(\A\d+(_\d+)?\z)");
    QList<Dependency> dependencies;
    for (const QString &item : value.split(',', Qt::SkipEmptyParts)) {
        QStringList parts = item.split(':');
        // A bare id is the old spelling of afterany.
        const auto kind = parts.size() == 1 && item.front().isDigit() ? Dependency::Kind::AfterAny
                                                                      : dependencyName.parse(parts.takeFirst());
        if (!kind)
            return Reading::NotModelled;
        if (kind == Dependency::Kind::Singleton)
            dependencies.append({*kind, {}});
        else if (parts.isEmpty())
            return Reading::Invalid;
        for (const QString &id : std::as_const(parts)) {
            if (!jobId.match(id).hasMatch())
                return Reading::NotModelled;
            dependencies.append({*kind, id});
        }
    }
    request.dependencies = dependencies;
    return Reading::Stored;
}

Reading readExclusive(const QString &value, JobRequest &request)
{
    if (!value.isEmpty())
        return Reading::NotModelled;
    request.exclusive = true;
    return Reading::Stored;
}

Reading readHold(const QString & /*value*/, JobRequest &request)
{
    request.hold = true;
    return Reading::Stored;
}

Reading readMailEvents(const QString &value, JobRequest &request)
{
    static const QStringList known{
        "all",     "array_tasks", "begin",      "end",           "fail",          "invalid_depend", "none",
        "requeue", "stage_out",   "time_limit", "time_limit_50", "time_limit_80", "time_limit_90"};
    QStringList events = value.toLower().split(',');
    // sbatch passes over those that it does not know, so long as one is left.
    events.removeIf([](const QString &event) { return !known.contains(event); });
    request.mail.events += events;
    request.mail.events.removeDuplicates();
    return events.isEmpty() ? Reading::NotModelled : Reading::Stored;
}

Reading readMailAddress(const QString &value, JobRequest &request)
{
    request.mail.address = value;
    return Reading::Stored;
}

Reading readSignal(const QString &value, JobRequest &request)
{
    static const QRegularExpression warning(R"(\AB:(?:SIG)?USR1@(\d{1,5})\z)");
    const QRegularExpressionMatch match = warning.match(value);
    if (!match.hasMatch())
        return Reading::NotModelled;
    request.earlyWarning = Seconds(match.captured(1).toInt());
    return Reading::Stored;
}

Reader readerFor(const QString &name)
{
    using enum RequestField;
    static const QHash<QString, Reader> readers{
        {"account", {readText<&JobRequest::account>, Account}},
        {"array", {readArray, Array}},
        {"begin", {readBegin}},
        {"chdir", {readText<&JobRequest::workDirectory>}},
        {"comment", {readText<&JobRequest::comment>}},
        {"constraint", {readText<&JobRequest::constraint>, Constraint}},
        {"cpus-per-task", {readCount<&JobRequest::cpusPerTask>, Cpus}},
        {"dependency", {readDependencies, Dependencies}},
        {"error", {readText<&JobRequest::errorPath>, Output}},
        {"exclude", {readHosts<&JobRequest::excludedHosts>, Hosts}},
        {"exclusive", {readExclusive}},
        {"gpus", {readGpus<Per::Job>, Gpus}},
        {"gpus-per-node", {readGpus<Per::Node>, Gpus}},
        {"gpus-per-task", {readGpus<Per::Task>, Gpus}},
        {"gres", {readGres, Gpus}},
        {"hold", {readHold}},
        {"job-name", {readText<&JobRequest::name>, Name}},
        {"licenses", {readLicences, Licences}},
        {"mail-type", {readMailEvents, Mail}},
        {"mail-user", {readMailAddress, Mail}},
        {"signal", {readSignal, EarlyWarning}},
        {"mem", {readMemory<Per::Node>, Memory}},
        {"mem-per-cpu", {readMemory<Per::Cpu>, Memory}},
        {"mem-per-gpu", {readMemory<Per::Gpu>, Memory}},
        {"nodelist", {readHosts<&JobRequest::requiredHosts>, Hosts}},
        {"nodes", {readNodes, Nodes}},
        {"ntasks", {readCount<&JobRequest::tasks>, Tasks}},
        {"ntasks-per-node", {readCount<&JobRequest::tasksPerNode>, Tasks}},
        {"output", {readText<&JobRequest::outputPath>, Output}},
        {"partition", {readText<&JobRequest::partition>, Partition}},
        {"qos", {readText<&JobRequest::qos>, Qos}},
        {"reservation", {readText<&JobRequest::reservation>, Reservation}},
        {"time", {readTime, Time}},
    };
    return readers.value(name);
}

/// Arrays and host lists have limits, which their own parsers name.
Result<> checkList(const QString &name, const QString &value)
{
    const auto drop = [](const auto &) {};
    if (name == "array")
        return parseArray(value).map(drop);
    return name == "nodelist" || name == "exclude" ? expandHostList(value).map(drop) : Result<>();
}

} // namespace

RequestField fieldOf(const QString &option)
{
    return readerFor(option).field;
}

Result<> applyOption(const Option &option, JobRequest &request)
{
    const Reader reader = readerFor(option.name);
    const QString value = option.value.value_or(QString());
    JobRequest changed = request;
    const Reading reading = reader.read ? reader.read(value, changed) : Reading::NotModelled;
    if (reading == Reading::Invalid) {
        return checkList(option.name, value).and_then([&]() -> Result<> {
            return fail(ErrorKind::BadInput,
                        Tr::tr("\"%1\" is not a valid value for --%2.").arg(value.left(80), option.name));
        });
    }
    if (request.memory && request.memory->per != changed.memory->per)
        return fail(ErrorKind::BadInput, Tr::tr("Only one of --mem, --mem-per-cpu and --mem-per-gpu may be given."));
    request = std::move(changed);
    if (reading == Reading::NotModelled)
        request.otherOptions.append(option.text());
    return {};
}

Result<JobRequest> readOptionLine(QStringView line, UnknownOptions unknown)
{
    const Result<QStringList> words = splitWordTexts(line);
    if (!words)
        return fail(words.error());
    const auto options = parseOptions(*words);
    if (!options)
        return fail(ErrorKind::BadInput, options.error().message);
    JobRequest request;
    for (const Option &option : *options) {
        if (!option.isKnown && unknown == UnknownOptions::Refuse)
            return fail(ErrorKind::BadInput, Tr::tr("There is no option --%1.").arg(option.name));
        if (const Result<> applied = applyOption(option, request); !applied)
            return fail(applied.error());
    }
    return request;
}

} // namespace slipway::slurm
