#include "ui/apps/LaunchForm.h"

#include "core/Units.h"
#include "schedulers/Registry.h"
#include "ui/apps/Consent.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/DecimalBox.h"
#include "ui/widgets/Notice.h"
#include "ui/widgets/ScriptEditor.h"
#include "ui/widgets/WidgetFactory.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace slipway::ui {

LaunchForm::LaunchForm(Launcher launcher, Checker &checker, const ContainerPaths &paths, ClusterSource cluster)
    : m_launcher(std::move(launcher))
    , m_checker(checker)
    , m_cluster(std::move(cluster))
    , m_modules(named(new QLineEdit(modulesFor(m_launcher.recipe, checker.modules()).join(' ')), "launchModules"))
    , m_unpack(new QCheckBox(tr("Unpack the image first, where it cannot be mounted")))
    , m_unprotected(new QCheckBox(m_launcher.kind == Launcher::Kind::X11
                                      ? tr("Full access to this desktop, for a program that does not work without it")
                                      : tr("No private network, for a program that needs the internet or the cluster")))
    , m_partition(new QComboBox)
    , m_account(new QComboBox)
    , m_cpus(new QSpinBox)
    , m_memory(new MemoryBox)
    , m_gpus(new QSpinBox)
    , m_hours(new DecimalBox)
    , m_command(named(new ScriptEditor, "launchCommand", tr("The command")))
    , m_notice(new Notice("launchNotice", false))
    , m_launch(button(tr("&Launch"), "launch", "primary"))
{
    m_command->setReadOnly(true);
    m_command->setLineWrapMode(QPlainTextEdit::WidgetWidth);
    m_command->setMinimumHeight(60);
    m_launch->setMinimumWidth(120);
    QWidget *resources = makeResources();
    setLayout(column(space::small, plainLabel(m_launcher.recipe.title, "heading"),
                     paragraph(m_launcher.recipe.summary, "muted"), makeFields(paths), m_unpack, m_unprotected,
                     resources, Stretched{m_command}, m_notice, row(0, Stretch(), m_launch)));
    resources->setHidden(m_launcher.isOnLoginNode);
    m_unpack->setVisible(m_launcher.usesContainer);
    m_unprotected->setObjectName("unprotected");
    m_unprotected->setVisible(m_launcher.isProtected() && m_launcher.tokenCheck.isEmpty());

    const auto showKeptConsent = [this] {
        if (m_launcher.kind == Launcher::Kind::X11)
            m_unprotected->setChecked(consent::isKept(m_cluster, order()));
    };
    showKeptConsent();
    for (const QLineEdit *entry : std::as_const(m_fields))
        connect(entry, &QLineEdit::textChanged, this, showKeptConsent);

    for (const QLineEdit *entry : m_fields + QList{m_modules})
        connect(entry, &QLineEdit::textChanged, this, &LaunchForm::showPlan);
    for (const QSpinBox *box : {m_cpus, m_gpus})
        connect(box, &QSpinBox::valueChanged, this, &LaunchForm::showPlan);
    for (const QDoubleSpinBox *box : std::initializer_list<QDoubleSpinBox *>{m_memory, m_hours})
        connect(box, &QDoubleSpinBox::valueChanged, this, &LaunchForm::showPlan);
    for (const QComboBox *box : {m_partition, m_account})
        connect(box, &QComboBox::currentIndexChanged, this, &LaunchForm::showPlan);
    for (const QCheckBox *box : {m_unpack, m_unprotected})
        connect(box, &QCheckBox::toggled, this, &LaunchForm::showPlan);
    connect(m_launch, &QPushButton::clicked, this, [this] { emit launchRequested(order()); });
    showPlan();
}

QFormLayout *LaunchForm::makeFields(const ContainerPaths &paths)
{
    auto *form = new QFormLayout;
    form->setVerticalSpacing(space::tight);
    const QString scratch = paths.scratch.isEmpty() ? m_checker.site().scratch : paths.scratch;
    for (const Recipe::Field &field : std::as_const(m_launcher.recipe.fields)) {
        QWidget *widget = nullptr;
        if (m_launcher.usesContainer && field.variable == "image") {
            auto *images = new QComboBox;
            images->setEditable(true);
            images->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
            images->addItems(paths.images);
            m_fields.append(images->lineEdit());
            widget = images;
        } else {
            widget = m_fields.emplaceBack(new QLineEdit(field.initialWith(scratch)));
        }
        m_fields.last()->setObjectName("field_" + field.variable);
        m_fields.last()->setPlaceholderText(field.hint);
        widget->setAccessibleName(field.label);
        form->addRow(plainLabel(field.label), widget);
    }
    m_modules->setPlaceholderText(tr("None"));
    form->addRow(tr("&Modules"), m_modules);
    return form;
}

