#include "ui/wizard/OptionsStep.h"

#include "ui/dialogs/DependencyDialog.h"
#include "ui/widgets/RemovableList.h"
#include "ui/widgets/WidgetFactory.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>

namespace slipway::ui {

OptionsStep::OptionsStep(Draft &draft)
    : Step(draft)
{
    addFields({makeListed(RequestField::Account, "account", tr("&Account"), &JobRequest::account, &Snapshot::accounts),
               makeListed(RequestField::Qos, "qos", tr("&QOS"), &JobRequest::qos, &Snapshot::qos)});
    QLineEdit *errors = boundText("errorPath", &JobRequest::errorPath, tr("Errors go with the output"));
    errors->setAccessibleName(tr("File for errors"));
    addField(RequestField::Output, tr("&Output and error files"),
             {boundText("outputPath", &JobRequest::outputPath, tr("Named after the job's id")), errors},
             tr("%x stands for the job's name, %j for its id, and %a for an array task's number."));
    addMail();
    addDependencies();
    addField(RequestField::Hosts, tr("Exclu&de nodes"),
             {boundText("excludedHosts", &JobRequest::excludedHosts, tr("None"))});
}

QWidget *OptionsStep::makeListed(RequestField field, const char *objectName, const QString &caption,
                                 QString JobRequest::*member, QStringList Snapshot::*names)
{
    QComboBox *box = makeChoice(objectName, {});
    const auto show = [=, this] {
        Choices choices{{tr("Your default"), {}}};
        for (const QString &name : snapshot().*names)
            choices.emplaceBack(name, name);
        setChoices(box, choices, request().*member);
    };
    bindToCluster({box}, show,
                  [=, this] { change([&](JobRequest &wanted) { wanted.*member = box->currentData().toString(); }); });
    return makeField(field, caption, {box});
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
        bind({box}, show, [=, this] {
            change([&](JobRequest &wanted) {
                QStringList &chosen = wanted.mail.events;
                if (chosen.removeOne("all"))
                    chosen += events;
                chosen.removeAll("none");
                chosen.removeAll(event);
                if (box->isChecked())
                    chosen.append(event);
            });
        });
    }
    auto *address = new QLineEdit;
    address->setObjectName("mailAddress");
    address->setAccessibleName(tr("Address"));
    address->setPlaceholderText(tr("To your address on the cluster"));
    bind(
        {address}, [=, this] { address->setText(request().mail.address); },
        [=, this] { change([address](JobRequest &wanted) { wanted.mail.address = address->text().simplified(); }); });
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
        connect(dialog, &QDialog::accepted, this, [this, dialog] {
            change([dialog](JobRequest &wanted) {
                for (const Dependency &chosen : dialog->chosen()) {
                    wanted.dependencies.removeIf(
                        [&chosen](const Dependency &old) { return old.jobId == chosen.jobId; });
                    wanted.dependencies.append(chosen);
                }
            });
        });
        dialog->open();
    });
}

} // namespace slipway::ui
