#include "ui/dialogs/DependencyDialog.h"

#include "ui/theme/Theme.h"
#include "ui/widgets/Basics.h"
#include "ui/widgets/JobTable.h"

#include <QComboBox>

namespace slipway::ui {

DependencyDialog::DependencyDialog(SnapshotPtr snapshot, QWidget *parent)
    : QDialog(parent)
    , m_table(new JobTable("dependencyTable"))
    , m_kind(new QComboBox)
{
    using enum Dependency::Kind;
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Wait for other jobs"));
    m_table->jobs().setSnapshot(std::move(snapshot));
    m_table->showOnly({JobModel::Id, JobModel::Name, JobModel::State, JobModel::Elapsed, JobModel::Place});
    m_kind->setObjectName("dependencyKind");
    for (const auto &[kind, text] :
         {std::pair(AfterOk, tr("have succeeded")), std::pair(AfterAny, tr("have ended, however")),
          std::pair(AfterNotOk, tr("have failed")), std::pair(After, tr("have started"))})
        m_kind->addItem(text, dependencyName(kind));
    QLabel *caption = plainLabel(tr("&Start when they"));
    caption->setBuddy(m_kind);
    QPushButton *cancel = button(tr("Cancel"), "cancel");
    QPushButton *accept = button(tr("Wait for these"), "acceptDependencies", "primary");
    accept->setDefault(true);
    accept->setEnabled(false);

    const QString heading =
        m_table->jobs().rowCount() > 0 ? tr("Select the jobs to wait for") : tr("You have no jobs to wait for");
    setLayout(column(space::medium, plainLabel(heading, "heading"), m_table,
                     row(space::small, caption, m_kind, Stretch(), cancel, accept)));
    layout()->setContentsMargins(space::large, space::large, space::large, space::large);
    resize(720, 420);
    connect(m_table, &JobTable::selectedJobsChanged, this, [=, this] { accept->setEnabled(!chosen().isEmpty()); });
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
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

QString DependencyDialog::describe(const Dependency &dependency)
{
    switch (dependency.kind) {
    case Dependency::Kind::After: return tr("Job %1 has started").arg(dependency.jobId);
    case Dependency::Kind::AfterOk: return tr("Job %1 has succeeded").arg(dependency.jobId);
    case Dependency::Kind::AfterNotOk: return tr("Job %1 has failed").arg(dependency.jobId);
    case Dependency::Kind::AfterAny: return tr("Job %1 has ended").arg(dependency.jobId);
    case Dependency::Kind::Singleton: break;
    }
    return tr("Your other jobs of this name have ended");
}

} // namespace slipway::ui
