#pragma once

#include "session/OpenBackend.h"

#include <QCommandLineParser>

namespace slipway::cli {

/// What a command has to work with. Its arguments have been counted already.
class Invocation
{
public:
    Invocation(const QCommandLineParser &parser, const BackendContext &context);

    [[nodiscard]] QStringList arguments() const { return m_parser.positionalArguments().mid(1); }
    [[nodiscard]] bool isSet(const QString &option) const { return m_parser.isSet(option); }
    [[nodiscard]] QString value(const QString &option) const { return m_parser.value(option); }
    [[nodiscard]] QStringList values(const QString &option) const { return m_parser.values(option); }
    [[nodiscard]] bool wantsJson() const { return isSet("json"); }
    [[nodiscard]] const BackendContext &context() const { return m_context; }

    /// Empty if none was named.
    [[nodiscard]] const Result<std::optional<ClusterSource>> &optionalSource() const { return m_source; }
    [[nodiscard]] Result<ClusterSource> source() const;
    [[nodiscard]] Result<std::unique_ptr<ClusterBackend>> backend(std::optional<PollScope> firstPoll = {}) const;

private:
    const QCommandLineParser &m_parser;
    const BackendContext &m_context;
    Result<std::optional<ClusterSource>> m_source;
};

struct Command
{
    QString name;
    QString syntax; ///< For the user, and for counting the arguments: "[NAME]" is optional, and "ID..." may repeat.
    QString summary;
    QList<QCommandLineOption> options;
    std::function<Result<>(const Invocation &)> run;
};

Command nodesCommand();
Command jobsCommand();
Command limitsCommand();
Command checkCommand();
Command convertCommand();
Command logCommand();
Command launchCommand();
Command simulateCommand();
QList<Command> controlCommands();
QList<Command> keptCommands();
QList<Command> projectCommands();
QList<Command> clusterCommands();
QList<Command> historyCommands();
QList<Command> planCommands();

} // namespace slipway::cli
