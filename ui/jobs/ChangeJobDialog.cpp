#include "ui/jobs/ChangeJobDialog.h"

#include "core/ArrayIndices.h"
#include "core/Units.h"
#include "forecast/ForecastText.h"
#include "planner/ChangePreview.h"
#include "ui/dialogs/DependencyDialog.h"
#include "ui/planner/ForecastFigures.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/Notice.h"
#include "ui/widgets/RemovableList.h"
#include "ui/widgets/WidgetFactory.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace slipway::ui {
namespace {

void offer(QComboBox *box, QStringList names, const QString &current)
{
    names.prepend(current);
    names.removeDuplicates();
    for (const QString &name : std::as_const(names))
        box->addItem(name.isEmpty() ? ChangeJobDialog::tr("Any") : name, name);
}

std::optional<QString> changedChoice(const QComboBox *box)
{
    return box->currentIndex() > 0 ? std::optional(box->currentData().toString()) : std::nullopt;
}

/// Conditions that a Dependency cannot hold would be lost when the list is written back.
bool hasPlainDependencies(const Job &job)
{
    static const QRegularExpression others(R"([?+]|singleton|aftercorr|afterburst|before)");
    return !job.extras->dependency.contains(others);
}

} // namespace

ChangeJobDialog::ChangeJobDialog(Workspace &workspace, Job job, QWidget *parent)
    : QDialog(parent)
    , m_workspace(workspace)
    , m_job(std::move(job))
    , m_time(named(new QLineEdit, "newTime"))
    , m_partition(named(new QComboBox, "newPartition"))
    , m_qos(named(new QComboBox, "newQos"))
    , m_gpus(numberField("newGpus", 0, 1024))
    , m_model(named(new QComboBox, "newGpuModel", tr("GPU model")))
    , m_throttle(numberField("newThrottle", 0, largestArrayIndex, tr("No limit")))
    , m_dependencyList(new RemovableList("newDependencies"))
    , m_notice(new Notice("changeNotice", false))
    , m_figures(new ForecastFigures)
    , m_apply(button(tr("Change the job"), "applyChange", "primary"))
{
    m_dependencies = m_job.extras->dependencies;
    for (Dependency &dependency : m_dependencies)
        dependency.jobId.remove("_*");
    m_job.extras.set(&JobExtras::dependencies, m_dependencies);
    m_form = makeForm();
    QPushButton *cancel = button(tr("Cancel"), "cancel");
    setUpDialog(this, tr("Change job %1").arg(JobId(m_job.id).lasting()), cancel,
                column(space::medium,
                       paragraph(JobId(m_job.id).withoutServer() + "  " + m_job.name.simplified(), "heading"), m_form,
                       m_notice, m_figures, Stretch(), row(space::small, Stretch(), cancel, m_apply)));
    resizeWithinScreen(this, {560, 460});
    m_form->setEnabled(false);
    m_apply->setEnabled(false);
    m_apply->setDefault(true);
    m_figures->hide();

    connect(m_apply, &QPushButton::clicked, this, &ChangeJobDialog::send);
    connect(&workspace, &Workspace::sessionChanged, this, &QDialog::reject);
    workspace.session()->ask(
        Lane::JobDetails, [id = m_job.id](ClusterBackend &backend) { return backend.recordOf(id); }, this,
        [this](const Result<JobRecord> &record) {
            if (record && record->request)
                fill(*record->request);
            else
                m_notice->say(record ? Error{ErrorKind::Refused, tr("Job %1 is no longer waiting.").arg(m_job.id)}
                                     : record.error());
        });
}

QWidget *ChangeJobDialog::makeForm()
{
    const SchedulerTraits &traits = m_workspace.session()->capabilities().dialect->traits();
    auto *form = new QFormLayout;
    form->setContentsMargins({});
    const auto add = [&](RequestField field, const QString &caption, auto *controls, bool applies = true) {
        form->addRow(caption, controls);
        form->setRowVisible(form->rowCount() - 1, applies && traits.changeableFields.contains(field));
    };
    QPushButton *choose = button(tr("Choose jobs…"), "addNewDependency");
    choose->setAutoDefault(false);
    m_gpus->setAccessibleName(tr("GPUs"));
    add(RequestField::Time, tr("&Time limit"), m_time);
    add(RequestField::Partition, traits.saysQueue ? tr("Queue") : tr("Partition"), m_partition);
    add(RequestField::Qos, tr("&QOS"), m_qos, !m_workspace.snapshot()->qos.isEmpty());
    add(RequestField::Gpus, tr("GPUs"), row(space::small, m_gpus, Stretched{m_model}));
    add(RequestField::Array, tr("Max c&oncurrent tasks"), m_throttle,
        !m_job.arrayId().isEmpty() || m_job.id.contains("[]"));
    add(RequestField::Dependencies, tr("Dependencies"),
        column(space::tight, m_dependencyList, row(0, choose, Stretch())), hasPlainDependencies(m_job));

    connect(m_time, &QLineEdit::textChanged, this, &ChangeJobDialog::preview);
    for (const QComboBox *box : {m_partition, m_qos, m_model})
        connect(box, &QComboBox::currentIndexChanged, this, &ChangeJobDialog::preview);
    for (const QSpinBox *count : {m_gpus, m_throttle})
        connect(count, &QSpinBox::valueChanged, this, &ChangeJobDialog::preview);
    connect(m_dependencyList, &RemovableList::removeClicked, this, [this](qsizetype index) {
        m_dependencies.removeAt(index);
        showDependencies();
    });
    connect(choose, &QPushButton::clicked, this, [this] {
        auto *dialog = new DependencyDialog(m_workspace.snapshot(), this);
        connect(dialog, &QDialog::accepted, this, [this, dialog] {
            dialog->addChosenTo(m_dependencies);
            m_dependencies.removeIf([this](const Dependency &each) { return m_job.belongsTo(each.jobId); });
            showDependencies();
        });
        dialog->open();
    });
    return widgetOf(form);
}

