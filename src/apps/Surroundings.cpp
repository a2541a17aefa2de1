#include "apps/Surroundings.h"

#include "core/ShellQuote.h"
#include "schedulers/Modules.h"
#include "script/ModuleLines.h"

namespace slipway {

using namespace std::chrono_literals;

namespace {

Result<CommandOutput> ask(ClusterBackend &backend, const QByteArray &script)
{
    return backend.loginNode().and_then([&script](Transport *node) { return node->query({script, 2min}); });
}

} // namespace

Surroundings findSurroundings(ClusterBackend &backend, const Site &site, const QList<Launcher> &launchers)
{
    const ModuleList modules = backend.modules().value_or(ModuleList());
    QStringList wanted = containerModules({}, modules) + desktopModules(modules);
    for (const Launcher &launcher : launchers)
        wanted += modulesFor(launcher, modules);
    const bool isReal = backend.loginNode().has_value();
    return {backend.withPrerequisites(modules, withUnknownPrerequisites(wanted, modules)).value_or(modules),
            scratchOf(backend, site).value_or(isReal ? QString() : site.scratch)};
}

Result<QString> scratchOf(ClusterBackend &backend, const Site &site)
{
    return backend.files().and_then([&site](RemoteFiles *files) { return files->scratchFolder(site.scratch); });
}

Result<QStringList> findImages(ClusterBackend &backend, const Site &site)
{
    constexpr qsizetype maxImages = 500;
    QByteArray folders;
    for (const QString &folder : site.imageFolders + QStringList{scratchOf(backend, site).value_or(QString()), "~/"})
        folders += folder.isEmpty() ? QByteArray() : ' ' + quotePathFor(Shell::Bash, folder).toUtf8();
    const QByteArray script =
        "for folder in" + folders +
        R"(; do timeout 3 find -H "$folder" -mindepth 1 -maxdepth 4 -name .singularity.d -prune -printf '%h\0' \
-o -name '.?*' -prune -o \( -name '*.sif' -o -name '*.simg' \) -print0; done | )" +
        RemoteFiles::firstRecords(maxImages);
    return ask(backend, script).map([](const CommandOutput &output) {
        QStringList images = QString::fromUtf8(output.out).split(QChar(0), Qt::SkipEmptyParts);
        images.removeDuplicates();
        return images;
    });
}

Result<QString> inspectImage(ClusterBackend &backend, const QString &image)
{
    // Only what is read from the file: nothing is downloaded or run on the login node.
    QString script;
    for (const QString &module : containerModules({}, backend.modules().value_or(ModuleList())))
        script += "module load " + quoteFor(Shell::Bash, module) + '\n';
    script += findContainerRuntime() + "image=" + quoteExpanding(image) + R"sh(
[ -e "$image" ] || { echo "$image: No such file or directory" >&2; exit 1; }
"$runtime" inspect --labels -- "$image" || exit
for part in helpfile runscript deffile; do
  text=$("$runtime" inspect --$part -- "$image" 2>/dev/null) && [ "$text" ] && printf '\n[%s]\n%s\n' $part "$text"
done; true)sh";
    return ask(backend, withModuleFunction(shellJoin({"bash", "-c", script})))
        .and_then([](const CommandOutput &output) -> Result<QString> {
            if (output.status != 0)
                return fail(ErrorKind::Refused, Tr::tr("The image cannot be inspected."),
                            QString::fromUtf8(output.err + output.out).trimmed());
            return QString::fromUtf8(output.out);
        });
}

Result<> checkPaths(ClusterBackend &backend, const LaunchOrder &order)
{
    // Only the job knows its variables, and only the image its own files.
    static const QRegularExpression isForTheJob(R"(\$(?!\{?(USER|HOME)\b)|://|\A\z)");
    QStringList words;
    for (const QString &path : {order.folder, order.container.image}) {
        if (!path.contains(isForTheJob))
            words.append(quoteExpanding(path));
    }
    for (const Recipe::Field &field : order.launcher.fields) {
        const QString value = order.fields.value(field.variable);
        if (order.launcher.existingFields.contains(field.variable) && order.container.image.isEmpty() &&
            !value.isEmpty())
            words.append(field.quoted(Shell::Bash, value));
    }
    if (words.isEmpty() || (!order.folder.isEmpty() && order.folder.contains(isForTheJob)))
        return {};
    // A file system of which the login node has no trace may be the nodes' own.
    const QString script = "set -- " + words.join(' ') +
                           (order.folder.isEmpty() ? "\n" : "\ncd -- \"$1\" 2>/dev/null && shift\n") + R"sh(for path; do
  case $path in "$HOME"/* | [!/]*) ;; *) [ "$(dirname "$path")" != / ] && [ -d "$(dirname "$path")" ] || continue ;; esac
  [ -e "$path" ] || { printf %s "$path"; exit; }
done)sh";
    return ask(backend, script.toUtf8()).and_then([](const CommandOutput &output) -> Result<> {
        if (output.out.isEmpty())
            return {};
        return fail(ErrorKind::BadInput, Tr::tr("%1 does not exist on the cluster.").arg(QString::fromUtf8(output.out)),
                    Tr::tr("Nothing was submitted."));
    });
}

} // namespace slipway
