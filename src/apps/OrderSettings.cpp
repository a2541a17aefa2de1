#include "apps/OrderSettings.h"

#include "core/Units.h"

namespace slipway {
namespace {

/// False for a value that it cannot take.
using Setter = std::function<bool(const QString &)>;

Setter setterOf(QString &text)
{
    return [&text](const QString &value) {
        text = value;
        return true;
    };
}

Setter setterOf(bool &flag)
{
    return [&flag](const QString &value) {
        flag = QStringList{"true", "yes", "1"}.contains(value, Qt::CaseInsensitive);
        return flag || QStringList{"false", "no", "0"}.contains(value, Qt::CaseInsensitive);
    };
}

QMap<QString, Setter> settersOf(JobRequest &request)
{
    const auto cores = [&request](const QString &value) {
        request.cpusPerTask = value.toInt();
        return request.cpusPerTask > 0;
    };
    const auto memory = [&request](const QString &value) {
        request.memory = {parseMemoryMiB(value).value_or(0), Per::Node};
        return request.memory->mib > 0;
    };
    const auto time = [&request](const QString &value) {
        request.timeLimit = parseDuration(value);
        return request.timeLimit > Seconds(0);
    };
    const auto gpus = [&request](const QString &value) {
        const GpuRequest wanted{value.section(':', -1).toInt(),
                                value.contains(':') ? value.section(':', 0, -2) : QString(), Per::Node};
        request.gpus = wanted.count > 0 ? std::optional(wanted) : std::nullopt;
        return request.gpus || value == "0";
    };
    return {{"cores", cores},
            {"memory", memory},
            {"time", time},
            {"gpus", gpus},
            {"partition", setterOf(request.partition)},
            {"account", setterOf(request.account)},
            {"qos", setterOf(request.qos)},
            {"constraint", setterOf(request.constraint)}};
}

QMap<QString, Setter> settersOf(LaunchOrder &order)
{
    const auto modules = [&order](const QString &value) {
        order.modules = value.split(QRegularExpression(R"([\s,]+)"), Qt::SkipEmptyParts);
        return true;
    };
    QMap<QString, Setter> setters{{"name", setterOf(order.name)},
                                  {"folder", setterOf(order.folder)},
                                  {"modules", modules},
                                  {"x11", setterOf(order.hasDisplay)},
                                  {"desktop", setterOf(order.usesDesktop)},
                                  {"unprotected", setterOf(order.isUnprotected)}};
    describe(order.container, [&setters](const char *key, auto &member) { setters.insert(key, setterOf(member)); });
    for (const QString &variable : order.fields.keys())
        setters.insert(variable, setterOf(order.fields[variable]));
    return setters;
}

} // namespace

Result<LaunchOrder> withSettings(LaunchOrder order, const QStringList &settings, Checker &checker)
{
    JobRequest request = checker.dialect().inspect(order.resources).request;
    const JobRequest before = request;
    QMap<QString, Setter> setters = settersOf(request);
    setters.insert(settersOf(order));
    bool namesPartition = false;
    for (const QString &setting : settings) {
        const QString field = setting.section('=', 0, 0).trimmed().toLower();
        if (!setting.contains('=') || !setters.contains(field))
            return fail(ErrorKind::BadInput,
                        Tr::tr("\"%1\" is not a field of this launcher, followed by = and a value.").arg(field),
                        Tr::tr("Its fields are: %1.").arg(setters.keys().join(", ")));
        if (!setters[field](setting.section('=', 1).trimmed()))
            return fail(ErrorKind::BadInput, Tr::tr("\"%1\" is no value for %2.").arg(setting.section('=', 1), field));
        namesPartition = namesPartition || field == "partition";
    }
    if (request == before)
        return order;
    if (!namesPartition)
        request.partition = partitionAfterChange(before, request, checker);
    return withResources(order, request, checker);
}

} // namespace slipway
