#include "ui/dialogs/DependencyDialog.h"

#include "ui/jobs/JobTable.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/WidgetFactory.h"

#include <QComboBox>

namespace slipway::ui {

DependencyDialog::DependencyDialog(SnapshotPtr snapshot, QWidget *parent)
    : QDialog(parent)
    , m_table(new JobTable("dependencyTable"))
    , m_kind(named(new QComboBox, "dependencyKind"))
{
    using enum Dependency::Kind;
    m_table->jobs().setSnapshot(std::move(snapshot));
    m_table->showOnly({JobModel::Id, JobModel::Name, JobModel::State, JobModel::Elapsed, JobModel::Place});
    for (const auto &[kind, text] :
         {std::pair(AfterOk, tr("have succeeded")), std::pair(AfterAny, tr("have ended in any way")),
          std::pair(AfterNotOk, tr("have failed")), std::pair(After, tr("have started"))})
        m_kind->addItem(text, dependencyName(kind));
    QLabel *caption = plainLabel(tr("&Start when they"));
    caption->setBuddy(m_kind);
    QPushButton *cancel = button(tr("Cancel"), "cancel");
    QPushButton *accept = button(tr("Add dependencies"), "acceptDependencies", "primary");
    accept->setDefault(true);
    accept->setEnabled(false);

    const QString heading =
        m_table->jobs().rowCount() > 0 ? tr("Select the jobs to wait for") : tr("You have no jobs to wait for");
    setUpDialog(this, tr("Dependencies"), cancel,
                column(space::medium, plainLabel(heading, "heading"), m_table,
                       row(space::small, caption, m_kind, Stretch(), cancel, accept)));
    resizeWithinScreen(this, {720, 420});
    connect(m_table, &JobTable::selectedJobsChanged, this, [=, this] { accept->setEnabled(!chosen().isEmpty()); });
    connect(accept, &QPushButton::clicked, this, &QDialog::accept);
}

QList<Dependency> DependencyDialog::chosen() const
{
    QList<Dependency> dependencies;
    for (const Job *job : m_table->selectedJobs()) {
        if (!job->isElsewhere())
            dependencies.append({*dependencyName.parse(m_kind->currentData().toString()), JobId(job->id).lasting()});
    }
    return dependencies;
}

void DependencyDialog::addChosenTo(QList<Dependency> &dependencies) const
{
    for (const Dependency &added : chosen()) {
        dependencies.removeIf([&added](const Dependency &old) { return old.jobId == added.jobId; });
        dependencies.append(added);
    }
}

QString DependencyDialog::describe(const Dependency &dependency)
{
    switch (dependency.kind) {
    case Dependency::Kind::After: return tr("After job %1 starts").arg(dependency.jobId);
    case Dependency::Kind::AfterOk: return tr("After job %1 succeeds").arg(dependency.jobId);
    case Dependency::Kind::AfterNotOk: return tr("After job %1 fails").arg(dependency.jobId);
    case Dependency::Kind::AfterAny: return tr("After job %1 ends").arg(dependency.jobId);
    case Dependency::Kind::Singleton: break;
    }
    return tr("After your other jobs of this name end");
}

} // namespace slipway::ui
