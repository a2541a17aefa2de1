#include "apps/LaunchOrder.h"

#include <QCryptographicHash>

namespace slipway {
namespace {

constexpr QLatin1StringView jobPrefix("slipway-");
constexpr QLatin1StringView desktopSuffix("-desktop");

/// What every scheduler takes in a job's name.
QString plainName(const QString &text)
{
    constexpr qsizetype maxLength = 40;
    static const QRegularExpression accents(R"(\p{Mn})");
    static const QRegularExpression others("[^A-Za-z0-9_-]+");
    return text.normalized(QString::NormalizationForm_KD).remove(accents).replace(others, "_").left(maxLength);
}

} // namespace

Launcher::Kind LaunchOrder::kind() const
{
    using enum Launcher::Kind;
    return launcher.kind == X11 && usesDesktop && !launcher.isOnLoginNode ? Desktop : launcher.kind;
}

bool LaunchOrder::forwardsDisplay() const
{
    return kind() == Launcher::Kind::X11 || (kind() == Launcher::Kind::Shell && hasDisplay);
}

QString LaunchOrder::title() const
{
    return name.isEmpty() ? launcher.title : name + " · " + launcher.title;
}

QString LaunchOrder::jobName() const
{
    if (launcher.isOnLoginNode)
        return {};
    return jobPrefix + plainName(launcher.name) + (kind() != launcher.kind ? desktopSuffix : QLatin1StringView()) +
           (name.isEmpty() ? QString() : '.' + plainName(name));
}

QString LaunchOrder::programKey() const
{
    QStringList parts{launcher.name};
    for (const Recipe::Field &field : launcher.fields)
        parts.append(fields.value(field.variable));
    if (!container.image.isEmpty())
        parts.append(container.image);
    // A field may hold a secret.
    return QString::fromLatin1(QCryptographicHash::hash(parts.join('\n').toUtf8(), QCryptographicHash::Sha256).toHex());
}

Result<LaunchOrder> defaultOrder(const Launcher &launcher, Checker &checker, const QString &scratch)
{
    LaunchOrder order = restored({}, launcher, scratch);
    order.modules = modulesFor(launcher, checker.modules());
    order.container = {.image = launcher.container.image, .cache = containerCache(scratch)};
    JobRequest request = launcher.request;
    request.name = order.jobName();
    return withResources(order, request, checker);
}

LaunchOrder restored(LaunchOrder stored, const Launcher &launcher, const QString &scratch)
{
    stored.launcher = launcher;
    const Settings chosen = std::exchange(stored.fields, {});
    for (const Recipe::Field &field : launcher.fields)
        stored.fields.insert(field.variable, chosen.value(field.variable, field.initialWith(scratch)));
    return stored;
}

QStringList desktopModules(const ModuleList &offered)
{
    return modulesFor({.modules = {{"turbovnc", "tigervnc", "xpra"}}}, offered);
}

Result<LaunchOrder> withResources(LaunchOrder order, const JobRequest &request, Checker &checker)
{
    const Recipe recipe{.name = "app", .request = request, .commands = {{"./app\n"}}};
    return scriptFrom(recipe, Shell::Bash, checker).map([&order](const QString &script) {
        order.resources = script;
        return order;
    });
}

QString partitionAfterChange(const JobRequest &before, const JobRequest &after, Checker &checker)
{
    const auto usualFor = [&checker](JobRequest request) {
        const QString own = std::exchange(request.partition, {});
        return checker.partitionsFor(request).value(0, own).remove('*');
    };
    return after.partition == before.partition && before.partition == usualFor(before) ? usualFor(after)
                                                                                       : after.partition;
}

std::optional<LaunchOrder> orderOfJob(const LauncherBook &book, const QString &jobName)
{
    if (!jobName.startsWith(jobPrefix))
        return {};
    for (const bool usesDesktop : {false, true}) {
        for (const Launcher &launcher : book.entries) {
            LaunchOrder order{.launcher = launcher, .name = jobName.section('.', 1), .usesDesktop = usesDesktop};
            if (order.jobName() == jobName)
                return order;
        }
    }
    return {};
}

} // namespace slipway
