#include "ui/wizard/DataStep.h"

#include "script/Staging.h"
#include "ui/dialogs/Choose.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/RemovableList.h"
#include "ui/widgets/WidgetFactory.h"

#include <QCheckBox>
#include <QFileInfo>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace slipway::ui {

DataStep::DataStep(Draft &draft)
    : Step(draft)
{
    addField(RequestField::None, tr("The &job's folder on the cluster"),
             {boundText("workDirectory", &JobRequest::workDirectory, tr("Your home folder"))},
             tr("The job's working folder, where its output is written. It is created if it does not exist."));
    addUploads();
    addStaging();
}

void DataStep::addUploads()
{
    QPushButton *files = button(tr("Add files…"), "addUploads");
    QPushButton *folder = button(tr("Add a folder…"), "addUploadFolder");
    auto *list = new RemovableList("uploads");
    addField(RequestField::None, tr("&Upload from this computer"), {files, folder},
             tr("They go into the job's folder when you submit. Slipway asks before it replaces a file."));
    fields().addWidget(list);
    bind({}, [=, this] { list->setItems(draft().uploads()); });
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
    auto *isStaged = new QCheckBox(tr("Run on the node's own disk, in $TMPDIR"));
    isStaged->setObjectName("staging");
    auto *inputs = new QPlainTextEdit;
    inputs->setObjectName("stagedInputs");
    inputs->setTabChangesFocus(true);
    inputs->setFixedHeight(5 * fontMetrics().lineSpacing());
    auto *results = new QLineEdit(Staging().results);
    results->setObjectName("stagedResults");
    QSpinBox *margin = numberField("stagingMargin", 0, 65'535, tr("None"));
    margin->setSuffix(tr(" s before the limit"));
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
