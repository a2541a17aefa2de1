#include "apps/LocalPrograms.h"

#include <QProcess>
#include <QStandardPaths>
#include <QUrl>

namespace slipway {
namespace {

bool startFirstOf(const QStringList &programs, const QStringList &arguments, const Settings &variables = {})
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const auto &[name, value] : variables.asKeyValueRange())
        environment.insert(name, value);
    return std::ranges::any_of(programs, [&](const QString &program) {
        QProcess process;
        process.setProgram(QStandardPaths::findExecutable(program));
        process.setArguments(arguments);
        process.setProcessEnvironment(environment);
        process.setStandardOutputFile(QProcess::nullDevice());
        process.setStandardErrorFile(QProcess::nullDevice());
        return !process.program().isEmpty() && process.startDetached();
    });
}

} // namespace

Result<> openEditor(const QString &host, const QString &folder)
{
    const QString address =
        "vscode-remote://ssh-remote+" + host + QString::fromLatin1(QUrl::toPercentEncoding(folder, "/"));
    if (startFirstOf({"code", "code-insiders", "codium", "cursor"}, {"--folder-uri", address}))
        return {};
    return fail(ErrorKind::Refused, Tr::tr("VS Code's command, code, is not on this computer's PATH."),
                Tr::tr("In VS Code, choose Remote-SSH: Connect to Host, and then %1.").arg(host));
}

Result<> openViewer(int port, const Settings &details)
{
    // In the environment, since others can read a command line.
    const QString number = QString::number(port);
    const bool isXpra = details["viewer"] == "xpra";
    if (isXpra
            ? startFirstOf({"xpra"}, {"attach", "tcp://127.0.0.1:" + number}, {{"XPRA_PASSWORD", details["password"]}})
            : startFirstOf({"xtigervncviewer", "vncviewer"}, {"127.0.0.1::" + number},
                           {{"VNC_PASSWORD", details["password"]}}))
        return {};
    return fail(
        ErrorKind::Refused, Tr::tr("%1 is not on this computer's PATH.").arg(isXpra ? "xpra" : "vncviewer"),
        Tr::tr("Install it, or connect another viewer to 127.0.0.1, port %1, and use Copy the password.").arg(number));
}

} // namespace slipway
