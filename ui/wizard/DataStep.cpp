#include "ui/wizard/DataStep.h"

#include "script/LongRun.h"
#include "script/Staging.h"
#include "ui/dialogs/Choose.h"
#include "ui/dialogs/RemoteFolderDialog.h"
#include "ui/widgets/RemovableList.h"
#include "ui/widgets/WidgetFactory.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDir>
#include <QFileInfo>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace slipway::ui {

DataStep::DataStep(Draft &draft, Workspace &workspace)
    : Step(draft)
    , m_workspace(workspace)
{
    addFolder();
    addProject();
    addUploads();
    addStaging();
}

void DataStep::addFolder()
{
    QLineEdit *folder = boundPath("workDirectory", &JobRequest::workDirectory, tr("Your home folder"));
    QPushButton *browse = button(tr("Browse…"), "browseFolder");
    addField(RequestField::None, tr("The &job's folder on the cluster"), {folder, browse},
             tr("The job's working folder, where its output is written. It is created if it does not exist."));
    bindToCluster({}, [=, this] { browse->setVisible(m_workspace.session()->capabilities().hasFiles); });
    RemoteFolderDialog::openFrom(
        browse, m_workspace, [this] { return request().workDirectory; }, std::bind_front(&QLineEdit::setText, folder));
}

void DataStep::addProject()
{
    QComboBox *project = makeChoice("project", {});
    QPushButton *choose = button(tr("Choose…"), "chooseProject");
    auto *fetches = named(new QCheckBox(tr("Get the results when the job ends")), "fetchesResults");
    QLabel *pairing = named(paragraph({}, "muted"), "pairing");
    QWidget *field = addField(RequestField::None, tr("Project folder on this computer"), {project, choose});
    field->layout()->addWidget(pairing);
    field->layout()->addWidget(fetches);

    const auto showPairing = [=, this] {
        const JobOrigin &origin = draft().origin();
        const QString folder = snapshot().expandedPath(draft().folder());
        pairing->setText(
            origin.project.isEmpty() ? tr("Submit sends what has changed in it, and the results can come back to it.")
            : folder.isEmpty()
                ? tr("A project needs a folder of its own on the cluster.")
                : tr("Submit sends what has changed in it to %1, except .git and what .gitignore names.").arg(folder));
        fetches->setVisible(!origin.project.isEmpty());
        fetches->setChecked(origin.fetchesResults);
    };
    const auto showChoices = [=, this] {
        Choices choices{{tr("None"), {}}};
        for (const QString &folder : earlierProjects().keys())
            choices.emplaceBack(folder, folder);
        setChoices(project, choices, draft().origin().project);
        field->setVisible(m_workspace.session()->capabilities().hasFiles);
    };
    bindToCluster({project}, showChoices, [=, this] { pairWith(project->currentData().toString()); });
    bind({fetches}, showPairing, [=, this] { draft().setProject(draft().origin().project, fetches->isChecked()); });
    connect(choose, &QPushButton::clicked, this, [this] {
        chooseFolder(this, tr("Choose the project's folder"), [this](const QString &path) { pairWith(path); });
    });
}

QMap<QString, KeptJob> DataStep::earlierProjects() const
{
    QMap<QString, KeptJob> projects;
    for (const KeptJob &job : m_workspace.keeper()->index().jobs) {
        if (!job.origin.projectFolder.isEmpty() && job.submitted > projects[job.origin.project].submitted)
            projects[job.origin.project] = job;
    }
    return projects;
}

void DataStep::pairWith(const QString &localFolder)
{
    const QMap<QString, KeptJob> projects = earlierProjects();
    const JobOrigin earlier = projects.value(localFolder).origin;
    // The folder of one project is no place for another, even of the same name.
    const auto isTaken = [&projects](const QString &folder) {
        return std::ranges::any_of(projects,
                                   [&folder](const KeptJob &job) { return job.origin.projectFolder == folder; });
    };
    QString folder = earlier.projectFolder;
    for (int count = 1; folder.isEmpty() || (folder != earlier.projectFolder && isTaken(folder)); ++count)
        folder = snapshot().expandedPath("~/" + QDir(localFolder).dirName()) +
                 (count > 1 ? '-' + QString::number(count) : QString());
    const QString present = draft().folder();
    if (!localFolder.isEmpty() && (present.isEmpty() || present == homeFolder || !draft().origin().project.isEmpty()))
        draft().setFolder(folder);
    draft().setProject(localFolder, earlier.fetchesResults);
}