QWidget *LaunchForm::makeResources()
{
    const JobRequest &request = m_launcher.recipe.request;
    const Snapshot &snapshot = *m_checker.snapshot();
    m_partition->addItem(tr("Automatic"));
    for (const Partition &partition : snapshot.layout.partitions) {
        if (!partition.isHidden || partition.name == request.partition)
            m_partition->addItem(partition.name, partition.name);
    }
    m_partition->setCurrentIndex(std::max(m_partition->findData(request.partition), 0));
    m_account->addItem(tr("Your default"));
    for (const QString &account : snapshot.accounts)
        m_account->addItem(account, account);
    m_account->setCurrentIndex(std::max(m_account->findData(request.account), 0));
    m_cpus->setRange(1, 1024);
    m_cpus->setValue(request.cpusPerTask.value_or(1));
    m_gpus->setValue(request.gpus ? request.gpus->count : 0);
    m_memory->setMinimum(0.0625);
    m_memory->setMib(request.memoryPerNodeMiB().value_or(mibPerGiB));
    m_hours->setDecimals(1);
    m_hours->setRange(0.1, 99'999);
    m_hours->setValue(request.timeLimit.value_or(std::chrono::hours(1)) /
                      std::chrono::duration<double>(std::chrono::hours(1)));

    QHBoxLayout *line = row(space::small);
    const auto add = [line](const QString &caption, QWidget *entry, const char *objectName) {
        QLabel *label = plainLabel(caption, "caption");
        label->setBuddy(entry);
        entry->setObjectName(objectName);
        line->addLayout(column(space::tight, label, entry), 1);
    };
    add(tr("Cores"), m_cpus, "launchCores");
    add(tr("Memory"), m_memory, "launchMemory");
    add(tr("GPUs"), m_gpus, "launchGpus");
    add(tr("Hours"), m_hours, "launchHours");
    add(saysQueue(snapshot) ? tr("Queue") : tr("Partition"), m_partition, "launchPartition");
    add(tr("Account"), m_account, "launchAccount");
    return widgetOf(line);
}

LaunchOrder LaunchForm::order() const
{
    LaunchOrder order{m_launcher, m_modules->text().split(' ', Qt::SkipEmptyParts), m_unpack->isChecked(),
                      m_unprotected->isChecked()};
    for (qsizetype index = 0; index < m_fields.size(); ++index)
        order.launcher.recipe.fields[index].initial = m_fields[index]->text().trimmed();
    JobRequest &request = order.launcher.recipe.request;
    request.partition = m_partition->currentData().toString();
    request.account = m_account->currentData().toString();
    request.cpusPerTask = m_cpus->value();
    request.memory = {m_memory->mib(), Per::Node};
    request.timeLimit = std::chrono::minutes(qRound(m_hours->value() * 60));
    request.gpus =
        m_gpus->value() > 0
            ? std::optional(GpuRequest{m_gpus->value(), request.gpus ? request.gpus->model : QString(), Per::Node})
            : std::nullopt;
    return order;
}

void LaunchForm::showPlan()
{
    const Result<LaunchPlan> plan = planLaunch(order(), m_checker);
    const bool lacksImage = m_launcher.usesContainer && m_fields.first()->text().trimmed().isEmpty();
    m_command->setPlainText(plan ? plan->commandText() : QString());
    m_launch->setEnabled(plan && !lacksImage);
    QList<Finding> findings =
        plan && !m_launcher.isOnLoginNode ? m_checker.check(plan->script).findings : QList<Finding>();
    findings.removeIf([](const Finding &finding) { return finding.severity != Severity::Error; });
    if (!plan)
        m_notice->say(plan.error());
    else if (!findings.isEmpty())
        m_notice->say(Notice::Tone::Warning, findings.first().message);
    else if (lacksImage)
        m_notice->say(Notice::Tone::Information, tr("Choose an image, or type its path."));
    else
        m_notice->hide();
}

} // namespace slipway::ui
