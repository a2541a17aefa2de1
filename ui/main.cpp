#include "core/Tr.h"
#include "services/SourceOptions.h"
#include "ui/MainWindow.h"
#include "ui/dialogs/DialogPrompter.h"

#include <QApplication>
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
        if (!window.grab().save(path))
            QApplication::exit(complain(Tr::tr("Cannot write %1.").arg(path), usageStatus));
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
    // These need no display.
    if (argc == 2 && QByteArrayList{"-h", "--help", "-v", "--version"}.contains(argv[1]))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("slipway");
    QApplication::setApplicationName("slipway");
    QApplication::setApplicationVersion(SLIPWAY_VERSION);

    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("Submit and watch jobs on a batch cluster, real or simulated."));
    parser.addHelpOption();
    parser.addVersionOption();
    addSourceOptions(parser);
    parser.addOptions({{"page", Tr::tr("The page to open on: %1.").arg(pageName.list()), "PAGE", "cluster"},
                       {"theme", Tr::tr("One of: %1.").arg(appearanceName.list()), "THEME",
                        appearanceName(MainWindow::savedAppearance())},
                       {"screenshot", Tr::tr("Save the window once the page has its data, then quit."), "FILE.png"}});
    if (!parser.parse(QApplication::arguments()))
        return complain(parser.errorText(), usageStatus);
    parser.process(application);

    const std::optional<Page> page = pageName.parse(parser.value("page"));
    const std::optional<Appearance> appearance = appearanceName.parse(parser.value("theme"));
    const auto source = sourceFromOptions(parser, {lazyDatabase(Database::defaultPath())});
    if (!parser.positionalArguments().isEmpty())
        return complain(Tr::tr("\"%1\" is not an option. See --help.").arg(parser.positionalArguments().first()),
                        usageStatus);
    if (!page)
        return complain(Tr::tr("--page must be one of: %1.").arg(pageName.list()), usageStatus);
    if (!appearance)
        return complain(Tr::tr("--theme must be one of: %1.").arg(appearanceName.list()), usageStatus);
    if (!source)
        return complain(source.error().fullText(), usageStatus);

    applyTheme(*appearance);
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    QObject::connect(QApplication::styleHints(), &QStyleHints::colorSchemeChanged,
                     [] { applyTheme(MainWindow::savedAppearance()); });
#endif
    Workspace workspace({.makePrompter = makeDialogPrompter});
    MainWindow window(workspace);
    window.showPage(*page);
    if (parser.isSet("screenshot"))
        saveScreenshotWhenReady(workspace, window, parser.value("screenshot"));
    if (*source)
        workspace.open(**source);
    else
        window.openLastCluster();
    window.show();
    return QApplication::exec();
}
