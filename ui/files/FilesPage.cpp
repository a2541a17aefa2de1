#include "ui/files/FilesPage.h"

#include "core/Language.h"
#include "ui/dialogs/Choose.h"
#include "ui/dialogs/Confirm.h"
#include "ui/dialogs/ImageDialog.h"
#include "ui/dialogs/ReplaceQuestion.h"
#include "ui/dialogs/TextDialog.h"
#include "ui/files/FileModel.h"
#include "ui/files/SimulatedFiles.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/Notice.h"
#include "ui/widgets/Placeholder.h"
#include "ui/widgets/ProgressLine.h"
#include "ui/widgets/WidgetFactory.h"
#include "ui/widgets/WrappingRow.h"

#include <QCheckBox>
#include <QDropEvent>
#include <QFileInfo>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QStackedWidget>
#include <QTableView>

namespace slipway::ui {

FilesPage::FilesPage(Workspace &workspace)
    : m_workspace(workspace)
    , m_model(new FileModel(this))
    , m_path(named(new QLineEdit, "path", tr("Folder")))
    , m_table(named(new QTableView, "fileTable", tr("Files")))
    , m_empty(new Placeholder("noFiles"))
    , m_notice(new Notice("filesNotice"))
    , m_progress(new ProgressLine("transferProgress"))
    , m_space(named(plainLabel({}, "muted"), "space"))
    , m_upload(button(tr("&Upload"), "upload", "menu"))
    , m_download(button(tr("&Download…"), "download"))
    , m_rename(button(tr("&Rename…"), "renameFile"))
    , m_delete(button(tr("De&lete…"), "deleteFiles"))
{
    setAcceptDrops(true);
    m_table->setModel(m_model);
    styleTable(m_table, {80, 16});
    m_table->setSortingEnabled(true);
    m_table->sortByColumn(FileModel::Name, Qt::AscendingOrder);
    m_tableOrEmpty = stackOf({m_table, m_empty});
    QWidget *browser = widgetOf(
        column(space::medium, makePlaceBar(), makeActionBar(), m_notice, snugCard(m_tableOrEmpty), m_progress));
    auto *none = new Placeholder("noFileSystem");
    none->say(tr("Saved output has no files"), tr("Choose a cluster above, or add one."));
    m_browserOrNone = stackOf({browser, new SimulatedFiles(workspace), none});
    setLayout(column(0, m_browserOrNone));

    workspace.followWhileShown(this, [this] { followSession(); });
    connect(&workspace, &Workspace::folderRequested, this, [this](const QString &folder) {
        emit m_workspace.pageRequested(Page::Files);
        goTo(folder);
    });
    connect(m_table, &QTableView::activated, this, [this](const QModelIndex &index) { open(index.row()); });
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, &FilesPage::showActions);
    connect(m_model, &FileModel::modelReset, this, &FilesPage::showActions);
    connect(m_progress, &ProgressLine::cancelClicked, this, [this] { m_transfer->cancel(); });
}

QLayout *FilesPage::makePlaceBar()
{
    QPushButton *home = button(tr("&Home"), "home");
    QPushButton *scratch = button(tr("&Scratch"), "scratch");
    QToolButton *up = iconButton("chevron-up", tr("Parent folder"), "folderUp");
    QToolButton *reload = iconButton("refresh", tr("Refresh the list"), "reloadFolder");
    up->setShortcut(Qt::ALT | Qt::Key_Up);
    connect(home, &QPushButton::clicked, this, [this] { goTo("~"); });
    connect(scratch, &QPushButton::clicked, this, [this] {
        openFolder([usual = m_session->site().scratch](RemoteFiles &files) { return files.scratchFolder(usual); });
    });
    connect(up, &QToolButton::clicked, this, [this] { goTo(QFileInfo(m_folder).path()); });
    connect(reload, &QToolButton::clicked, this, [this] { goTo(m_folder); });
    connect(m_path, &QLineEdit::returnPressed, this, [this] { goTo(m_path->text()); });
    return row(space::small, home, scratch, up, m_path, reload);
}

