#include "ui/apps/LaunchForm.h"

#include "ui/apps/Consent.h"
#include "ui/containers/ContainerControl.h"
#include "ui/dialogs/RemoteFolderDialog.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/Notice.h"
#include "ui/widgets/ScriptEditor.h"
#include "ui/widgets/WidgetFactory.h"
#include "ui/wizard/FindingList.h"
#include "ui/wizard/ForecastLine.h"
#include "ui/wizard/ResourcesStep.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QScrollArea>

namespace slipway::ui {
LaunchForm::LaunchForm(Workspace &workspace, LaunchOrder order, const ModuleList &modules, const QString &preset)
    : m_workspace(workspace)
    , m_order(std::move(order))
    , m_container(new ContainerControl(workspace, m_order.launcher.usesContainer))
    , m_command(named(new ScriptEditor, "launchCommand", tr("The command")))
    , m_notice(new Notice("launchNotice", false))
    , m_launch(button(tr("&Launch"), "launch", "primary"))
{
    const Launcher &launcher = m_order.launcher;
    m_command->setReadOnly(true);
    m_command->setLineWrapMode(QPlainTextEdit::WidgetWidth);
    auto *findings = new FindingList;
    auto *forecast = new ForecastLine(m_resources, ForecastLine::Planner::NotOffered);
    QWidget *verdict = widgetOf(column(space::tight, findings, forecast));
    auto *resources = new ResourcesStep(m_resources, ResourcesStep::Scope::OneProcess);
    QHBoxLayout *columns = row(2 * space::large, Stretched{makeProgramFields()}, Stretched{resources});
    const QString title = preset.isEmpty() ? launcher.title : launcher.title + " · " + preset;
    setLayout(column(space::small, plainLabel(title, "heading"), paragraph(launcher.summary, "muted"),
                     Stretched{scrolling(widgetOf(columns)), 3}, Stretched{m_command, 2}, verdict, m_notice,
                     makeButtons(preset)));
    m_command->hide();
    resources->setHidden(launcher.isOnLoginNode);
    verdict->setHidden(launcher.isOnLoginNode);
    m_container->setContainer(m_order.container);

    const ClusterSession *session = workspace.session();
    m_resources.setCluster(*session->capabilities().dialect, session->site());
    m_resources.setSnapshot(workspace.snapshot());
    m_resources.setModules(modules);
    m_resources.setHistory(workspace.history());
    connect(&m_resources, &Draft::checked, this, [this, findings] {
        QList<Finding> shown = m_resources.report().findings;
        // The others stand at their fields, and there is no script here for them to point into.
        shown.removeIf([](const Finding &finding) { return !finding.fix; });
        findings->setFindings(shown);
    });
    m_resources.start(m_order.resources.toUtf8());
    m_request = m_resources.request();
    connect(findings, &FindingList::fixClicked, &m_resources, &Draft::apply);
    connect(&m_resources, &Draft::changed, this, &LaunchForm::followResources, Qt::QueuedConnection);
    connect(&m_resources, &Draft::changeRefused, m_notice, qOverload<const Error &>(&Notice::say));
    connect(&workspace, &Workspace::snapshotChanged, this, [this, session] {
        if (isVisible() && session == m_workspace.session())
            m_resources.setSnapshot(m_workspace.snapshot());
    });
    connect(m_container, &ContainerControl::changed, this, &LaunchForm::showOptions);
    showOptions();
}

// They refer to the draft, which as a member would otherwise go before them.
LaunchForm::~LaunchForm()
{
    qDeleteAll(findChildren<Step *>());
    qDeleteAll(findChildren<ForecastLine *>());
}

QVBoxLayout *LaunchForm::makeProgramFields()
{
    const Launcher &launcher = m_order.launcher;
    QVBoxLayout *fields = column(space::medium);
    m_name = textField("appName", m_order.name, tr("Optional, to tell it from others"));
    fields->addWidget(captioned(tr("Name"), m_name));
    for (const Recipe::Field &field : launcher.fields) {
        m_fields[field.variable] =
            textField("field_" + field.variable, m_order.fields.value(field.variable), field.hint);
        fields->addWidget(captioned(QString(field.label).replace('&', "&&"), m_fields[field.variable]));
    }
    if (launcher.takesFolder()) {
        m_folder = textField("field_folder", m_order.folder, tr("Your home folder"));
        QPushButton *browse =
            m_workspace.session()->capabilities().hasFiles ? button(tr("Browse…"), "browseAppFolder") : nullptr;
        fields->addWidget(captioned(tr("Start in"), m_folder, browse));
        if (browse)
            RemoteFolderDialog::openFrom(
                browse, m_workspace, [this] { return m_folder->text(); },
                std::bind_front(&QLineEdit::setText, m_folder));
    }
    m_modules = textField("launchModules", m_order.modules.join(' '), tr("None"));
    fields->addWidget(captioned(tr("Modules"), m_modules));
    m_display = flagField("withDisplay", tr("With X11, for graphical programs"), m_order.hasDisplay);
    m_desktop = flagField("onDesktop", tr("On a desktop that outlasts the connection"), m_order.usesDesktop);
    m_desktop->setToolTip(
        tr("It needs a VNC server or Xpra on the node or in the image, and a viewer on this computer."));
    m_unprotected = flagField("unprotected", {}, m_order.isUnprotected);
    fields->addLayout(column(space::small, m_display, m_desktop, m_unprotected, m_container));
    fields->addStretch();
    return fields;
}

QLineEdit *LaunchForm::textField(const QString &objectName, const QString &text, const QString &placeholder)
{
    auto *entry = named(new QLineEdit(text), qPrintable(objectName));
    entry->setPlaceholderText(placeholder);
    entry->setCursorPosition(0);
    connect(entry, &QLineEdit::textChanged, this, &LaunchForm::showOptions);
    return entry;
}

QCheckBox *LaunchForm::flagField(const char *objectName, const QString &text, bool isOn)
{
    auto *box = named(new QCheckBox(text), objectName);
    box->setChecked(isOn);
    connect(box, &QCheckBox::toggled, this, &LaunchForm::showPlan);
    return box;
}

QHBoxLayout *LaunchForm::makeButtons(const QString &preset)
{
    QPushButton *showCommand = button(tr("Command"), "showLaunchCommand");
    QPushButton *defaults = button(tr("Defaults"), "launchDefaults");
    QPushButton *save = button(tr("Save as a preset…"), "savePreset");
    QPushButton *remove = button(tr("Delete the preset"), "deletePreset");
    showCommand->setCheckable(true);
    m_launch->setMinimumWidth(120);
    if (preset.isEmpty())
        remove->hide();
    connect(showCommand, &QPushButton::toggled, m_command, &QWidget::setVisible);
    connect(defaults, &QPushButton::clicked, this, &LaunchForm::defaultsRequested);
    connect(remove, &QPushButton::clicked, this, &LaunchForm::deletionRequested);
    connect(m_launch, &QPushButton::clicked, this, [this] { emit launchRequested(order()); });
    connect(save, &QPushButton::clicked, this, [this, preset] {
        chooseName(this, tr("The preset's name"), preset.isEmpty() ? m_name->text() : preset,
                   [this](const QString &name) { emit savingRequested({name, order()}); });
    });
    return row(space::small, showCommand, defaults, save, remove, Stretch(), m_launch);
}

LaunchOrder LaunchForm::order() const
{
    LaunchOrder order{.launcher = m_order.launcher,
                      .name = m_name->text().simplified(),
                      .folder = m_folder ? m_folder->text().trimmed() : QString(),
                      .modules = m_modules->text().split(QRegularExpression(R"([\s,]+)"), Qt::SkipEmptyParts),
                      .resources = m_resources.text(),
                      .container = m_container->container(),
                      .hasDisplay = m_display->isChecked(),
                      .usesDesktop = m_desktop->isChecked()};
    for (const auto &[variable, entry] : m_fields.asKeyValueRange())
        order.fields.insert(variable, entry->text().trimmed());
    order.isUnprotected = m_unprotected->isChecked() && order.isProtected();
    return order;
}

void LaunchForm::followResources()
{
    const QString partition = partitionAfterChange(m_request, m_resources.request(), *m_resources.checker());
    m_request = m_resources.request();
    if (std::exchange(m_request.partition, partition) != partition)
        m_resources.changeRequest([&partition](JobRequest &request) { request.partition = partition; });
    showPlan();
}

void LaunchForm::showOptions()
{
    const LaunchOrder wanted = order();
    // Full access was given to one program, and is not carried over to another.
    if (std::exchange(m_programKey, wanted.programKey()) != wanted.programKey() && wanted.forwardsDisplay())
        m_unprotected->setChecked(consent::isKept(m_workspace.session()->source(), wanted));
    // History's advice goes by the job's name.
    if (!wanted.launcher.isOnLoginNode && m_resources.request().name != wanted.jobName())
        m_resources.changeRequest([&wanted](JobRequest &request) { request.name = wanted.jobName(); });
    showPlan();
}

void LaunchForm::showPlan()
{
    const LaunchOrder wanted = order();
    const Launcher &launcher = wanted.launcher;
    m_display->setVisible(launcher.kind == Launcher::Kind::Shell);
    m_desktop->setVisible(launcher.kind == Launcher::Kind::X11 && !launcher.isOnLoginNode);
    m_unprotected->setVisible(wanted.isProtected() &&
                              (wanted.isUnprotected || (launcher.tokenCheck.isEmpty() && !launcher.usesSocketOnly)));
    m_unprotected->setText(wanted.forwardsDisplay() ? tr("Full access to this desktop") : tr("No private network"));
    m_unprotected->setToolTip(wanted.forwardsDisplay() ? tr("For a program that does not work without it.")
                                                       : tr("For a program that needs the internet or the cluster."));

    const Result<LaunchPlan> plan =
        m_container->lacksImage() ? fail(missingImage()) : planLaunch(wanted, *m_resources.checker());
    const std::optional<Finding> error = plan ? firstError(*plan, *m_resources.checker()) : std::nullopt;
    m_command->setPlainText(plan ? plan->commandText() : QString());
    m_launch->setEnabled(plan.has_value());
    if (!plan)
        m_notice->say(Notice::Tone::Information, plan.error().message, plan.error().advice);
    else if (error && m_resources.report().count(Severity::Error) == 0)
        m_notice->say(Notice::Tone::Warning, error->message);
    else
        m_notice->hide();
}

} // namespace slipway::ui