void DataStep::addUploads()
{
    QPushButton *files = button(tr("Add files…"), "addUploads");
    QPushButton *folder = button(tr("Add a folder…"), "addUploadFolder");
    auto *list = new RemovableList("uploads");
    addField(RequestField::None, tr("&Upload from this computer"), {files, folder},
             tr("They go into the job's folder when you submit. Slipway asks before it replaces a file."));
    fields().addWidget(list);
    bind({}, [=, this] {
        const QString into = snapshot().expandedPath(draft().folder().isEmpty() ? "~" : draft().folder());
        QStringList lines;
        for (const QString &path : draft().uploads())
            lines.append(path + " → " + joinPath(into, QDir(path).dirName()));
        list->setItems(lines);
    });
    const auto add = [this](const QStringList &paths) { draft().setUploads(draft().uploads() + paths); };
    connect(files, &QPushButton::clicked, this, [=, this] { chooseFiles(this, tr("Choose files to upload"), add); });
    connect(folder, &QPushButton::clicked, this, [=, this] {
        chooseFolder(this, tr("Choose a folder to upload"), [add](const QString &path) { add({path}); });
    });
    connect(list, &RemovableList::removeClicked, this, [this](qsizetype index) {
        QStringList paths = draft().uploads();
        paths.removeAt(index);
        draft().setUploads(paths);
    });
}

void DataStep::addStaging()
{
    auto *isStaged = named(new QCheckBox(tr("Run on the node's own disk, in $TMPDIR")), "staging");
    auto *inputs = named(new QPlainTextEdit, "stagedInputs");
    inputs->setTabChangesFocus(true);
    inputs->setFixedHeight(5 * fontMetrics().lineSpacing());
    auto *results = named(new QLineEdit(Staging().results), "stagedResults");
    QSpinBox *margin = numberField("stagingMargin", 0, 65'535, tr("None"), tr(" s before the limit"));
    margin->setSingleStep(30);
    margin->setValue(static_cast<int>(usualStagingMargin.count()));

    addField(RequestField::None, tr("Sta&ging"), {isStaged},
             tr("Quicker for a job that reads or writes its files many times. Results come back even if it fails."));
    const QList<QWidget *> details{
        addField(RequestField::None, tr("Copy &in"), {inputs},
                 tr("A file or folder on each line, the program included. The job sees only these.")),
        makeField(RequestField::None, tr("Copy new files &back to"), {results},
                  tr("Each task of an array gets a folder in it.")),
        makeField(RequestField::EarlyWarning, tr("Time reserved for cop&ying results"), {margin})};
    addFields(details.sliced(1));
    const auto showDetails = [=] {
        for (QWidget *field : details)
            field->setVisible(isStaged->isChecked());
    };
    const auto show = [=, this] {
        const std::optional<Staging> staging = stagingOf(draft().text());
        isStaged->setChecked(staging.has_value());
        isStaged->setEnabled(staging || !isLongRun(draft().text()));
        if (staging) {
            inputs->setPlainText(staging->inputs.join('\n'));
            results->setText(staging->results);
            margin->setValue(static_cast<int>(marginOf(*staging, request()).count()));
        }
        showDetails();
    };
    bind({isStaged, inputs, results, margin}, show, [=, this] {
        if (isStaged->isChecked() && !stagingOf(draft().text()) && inputs->document()->isEmpty()) {
            const QSignalBlocker quiet(inputs);
            for (const QString &path : draft().uploads())
                inputs->appendPlainText(QFileInfo(path).fileName());
        }
        std::optional<Staging> staging;
        if (isStaged->isChecked()) {
            staging = {{}, results->text().trimmed()};
            for (const QString &line : inputs->toPlainText().split('\n'))
                staging->inputs.append(line.trimmed());
            staging->inputs.removeAll(QString());
        }
        change([&](JobRequest &wanted) {
            stopInTime(wanted, staging, Seconds(margin->value()), draft().checker()->dialect());
        });
        draft().setText(withStaging(draft().text(), staging));
        showDetails();
    });
}

} // namespace slipway::ui
