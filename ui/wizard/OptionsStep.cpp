#include "ui/wizard/OptionsStep.h"

#include "script/LongRun.h"
#include "script/Staging.h"
#include "ui/dialogs/DependencyDialog.h"
#include "ui/widgets/RemovableList.h"
#include "ui/widgets/WidgetFactory.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>

namespace slipway::ui {

OptionsStep::OptionsStep(Draft &draft)
    : Step(draft)
{
    addAccountAndQos();
    addFields({makeListed(RequestField::Reservation, "reservation", tr("&Reservation"), &JobRequest::reservation,
                          reservationsOnOffer),
               makeLicences()});
    QLineEdit *errors = boundPath("errorPath", &JobRequest::errorPath, tr("Errors go with the output"));
    errors->setAccessibleName(tr("File for errors"));
    addField(RequestField::Output, tr("&Output and error files"),
             {boundPath("outputPath", &JobRequest::outputPath, tr("Named after the job's id")), errors},
             tr("%x stands for the job's name, %j for its id, and %a for an array task's number."));
    addLongRun();
    addMail();
    addDependencies();
    addField(RequestField::Hosts, tr("Exclu&de nodes"),
             {boundText("excludedHosts", &JobRequest::excludedHosts, tr("None"))});
}

QWidget *OptionsStep::makeLicences()
{
    QComboBox *box = makeChoice("licence", {});
    QSpinBox *count = named(numberField("licenceCount", 1, 999'999), "licenceCount", tr("Number of licences"));
    const auto showName = [=, this] {
        // A list of several is shown as it is written.
        const QMap<QString, int> wanted = licenceCounts(request().licences);
        showOffers(RequestField::Licences, box, licencesOnOffer(snapshot()),
                   wanted.size() == 1 ? wanted.firstKey() : request().licences);
        count->setEnabled(wanted.size() == 1);
    };
    const auto store = [=](JobRequest &wanted) {
        const QString name = box->currentData().toString();
        const bool isOne = licenceCounts(name).size() == 1;
        wanted.licences = isOne ? name + ':' + QString::number(count->value()) : name;
    };
    bindToCluster({box}, showName, store);
    bind({count}, [=, this] { count->setValue(licenceCounts(request().licences).values().value(0, 1)); }, store);
    return makeField(RequestField::Licences, tr("&Licence"), {box, count});
}

void OptionsStep::addLongRun()
{
    auto *box = named(new QCheckBox(tr("Continue after the time limit or preemption")), "longRun");
    QLabel *hint = named(paragraph({}, "muted"), "longRunHint");
    addField(RequestField::None, tr("Long run"), {box})->layout()->addWidget(hint);
    const auto show = [=, this] {
        const ScriptDialect &dialect = draft().checker()->dialect();
        const QString obstacle =
            !dialect.traits().requeueing
                ? tr("Under %1 a job cannot put itself back in the queue.").arg(dialect.traits().name)
            : stagingOf(draft().text())
                ? tr("A staged job starts in an empty folder each time, so a long run would not find its checkpoints.")
                : QString();
        box->setChecked(isLongRun(draft().text()));
        box->setEnabled(box->isChecked() || obstacle.isEmpty());
        hint->setText(obstacle.isEmpty() ? tr("Your program gets SIGTERM and is started again, up to %1 times in all. "
                                              "It must save checkpoints and resume from them.")
                                               .arg(maxAttempts)
                                         : obstacle);
    };
    bindToCluster({box}, show, [=, this] {
        if (const Result<QString> edited = withLongRun(draft().text(), box->isChecked(), draft().checker()->dialect()))
            draft().setText(*edited);
        else
            emit draft().changeRefused(edited.error());
    });
}

void OptionsStep::addMail()
{
    const QStringList events{"begin", "end", "fail"};
    const QStringList titles{tr("starts"), tr("ends"), tr("fails")};
    QList<QWidget *> boxes;
    for (qsizetype index = 0; index < events.size(); ++index) {
        const QString &event = events[index];
        auto *box = new QCheckBox(titles[index]);
        box->setObjectName("mail_" + event);
        boxes.append(box);
        const auto show = [=, this] {
            box->setChecked(request().mail.events.contains(event) || request().mail.events.contains("all"));
        };
        bind({box}, show, [=](JobRequest &wanted) {
            QStringList &chosen = wanted.mail.events;
            if (chosen.removeOne("all"))
                chosen += events;
            chosen.removeAll("none");
            chosen.removeAll(event);
            if (box->isChecked())
                chosen.append(event);
        });
    }
    auto *address = named(new QLineEdit, "mailAddress", tr("Address"));
    address->setPlaceholderText(tr("To your address on the cluster"));
    bind(
        {address}, [=, this] { address->setText(request().mail.address); },
        [address](JobRequest &wanted) { wanted.mail.address = address->text().simplified(); });
    addField(RequestField::Mail, tr("Send &mail when the job"), boxes << address);
}

void OptionsStep::addDependencies()
{
    QPushButton *add = button(tr("Choose jobs…"), "addDependency");
    auto *list = new RemovableList("dependencies");
    addField(RequestField::Dependencies, tr("&Wait for jobs (dependencies)"), {add});
    fields().addWidget(list);
    bind({}, [=, this] {
        QStringList texts;
        std::ranges::transform(request().dependencies, std::back_inserter(texts), DependencyDialog::describe);
        list->setItems(texts);
    });
    connect(list, &RemovableList::removeClicked, this,
            [this](qsizetype index) { change([index](JobRequest &wanted) { wanted.dependencies.removeAt(index); }); });
    connect(add, &QPushButton::clicked, this, [this] {
        auto *dialog = new DependencyDialog(draft().checker()->snapshot(), this);
        connect(dialog, &QDialog::accepted, this,
                [this, dialog] { change([dialog](JobRequest &wanted) { dialog->addChosenTo(wanted.dependencies); }); });
        dialog->open();
    });
}

} // namespace slipway::ui
