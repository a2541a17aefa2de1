#include "apps/Launcher.h"

#include "backend/profile/TomlFields.h"

namespace slipway {
namespace {

constexpr Names<Launcher::Kind, 6> kindName{{"shell", "x11", "web", "batch", "desktop", "ssh"}};

void readOwnKeys(Launcher &launcher, TomlFields &root)
{
    using enum Launcher::Kind;
    // The first are those of the kinds, in their order.
    static const QStringList icons{"apps", "window",    "globe",    "jobs",    "desktop",
                                   "code", "container", "download", "history", "notebook"};
    root.require({"kind"});
    launcher.kind = root.choice("kind", kindName).value_or(Shell);
    launcher.icon = root.choice("icon", icons).value_or(icons[static_cast<int>(launcher.kind)]);
    launcher.isOnLoginNode = root.flag("login_node").value_or(false);
    launcher.usesContainer = root.flag("container").value_or(false);
    launcher.usesSocketOnly = root.flag("socket_only").value_or(false);
    launcher.existingFields = root.texts("existing");
    launcher.tokenCheck = root.text("token_check").value_or(QString());
    if (!launcher.tokenCheck.contains(QRegularExpression(R"(\A(/[!-~]*)?\z)")))
        root.complain("token_check", Tr::tr("\"token_check\" must be a path that starts with a slash."));
    if (launcher.isOnLoginNode && launcher.kind != Shell && launcher.kind != X11)
        root.complain("login_node", Tr::tr("Only a shell or an X11 program may run on the login node."));
}

Result<Launcher> readLauncher(const QString &path)
{
    Launcher launcher;
    return readRecipe(path, std::bind_front(readOwnKeys, std::ref(launcher))).map([&launcher](const Recipe &recipe) {
        static_cast<Recipe &>(launcher) = recipe;
        return launcher;
    });
}

} // namespace

bool Launcher::takesFolder() const
{
    return std::ranges::count(fields, QString("folder"), &Field::variable) == 0;
}

LauncherBook loadLaunchers()
{
    return LauncherBook::load("launchers", readLauncher);
}

} // namespace slipway