QLayout *FilesPage::makeActionBar()
{
    auto *kinds = new QMenu(m_upload);
    QAction *someFiles = kinds->addAction(tr("Files…"), this, [this] {
        chooseFiles(this, tr("Choose files to upload"), [this](const QStringList &paths) { upload(paths); });
    });
    someFiles->setObjectName("uploadFiles");
    kinds->addAction(tr("A folder…"), this, [this] {
        chooseFolder(this, tr("Choose a folder to upload"), [this](const QString &path) { upload({path}); });
    });
    m_upload->setMenu(kinds);
    connect(m_download, &QPushButton::clicked, this, [this] {
        chooseFolder(this, tr("Download into"), [this](const QString &folder) {
            startTransfer(Copier::download(pathsOf(selectedNames()), folder));
        });
    });

    QPushButton *newFolder = button(tr("New f&older…"), "newFolder");
    QPushButton *newFile = button(tr("New f&ile…"), "newFile");
    connect(newFolder, &QPushButton::clicked, this, [this] {
        withNewName(tr("The new folder's name"), {},
                    [](RemoteFiles &files, const QString &path) { return files.makeFolders({path}); });
    });
    connect(newFile, &QPushButton::clicked, this, [this] {
        withNewName(tr("The new file's name"), {},
                    [](RemoteFiles &files, const QString &path) { return files.makeFile(path); });
    });
    connect(m_rename, &QPushButton::clicked, this, [this] {
        withNewName(tr("The new name"), selectedNames().first(),
                    [old = pathsOf(selectedNames()).first()](RemoteFiles &files, const QString &path) {
                        return files.rename(old, path);
                    });
    });
    connect(m_delete, &QPushButton::clicked, this, [this] {
        const auto remove = [this, paths = pathsOf(selectedNames())] {
            change([paths](RemoteFiles &files) { return files.remove(paths); });
        };
        confirm(this, tr("Delete these permanently, with all their contents?") + "\n\n" + fewOf(selectedNames()),
                tr("Delete"), remove);
    });

    auto *hidden = new QCheckBox(tr("Hidden files"));
    connect(hidden, &QCheckBox::toggled, m_model, &FileModel::setShowsHidden);
    return wrappingRow(space::small, m_upload, m_download, newFolder, newFile, m_rename, m_delete, hidden, Stretch(),
                       m_space);
}

void FilesPage::followSession()
{
    if (std::exchange(m_session, m_workspace.session()) == m_workspace.session())
        return;
    m_folder.clear();
    m_path->clear();
    m_space->clear();
    m_model->setEntries({});
    m_browserOrNone->setCurrentIndex(m_session->capabilities().hasFiles   ? 0
                                     : m_session->capabilities().canSteer ? 1
                                                                          : 2);
    if (m_session->capabilities().hasFiles)
        goTo("~");
}

void FilesPage::goTo(const QString &folder)
{
    m_notice->hide();
    openFolder([folder](RemoteFiles &) { return folder; });
}

void FilesPage::openFolder(const std::function<Result<QString>(RemoteFiles &)> &find)
{
    const auto list = [find](RemoteFiles &files) {
        return find(files).and_then([&files](const QString &folder) { return files.list(folder); });
    };
    m_listing = std::make_unique<QObject>();
    m_session->ask(Lane::Files, ClusterSession::onFiles(list), m_listing.get(),
                   [this, asked = m_session.data()](const Result<FolderListing> &listing) {
                       if (asked != m_session)
                           return;
                       if (!listing) {
                           m_notice->say(listing.error());
                           return;
                       }
                       m_path->setText(m_folder = listing->path);
                       m_model->setEntries(listing->entries);
                       if (!listing->unreadableNames.isEmpty())
                           m_notice->say(Notice::Tone::Warning,
                                         tr("These are left out, because their names are not UTF-8:"),
                                         fewOf(listing->unreadableNames));
                       showSpace();
                   });
}

void FilesPage::showSpace()
{
    m_session->ask(
        Lane::Probes, ClusterSession::onFiles([folder = m_folder](RemoteFiles &files) { return files.space(folder); }),
        m_listing.get(), [this](const Result<DiskSpace> &answer) {
            const DiskSpace disk = answer.value_or(DiskSpace());
            const auto size = [this](std::optional<qint64> bytes) { return locale().formattedDataSize(*bytes, 1); };
            QStringList parts;
            if (disk.quotaBytes)
                parts.append(tr("Your quota: %1 of %2 used").arg(size(disk.quotaUsedBytes), size(disk.quotaBytes)));
            if (disk.freeBytes)
                parts.append(tr("%1 free on the disk").arg(size(disk.freeBytes)));
            m_space->setText(parts.join(" · "));
        });
}

void FilesPage::showActions()
{
    const qsizetype selected = selectedNames().size();
    m_upload->setEnabled(!m_folder.isEmpty() && !m_transfer);
    m_download->setEnabled(selected > 0 && !m_transfer);
    m_rename->setEnabled(selected == 1);
    m_delete->setEnabled(selected > 0);
    m_tableOrEmpty->setCurrentIndex(m_model->rowCount() > 0 ? 0 : 1);
    m_empty->say(m_folder.isEmpty() ? tr("Listing your files…") : tr("This folder is empty"),
                 m_folder.isEmpty() ? QString() : tr("Drop files here to upload them."));
}

