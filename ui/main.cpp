#include "core/Files.h"
#include "core/Log.h"
#include "core/Tr.h"
#include "platform/System.h"
#include "session/OpenBackend.h"
#include "session/SourceOptions.h"
#include "ui/MainWindow.h"
#include "ui/Preferences.h"
#include "ui/dialogs/DialogPrompter.h"

#include <QApplication>
#include <QBuffer>
#include <QStyleHints>
#include <QTextStream>

using namespace slipway;
using namespace slipway::ui;

namespace {

constexpr int usageStatus = 2;
constexpr int unreachableStatus = 3;

int complain(const QString &message, int status)
{
    QTextStream(stderr) << message << '\n';
    return status;
}

void saveScreenshotWhenReady(Workspace &workspace, MainWindow &window, const QString &path)
{
    const auto save = [&workspace, &window, path] {
        const std::optional<Error> &problem = workspace.session()->problem();
        QBuffer picture;
        if (!window.grab().save(&picture, qPrintable(QFileInfo(path).suffix())))
            QApplication::exit(complain(Tr::tr("Cannot write %1.").arg(path), usageStatus));
        else if (const Result<> written = writeFile(path, picture.data()); !written)
            QApplication::exit(complain(written.error().fullText(), usageStatus));
        else if (problem)
            QApplication::exit(
                complain(problem->fullText(), problem->kind == ErrorKind::BadInput ? usageStatus : unreachableStatus));
        else
            QApplication::exit(0);
    };
    // The delay lets the page fetch what it shows beside the snapshot, such as a job's output.
    QObject::connect(&window, &MainWindow::pageFilled, &window,
                     [&window, save] { QTimer::singleShot(std::chrono::milliseconds(900), &window, save); });
}

} // namespace

int main(int argc, char *argv[])
{
    prepareStandardStreams();
#ifdef Q_OS_LINUX
    // These need no display.
    if (argc == 2 && QByteArrayList{"-h", "--help", "-v", "--version"}.contains(argv[1]))
        qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("slipway");
    QApplication::setApplicationName("slipway");
    QApplication::setApplicationVersion(SLIPWAY_VERSION);

    QApplication::setDesktopFileName("org.slipway.Slipway");
    useLanguage(preferences::language());

    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("Submit and watch jobs on a batch cluster, real or simulated."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("SCRIPT", Tr::tr("A job script to open in the wizard."), "[SCRIPT]");
    addSourceOptions(parser);
    parser.addOptions(
        {{"page", Tr::tr("The page to open on: %1.").arg(pageName.list()), "PAGE", pageName(MainWindow::lastPage())},
         {"view", Tr::tr("What the Cluster page shows: %1.").arg(clusterViewName.list()), "VIEW", "nodes"},
         {"theme", Tr::tr("One of: %1.").arg(appearanceName.list()), "THEME",
          appearanceName(preferences::appearance())},
         {"language", Tr::tr("One of: %1.").arg(languageName.list()), "LANGUAGE",
          languageName(preferences::language())},
         {"verbose", Tr::tr("Print each command that is sent to the cluster.")},
         {"screenshot", Tr::tr("Save the window once the page has its data, then quit."), "FILE.png"}});
    if (!parser.parse(QApplication::arguments()))
        return complain(parser.errorText(), usageStatus);
    parser.process(application);
    startLog(parser.isSet("verbose"));

    const std::optional<Language> language = languageName.parse(parser.value("language"));
    if (!language)
        return complain(Tr::tr("--language must be one of: %1.").arg(languageName.list()), usageStatus);
    useLanguage(*language);
    const std::optional<Page> page = pageName.parse(parser.value("page"));
    const std::optional<ClusterView> view = clusterViewName.parse(parser.value("view"));
    const std::optional<Appearance> appearance = appearanceName.parse(parser.value("theme"));
    const auto source = sourceFromOptions(parser, {lazyDatabase(Database::defaultPath())});
    const QStringList scripts = parser.positionalArguments();
    if (scripts.size() > 1 || (!scripts.isEmpty() && !QFileInfo(scripts.first()).isFile()))
        return complain(
            Tr::tr("\"%1\" is neither an option nor the one script to open. See --help.").arg(scripts.last()),
            usageStatus);
    if (!page)
        return complain(Tr::tr("--page must be one of: %1.").arg(pageName.list()), usageStatus);
    if (!view)
        return complain(Tr::tr("--view must be one of: %1.").arg(clusterViewName.list()), usageStatus);
    if (!appearance)
        return complain(Tr::tr("--theme must be one of: %1.").arg(appearanceName.list()), usageStatus);
    if (!source)
        return complain(source.error().fullText(), usageStatus);

    applyTheme(*appearance);
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    QObject::connect(QApplication::styleHints(), &QStyleHints::colorSchemeChanged, &application,
                     [isFixed = parser.isSet("theme"), given = *appearance] {
                         applyTheme(isFixed ? given : preferences::appearance());
                     });
#endif
    Workspace workspace({.makePrompter = makeDialogPrompter, .wantsExamples = true});
    // It connects while the window is being built.
    std::unique_ptr<ClusterSession> session = *source ? workspace.makeSession(**source) : nullptr;
    MainWindow window(workspace);
    window.showPage(*page);
    emit workspace.clusterViewRequested(*view);
    if (parser.isSet("screenshot"))
        saveScreenshotWhenReady(workspace, window, parser.value("screenshot"));
    if (session)
        workspace.adopt(std::move(session));
    else
        window.openLastCluster();
    window.show();
    if (!scripts.isEmpty())
        emit workspace.scriptFileRequested(QFileInfo(scripts.first()).absoluteFilePath());
    return QApplication::exec();
}