void ChangeJobDialog::fill(const JobRequest &request)
{
    const Snapshot &snapshot = *m_workspace.snapshot();
    QStringList partitions;
    for (const Partition &partition : snapshot.layout.partitions)
        partitions.append(partition.name);
    QStringList models{QString()};
    for (const Node &node : snapshot.layout.nodes)
        std::ranges::transform(node.gpus, std::back_inserter(models), &GpuGroup::model);

    m_time->setText(request.timeLimit ? durationLiteral(*request.timeLimit) : QString());
    offer(m_partition, partitions, m_job.partition);
    offer(m_qos, snapshot.qos, m_job.qos);
    offer(m_model, models, request.gpus ? request.gpus->model : QString());
    m_gpus->setMinimum(request.gpus ? 1 : 0);
    m_gpus->setValue(request.gpus ? request.gpus->count : 0);
    const Per per = request.gpus ? request.gpus->per : Per::Node;
    m_gpus->setSuffix(per == Per::Node ? tr(" per node") : per == Per::Task ? tr(" per task") : QString());
    m_throttle->setValue(request.array ? request.array->maxConcurrent.value_or(0) : 0);
    m_request = request;
    m_form->setEnabled(true);
    showDependencies();
}

void ChangeJobDialog::showDependencies()
{
    QStringList texts;
    std::ranges::transform(m_dependencies, std::back_inserter(texts), DependencyDialog::describe);
    m_dependencyList->setItems(texts);
    preview();
}

Result<JobChange> ChangeJobDialog::change() const
{
    JobChange wanted{.partition = changedChoice(m_partition), .qos = changedChoice(m_qos)};
    const std::optional<Seconds> time = parseDuration(m_time->text().trimmed());
    if (time <= Seconds(0) && (m_request->timeLimit || !m_time->text().isEmpty()))
        return fail(ErrorKind::BadInput,
                    tr("Write the time limit as minutes, as hours:minutes:seconds, or as days-hours."));
    if (time != m_request->timeLimit)
        wanted.timeLimit = time;
    const GpuRequest gpus{m_gpus->value(), m_model->currentData().toString(),
                          m_request->gpus ? m_request->gpus->per : Per::Node};
    if (gpus.count > 0 && gpus != m_request->gpus)
        wanted.gpus = gpus;
    if (m_dependencies != m_job.extras->dependencies)
        wanted.dependencies = m_dependencies;
    if (m_throttle->value() != (m_request->array ? m_request->array->maxConcurrent.value_or(0) : 0))
        wanted.maxConcurrent = m_throttle->value();
    return wanted;
}

void ChangeJobDialog::preview()
{
    if (!m_request)
        return;
    const Result<JobChange> wanted = change();
    m_forecasting.cancel();
    m_checking.cancel();
    m_figures->hide();
    m_apply->setEnabled(false);
    if (!wanted) {
        m_notice->say(Notice::Tone::Warning, wanted.error().message);
        return;
    }
    const ClusterSession &session = *m_workspace.session();
    const ForecastInput input{session.snapshot(), m_workspace.history()};
    const auto check = [job = m_job, request = *m_request, wanted, input, dialect = session.capabilities().dialect,
                        site = session.site()] {
        return job.isElsewhere() ? QList<Finding>()
                                 : checkChange(job, request, *wanted, *input.snapshot, *dialect, site);
    };
    m_checking.request(check, [this, wanted, input](const QList<Finding> &findings) {
        const bool isWrong = std::ranges::count(findings, Severity::Error, &Finding::severity) > 0;
        QStringList messages;
        std::ranges::transform(findings, std::back_inserter(messages), &Finding::message);
        // "1:30" is a minute and a half, so the time is said back.
        const QString time =
            wanted->timeLimit ? tr("The time limit becomes %1.").arg(displayDuration(*wanted->timeLimit)) : QString();
        m_notice->say(isWrong ? Notice::Tone::Error : Notice::Tone::Information,
                      isWrong               ? tr("This job is not expected to run.")
                      : m_job.isElsewhere() ? tr("A job on another cluster is not checked.")
                                            : tr("The checker finds nothing that would keep it from running."),
                      (QStringList{time} + messages).join('\n').trimmed());
        m_apply->setText(isWrong ? tr("Change it anyway") : tr("Change the job"));
        m_apply->setEnabled(!wanted->fields().isEmpty());
        if (isWrong)
            return;
        m_forecasting.request(
            [job = m_job, wanted, input](Effort effort, const std::stop_token &stop) {
                return forecastChange(job, *wanted, input, effort, stop);
            },
            [this](const Result<ForecastPtr> &made, Effort) {
                const Instant now = m_workspace.session()->clusterTime();
                m_figures->setVisible(made && (*made)->waiting.contains(m_job.id));
                if (!m_figures->isHidden())
                    m_figures->showEstimate((*made)->waiting[m_job.id], now,
                                            describeBasis(**made, now - (*made)->snapshot->time));
            });
    });
}

void ChangeJobDialog::send()
{
    m_apply->setEnabled(false);
    m_form->setEnabled(false);
    m_workspace.session()->update(m_job.id, change().value_or(JobChange()), this, [this](const Result<> &done) {
        m_form->setEnabled(true);
        m_apply->setEnabled(true);
        if (done)
            accept();
        else
            m_notice->say(done.error());
    });
}

} // namespace slipway::ui
