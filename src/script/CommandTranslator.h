#pragma once

#include "core/JobRequest.h"
#include "core/Shell.h"
#include "schedulers/ScriptDialect.h"

#include <QHash>
#include <QMap>
#include <QRegularExpression>

namespace slipway {

/// Rewrites a script's commands, a passage at a time, for another scheduler's variables and launcher.
class CommandTranslator
{
public:
    /// `request` is the job as the source scheduler reads it; its commands are the whole of what will be translated.
    CommandTranslator(JobRequest request, const ScriptDialect &from, const ScriptDialect &to);

    QString translate(const QString &commands);

    /// Lines for the top of the script, which stand in for variables that the target lacks.
    [[nodiscard]] QString definitions(Shell shell) const;
    /// What still relies on the source scheduler.
    [[nodiscard]] const QStringList &leftovers() const { return m_leftovers; }
    /// What was replaced by something that may not behave quite the same.
    [[nodiscard]] const QStringList &approximations() const { return m_approximations; }

private:
    QString nameFor(const QString &variable);
    void replaceLauncher(QString &line);
    QString translateLine(QString line);

    JobRequest m_request;
    const ScriptDialect &m_from;
    const ScriptDialect &m_to;
    QRegularExpression m_command;
    QHash<QString, QString> m_names;
    QMap<QString, QString> m_definitions;
    QStringList m_leftovers;
    QStringList m_approximations;
};

} // namespace slipway