QStringList FilesPage::selectedNames() const
{
    QStringList names;
    for (const QModelIndex &index : m_table->selectionModel()->selectedRows())
        names.append(m_model->entryAt(index.row()).name);
    return names;
}

QStringList FilesPage::pathsOf(const QStringList &names) const
{
    QStringList paths;
    for (const QString &name : names)
        paths.append(joinPath(m_folder, name));
    return paths;
}

void FilesPage::open(int row)
{
    const QString path = joinPath(m_folder, m_model->entryAt(row).name);
    if (m_model->entryAt(row).isFolder) {
        goTo(path);
        return;
    }
    if (ImageDialog::isImage(path))
        showImage(path, m_model->entryAt(row).bytes);
    else
        showText(path);
}

void FilesPage::showImage(const QString &path, qint64 bytes)
{
    m_session->ask(Lane::Files,
                   ClusterSession::onFiles([=](RemoteFiles &files) { return ImageDialog::read(files, path, bytes); }),
                   this, [this, path](const Result<QImage> &image) {
                       if (image)
                           (new ImageDialog(path, *image, this))->open();
                       else
                           m_notice->say(image.error());
                   });
}

void FilesPage::showText(const QString &path)
{
    m_session->ask(Lane::Files, ClusterSession::onFiles([path](RemoteFiles &files) { return openText(files, path); }),
                   this, [this, path, session = m_session](const Result<RemoteText> &file) {
                       if (!file) {
                           m_notice->say(file.error());
                           return;
                       }
                       auto *dialog = new TextDialog(*session, *file, this);
                       connect(dialog, &TextDialog::submitClicked, this,
                               [this, path, dialect = session->capabilities().dialect](const QString &script) {
                                   emit m_workspace.draftRequested(scriptToRunFrom(path, script, *dialect));
                               });
                       dialog->open();
                   });
}

void FilesPage::change(const std::function<Result<>(RemoteFiles &)> &work)
{
    const ClusterSession::Activity activity = m_session->beginActivity(tr("Files are being changed."));
    m_session->perform(Lane::Files, ClusterSession::onFiles(work), this, [this, activity](const Result<> &done) {
        goTo(m_folder);
        if (!done)
            m_notice->say(done.error());
    });
}

void FilesPage::withNewName(const QString &question, const QString &suggestion,
                            const std::function<Result<>(RemoteFiles &, const QString &)> &work)
{
    const auto isFree = [this](const QString &name) -> Result<> {
        if (m_model->has(name))
            return fail(ErrorKind::BadInput, tr("%1 exists already.").arg(name));
        return {};
    };
    const auto use = [this, work](const QString &name) {
        change([work, path = joinPath(m_folder, name)](RemoteFiles &files) { return work(files, path); });
    };
    chooseName(this, question, suggestion, use, isFree);
}

void FilesPage::dragEnterEvent(QDragEnterEvent *event)
{
    if (m_upload->isVisible() && m_upload->isEnabled() && event->mimeData()->hasUrls() &&
        std::ranges::all_of(event->mimeData()->urls(), &QUrl::isLocalFile))
        event->acceptProposedAction();
}

void FilesPage::dropEvent(QDropEvent *event)
{
    QStringList paths;
    std::ranges::transform(event->mimeData()->urls(), std::back_inserter(paths), &QUrl::toLocalFile);
    upload(paths);
}

void FilesPage::upload(const QStringList &localPaths)
{
    startTransfer(Copier::upload(localPaths, m_folder));
}

void FilesPage::startTransfer(const std::shared_ptr<Copier> &copier)
{
    m_transfer = new Transfer(*m_session, copier, this);
    askBeforeReplacing(window(), *m_transfer);
    m_skippedFiles = 0;
    m_progress->showTransfer({});
    m_notice->hide();
    showActions();
    connect(m_transfer, &Transfer::progressed, this, [this](const CopyProgress &progress) {
        m_skippedFiles = progress.skippedFiles;
        m_progress->showTransfer(progress);
    });
    connect(m_transfer, &Transfer::finished, this, &FilesPage::finishTransfer);
}

void FilesPage::finishTransfer(const std::optional<Error> &problem)
{
    std::exchange(m_transfer, nullptr)->deleteLater();
    m_progress->hide();
    if (m_session && m_session->capabilities().hasFiles)
        goTo(m_folder);
    if (problem)
        m_notice->say(Notice::Tone::Warning, problem->message,
                      problem->advice.isEmpty() ? tr("Files that had arrived whole are kept.") : problem->advice);
    else if (m_skippedFiles > 0)
        m_notice->say(Notice::Tone::Information,
                      tr("Skipped %Ln file(s), and copied the rest.", nullptr, pluralCount(m_skippedFiles)));
    else
        m_notice->say(Notice::Tone::Information, tr("The transfer is complete."));
}

} // namespace slipway::ui
