#include "ui/dialogs/AddClusterDialog.h"

#include "ui/dialogs/Choose.h"
#include "ui/system/Keychain.h"
#include "ui/widgets/Notice.h"
#include "ui_AddClusterDialog.h"

#include <QDir>

namespace slipway::ui {

AddClusterDialog::AddClusterDialog(Workspace &workspace, QWidget *parent)
    : QDialog(parent)
    , m_workspace(workspace)
    , m_form(std::make_unique<Ui::AddClusterDialog>())
    , m_notice(new Notice("addClusterNotice", false))
{
    m_form->setupUi(this);
    m_form->title->setProperty("role", "title");
    m_form->introduction->setProperty("role", "muted");
    m_form->connectButton->setProperty("role", "primary");
    m_form->user->setPlaceholderText(tr("Default: %1").arg(localUserName()));
    m_form->host->setMinimumWidth(300);
    m_form->content->insertWidget(m_form->content->count() - 1, m_notice);
    m_form->content->setSizeConstraint(QLayout::SetFixedSize);

    m_form->profile->addItem(tr("Automatic"));
    for (const ClusterSource &source : profileSources())
        m_form->profile->addItem(source.name, source.name);

    const auto showMethod = [this] {
        m_form->form->setRowVisible(m_form->keyRow, m_form->useKey->isChecked());
        m_form->form->setRowVisible(m_form->password, m_form->usePassword->isChecked());
        m_form->form->setRowVisible(m_form->remember, m_form->usePassword->isChecked());
    };
    showMethod();
    connect(m_form->useKey, &QRadioButton::toggled, this, showMethod);
    connect(m_form->floor, &QSpinBox::valueChanged, m_form->interval, &QSpinBox::setMinimum);
    connect(m_form->browse, &QPushButton::clicked, this, &AddClusterDialog::browseForKey);
    connect(m_form->cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_form->connectButton, &QPushButton::clicked, this, &AddClusterDialog::tryToConnect);
    connect(this, &QDialog::rejected, this, [this] { m_attempt.reset(); });
}

AddClusterDialog::~AddClusterDialog() = default;

Result<SavedConnection> AddClusterDialog::typedConnection() const
{
    // People paste the whole of "ssh user@host".
    QString address = m_form->host->text().trimmed();
    if (address.startsWith("ssh "))
        address = address.sliced(4).trimmed();
    if (address.isEmpty())
        return fail(ErrorKind::BadInput, tr("Type the name of the cluster's login node."));
    Result<SshTarget> target = parseSshTarget(address);
    if (!target)
        return fail(target.error());
    if (!address.contains('@'))
        target->user = m_form->user->text().trimmed();
    if (target->port == SshTarget::defaultPort)
        target->port = m_form->port->value();
    target->jumpHosts = m_form->jumpHost->text().trimmed();
    if (const auto hops = parseJumpHosts(target->jumpHosts); !hops)
        return fail(hops.error());
    target->usesPassword = m_form->usePassword->isChecked();
    if (const QString key = m_form->keyFile->text().trimmed(); !key.isEmpty() && !target->usesPassword)
        target->identityFile =
            key.startsWith("~/") ? QDir::home().filePath(key.sliced(2)) : QFileInfo(key).absoluteFilePath();

    const QString name = m_form->name->text().trimmed().isEmpty() ? target->host : m_form->name->text().trimmed();
    SavedConnection connection{name,
                               *target,
                               {Seconds(m_form->interval->value()), Seconds(m_form->floor->value())},
                               m_form->profile->currentData().toString()};
    // The same account under the same name is an update of its settings.
    for (const ClusterSource &other : m_workspace.directory().sources()) {
        if (other.name.compare(name, Qt::CaseInsensitive) == 0 &&
            other.key() != ClusterSource::ofConnection(connection).key())
            return fail(ErrorKind::BadInput, tr("Another cluster is named \"%1\".").arg(other.name),
                        tr("Type a different name."));
    }
    return connection;
}

void AddClusterDialog::tryToConnect()
{
    const Result<SavedConnection> connection = typedConnection();
    if (!connection) {
        m_notice->say(connection.error());
        return;
    }
    m_notice->say(Notice::Tone::Information, tr("Connecting to %1…").arg(connection->target.address()));
    m_form->connectButton->setEnabled(false);
    m_attempt = m_workspace.makeSession(ClusterSource::ofConnection(*connection),
                                        connection->target.usesPassword ? m_form->password->text() : QString());
    // Queued, because a failed attempt is destroyed there.
    connect(
        m_attempt.get(), &ClusterSession::polled, this, [this, typed = *connection] { finishAttempt(typed); },
        static_cast<Qt::ConnectionType>(Qt::QueuedConnection | Qt::SingleShotConnection));
}

void AddClusterDialog::finishAttempt(const SavedConnection &connection)
{
    if (!m_attempt)
        return;
    if (m_attempt->problem()) {
        m_notice->say(*m_attempt->problem());
        m_form->connectButton->setEnabled(true);
        m_attempt.reset();
        return;
    }
    if (connection.target.usesPassword && m_form->remember->isChecked() && !m_form->password->text().isEmpty())
        keychain::remember(connection.target.address(), m_form->password->text(),
                           [workspace = QPointer(&m_workspace)](const Error &error) {
                               if (workspace)
                                   emit workspace->failed(error);
                           });
    else
        keychain::forget(connection.target.address());
    m_workspace.directory().save(connection);
    m_workspace.adopt(std::move(m_attempt));
    accept();
}

void AddClusterDialog::browseForKey()
{
    chooseFile(
        this, tr("Choose your private key"), {}, [this](const QString &path) { m_form->keyFile->setText(path); },
        QDir::home().filePath(".ssh"));
}

} // namespace slipway::ui
