// Logs in and copies one file as the Files page does: copy-bench CLUSTER-OPTIONS up|down FILE FOLDER.

#include "files/Transfer.h"
#include "session/SourceOptions.h"

#include <QCoreApplication>
#include <QTemporaryDir>

using namespace slipway;

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    addSourceOptions(parser);
    parser.process(application);
    const QStringList words = parser.positionalArguments();
    const auto copy = words.value(0) == "up" ? Copier::upload : Copier::download;

    const QTemporaryDir folder;
    ClusterSession session(sourceFromOptions(parser, {}).value_or(std::nullopt).value_or(defaultSource()),
                           {.databasePath = folder.filePath("slipway.sqlite")});
    const Transfer transfer(session, copy({words.value(1)}, words.value(2)), nullptr);
    QObject::connect(&transfer, &Transfer::finished, [](const std::optional<Error> &problem) {
        if (problem)
            qWarning("%s", qUtf8Printable(problem->fullText()));
        QCoreApplication::exit(problem ? 1 : 0);
    });
    return QCoreApplication::exec();
}
