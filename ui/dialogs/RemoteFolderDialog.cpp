#include "ui/dialogs/RemoteFolderDialog.h"

#include "ui/Workspace.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/Notice.h"
#include "ui/widgets/WidgetFactory.h"

#include <QFileInfo>
#include <QLineEdit>
#include <QListWidget>

namespace slipway::ui {

RemoteFolderDialog::RemoteFolderDialog(ClusterSession &session, const QString &start, QWidget *parent)
    : QDialog(parent)
    , m_session(&session)
    , m_path(named(new QLineEdit, "remotePath", tr("Folder")))
    , m_list(named(new QListWidget, "remoteFolders", tr("Folders")))
    , m_notice(new Notice("remoteFolderNotice", false))
{
    QToolButton *up = iconButton("chevron-up", tr("Parent folder"), "remoteFolderUp");
    QPushButton *cancel = button(tr("Cancel"), "cancel");
    QPushButton *choose = button(tr("Choose"), "chooseRemoteFolder", "primary");
    for (QPushButton *action : {cancel, choose})
        action->setAutoDefault(false);
    m_list->setSortingEnabled(true);
    setUpDialog(this, tr("Choose a folder on the cluster"), cancel,
                column(space::medium, row(space::small, up, m_path), m_notice, snugCard(m_list),
                       paragraph(tr("Open a folder with a double click, or type the path of a new one."), "muted"),
                       row(space::small, Stretch(), cancel, choose)));
    resizeWithinScreen(this, {520, 460});

    connect(up, &QToolButton::clicked, this, [this] { goTo(QFileInfo(m_listed).path()); });
    connect(m_path, &QLineEdit::returnPressed, this, [this] { goTo(m_path->text()); });
    connect(m_path, &QLineEdit::textEdited, m_list, &QListWidget::clearSelection);
    connect(m_list, &QListWidget::itemActivated, this,
            [this](const QListWidgetItem *item) { goTo(joinPath(m_listed, item->text())); });
    connect(choose, &QPushButton::clicked, this, &QDialog::accept);
    goTo(start.isEmpty() ? "~" : start);
}

QString RemoteFolderDialog::folder() const
{
    const QList<QListWidgetItem *> selected = m_list->selectedItems();
    return selected.isEmpty() ? m_path->text().trimmed() : joinPath(m_listed, selected.first()->text());
}

void RemoteFolderDialog::goTo(const QString &folder)
{
    if (!m_session)
        return;
    m_listing = std::make_unique<QObject>();
    // The job's folder may not have been made yet.
    const auto list = [folder, isFirst = m_listed.isEmpty()](RemoteFiles &files) {
        const Result<FolderListing> listing = files.list(folder);
        return listing || !isFirst ? listing : files.list("~");
    };
    m_session->ask(Lane::Files, ClusterSession::onFiles(list), m_listing.get(),
                   [this](const Result<FolderListing> &listing) {
                       if (!listing) {
                           m_notice->say(listing.error());
                           return;
                       }
                       m_notice->hide();
                       m_path->setText(m_listed = listing->path);
                       m_list->clear();
                       for (const FileEntry &entry : listing->entries) {
                           if (entry.isFolder && !entry.name.startsWith('.'))
                               m_list->addItem(new QListWidgetItem(themedIcon("files"), entry.name));
                       }
                   });
}

void RemoteFolderDialog::openFrom(QPushButton *button, Workspace &workspace, std::function<QString()> start,
                                  Chosen<QString> chosen)
{
    connect(button, &QPushButton::clicked, button,
            [button, &workspace, start = std::move(start), chosen = std::move(chosen)] {
                auto *dialog = new RemoteFolderDialog(*workspace.session(), start(), button->window());
                connect(dialog, &QDialog::accepted, button, [=] { chosen(dialog->folder()); });
                dialog->open();
            });
}

} // namespace slipway::ui
