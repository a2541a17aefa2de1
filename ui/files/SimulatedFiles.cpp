#include "ui/files/SimulatedFiles.h"

#include "core/Dates.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/Placeholder.h"
#include "ui/widgets/ScriptEditor.h"
#include "ui/widgets/TextTable.h"
#include "ui/widgets/WidgetFactory.h"

#include <QSplitter>
#include <QStackedWidget>

namespace slipway::ui {

SimulatedFiles::SimulatedFiles(Workspace &workspace)
    : m_workspace(workspace)
    , m_table(new TextTable("simulatedFiles", {tr("Name"), tr("Modified")}, {}, tr("Files")))
    , m_text(named(new ScriptEditor, "simulatedFile", tr("The file's text")))
    , m_submit(button(tr("Submit as a job…"), "submitSimulatedFile"))
    , m_empty(new Placeholder("noSimulatedFiles"))
{
    m_text->setReadOnly(true);
    m_empty->say(tr("No files here yet"), tr("The scripts and the output of your simulated jobs appear here."),
                 tr("Add example jobs"));
    QLabel *note = paragraph(tr("These are the scripts and the output of your simulated jobs. On a real cluster, you "
                                "can also copy and edit files here."),
                             "muted");
    m_stack = stackOf({m_empty, widgetOf(column(space::small, row(space::medium, Stretched{note}, m_submit),
                                                Stretched{split(Qt::Horizontal, snugCard(m_table), m_text, 2, 3)}))});
    setLayout(column(0, m_stack));

    workspace.followWhileShown(this, [this] { list(); });
    connect(m_table, &QTableWidget::itemSelectionChanged, this, &SimulatedFiles::showSelected);
    connect(m_submit, &QPushButton::clicked, this, [this] { emit m_workspace.scriptRequested(m_text->script()); });
    connect(m_empty, &Placeholder::actionClicked, this,
            [this] { m_workspace.session()->steer(steering::AddExamples()); });
}

void SimulatedFiles::list()
{
    constexpr qsizetype maxLogs = 30;
    if (!m_workspace.session()->capabilities().canSteer)
        return;
    QList<Job> jobs = m_workspace.snapshot()->ownJobs();
    std::ranges::stable_sort(jobs, std::greater(), &Job::submitted);
    QMap<QString, File> scripts;
    QList<File> logs;
    for (const Job &job : std::as_const(jobs)) {
        if (const QString name = job.name.endsWith(".sh") ? job.name : job.name + ".sh"; !scripts.contains(name))
            scripts.insert(name, {name, job, true});
        if (job.started && logs.size() < maxLogs)
            logs.append({job.name + '-' + job.id + ".out", job});
    }
    const File selected = m_files.value(m_table->currentRow());
    m_files = scripts.values() + logs;
    QList<QStringList> rows;
    for (const auto &[name, job, isScript] : std::as_const(m_files)) {
        const std::optional<Instant> time = isScript ? job.submitted : job.ended ? job.ended : job.started;
        rows.append({name.simplified(), displayDate(time.value_or(Instant()), DateForm::ShortDayAndTime)});
    }
    m_table->setRows(rows);
    m_stack->setCurrentIndex(rows.isEmpty() ? 0 : 1);
    const qsizetype kept = std::ranges::find(m_files, selected.name, &File::name) - m_files.begin();
    m_table->selectRow(kept < m_files.size() ? static_cast<int>(kept) : 0);
    if (m_files.value(m_table->currentRow()).job != selected.job)
        showSelected();
}

void SimulatedFiles::showSelected()
{
    const File file = m_files.value(m_table->currentRow());
    m_submit->setEnabled(false);
    m_reading = std::make_unique<QObject>();
    const auto read = [file](ClusterBackend &backend) {
        if (file.isScript)
            return submittedScript(backend, file.job).map([](const std::optional<QByteArray> &script) {
                return script.value_or(QByteArray());
            });
        return backend.readLog({file.job.id}).map([](const LogChunk &log) { return log.bytes; });
    };
    m_workspace.session()->ask(Lane::Files, read, m_reading.get(),
                               [this, isScript = file.isScript](const Result<QByteArray> &text) {
                                   m_text->setPlainText(text ? QString::fromUtf8(*text) : text.error().fullText());
                                   m_submit->setEnabled(text && isScript);
                               });
}

} // namespace slipway::ui
