#include "ui/wizard/CommandsStep.h"

#include "ui/theme/Theme.h"
#include "ui/widgets/ScriptHighlighter.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace slipway::ui {

CommandsStep::CommandsStep()
    : m_commands(new QPlainTextEdit("echo \"Running on:\"\nhostname\nsleep 60\necho \"Done.\""))
    , m_shell(new QComboBox)
    , m_folder(new QLineEdit)
{
    m_commands->setObjectName("commands");
    m_commands->setFont(fixedFont());
    m_commands->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_commands->setTabChangesFocus(true);
    new ScriptHighlighter(m_commands->document());
    m_shell->setObjectName("shell");
    m_shell->addItems({"/bin/bash", "/bin/tcsh"});
    m_folder->setObjectName("folder");
    m_folder->setPlaceholderText(tr("Where you log in"));
    addField(RequestField::Commands, tr("&Commands"), {m_commands});
    addField(RequestField::None, tr("S&hell"), {m_shell}, tr("The language that the commands are written in."));
    addField(RequestField::None, tr("&Folder"), {m_folder},
             tr("The job starts in this folder of the cluster and writes its output there. It must exist."));
}

void CommandsStep::fill(JobRequest &request) const
{
    request.commands = m_commands->toPlainText();
    request.interpreter = m_shell->currentText();
    // No shell reads a directive, so ~ would be taken as a folder's name. A relative path starts where one logs in.
    const QString folder = m_folder->text().trimmed();
    request.workDirectory = folder == "~" || folder.startsWith("~/") ? folder.mid(2) : folder;
}

void CommandsStep::offer(const Snapshot &snapshot, const JobRequest & /*request*/)
{
    setHint(RequestField::Commands,
            snapshot.simulationSpeed
                ? tr("A simulated job runs no commands. It lasts as long as its sleep commands say.")
                : tr("What you would type in a terminal on the cluster, one command a line."));
}

} // namespace slipway::ui
