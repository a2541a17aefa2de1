#include "cli/Command.h"
#include "cli/Output.h"
#include "cli/TerminalPrompter.h"
#include "core/Language.h"
#include "core/Log.h"
#include "core/Tr.h"
#include "platform/System.h"
#include "session/OpenBackend.h"
#include "session/SourceOptions.h"

#include <QRegularExpression>

using namespace slipway;
using namespace slipway::cli;

namespace {

QList<Command> allCommands()
{
    return QList{nodesCommand(), jobsCommand(), limitsCommand(), checkCommand(), convertCommand()} + controlCommands() +
           QList{logCommand()} + keptCommands() + projectCommands() + QList{launchCommand(), simulateCommand()} +
           clusterCommands() + historyCommands() + planCommands();
}

QString overview(const QList<Command> &commands)
{
    QString text = Tr::tr("Submit and watch jobs on a batch cluster, real or simulated.\n\nCommands:");
    for (const Command &command : commands)
        text += "\n  " + (command.name + ' ' + command.syntax).leftJustified(28) + command.summary;
    return text + Tr::tr("\n\nSOURCE is one of --cluster, --ssh, --local and --from.");
}

bool allowsArguments(QString syntax, qsizetype count)
{
    // SOURCE stands for options.
    static const QRegularExpression options(R"(\[?SOURCE\]?|--\S+ \S+)");
    const qsizetype named = syntax.remove(options).split(' ', Qt::SkipEmptyParts).size();
    return count >= named - syntax.count('[') && (count <= named || syntax.contains("..."));
}

int exitStatus(ErrorKind kind)
{
    switch (kind) {
    case ErrorKind::Refused:
    case ErrorKind::NeedsConsent: return 1;
    case ErrorKind::BadInput: return 2;
    case ErrorKind::Unreachable:
    case ErrorKind::LoginFailed:
    case ErrorKind::OutcomeUnknown:
    case ErrorKind::Cancelled: break;
    }
    return 3;
}

Result<> run(const QStringList &arguments)
{
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOption({"json", Tr::tr("Print JSON instead of a table.")});
    parser.addOption({"verbose", Tr::tr("Print each command that is sent to the cluster.")});
    addSourceOptions(parser);
    parser.parse(arguments); // Only for the command's name, which decides what other options there are.

    const QList<Command> commands = allCommands();
    const QString name = parser.positionalArguments().value(0);
    const auto command = std::ranges::find(commands, name, &Command::name);
    const bool isKnown = command != commands.end();
    parser.setApplicationDescription(isKnown ? command->summary : overview(commands));
    parser.addPositionalArgument(isKnown ? name : "COMMAND", {},
                                 isKnown ? name + ' ' + command->syntax : "COMMAND ...");
    if (isKnown)
        parser.addOptions(command->options);
    const bool isWellFormed = parser.parse(arguments);
    if (parser.isSet("version"))
        parser.showVersion();
    if (parser.isSet("help") || parser.isSet("help-all"))
        parser.showHelp();

    if (!isKnown)
        return fail(ErrorKind::BadInput,
                    name.isEmpty() ? Tr::tr("Give a command.") : Tr::tr("There is no command \"%1\".").arg(name),
                    overview(commands));
    const qsizetype count = parser.positionalArguments().size() - 1;
    if (!isWellFormed || !allowsArguments(command->syntax, count)) {
        return fail(ErrorKind::BadInput,
                    isWellFormed ? Tr::tr("The number of arguments is wrong.") : parser.errorText(),
                    Tr::tr("Usage: slipway-cli %1 %2").arg(name, command->syntax));
    }

    if (parser.isSet("verbose"))
        startLog(true);
    TerminalPrompter prompter;
    const BackendContext context{.database = lazyDatabase(Database::defaultPath()),
                                 .prompter = &prompter,
                                 .dataFolder = Database::folderOf(Database::defaultPath())};
    return command->run(Invocation(parser, context));
}

} // namespace

int main(int argc, char *argv[])
{
    prepareStandardStreams();
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationName("slipway-cli");
    QCoreApplication::setApplicationVersion(SLIPWAY_VERSION);
    // What programs read is the same everywhere.
    const bool isForPrograms = QCoreApplication::arguments().contains("--json");
    useLanguage(isForPrograms ? Language::English : Language::System);
    if (isForPrograms)
        QLocale::setDefault(QLocale::c());
    const Result<> done = run(QCoreApplication::arguments()).and_then(checkOutput);
    if (done)
        return 0;
    tell(done.error().fullText());
    return exitStatus(done.error().kind);
}
