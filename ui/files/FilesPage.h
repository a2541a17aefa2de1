#pragma once

#include "files/Transfer.h"
#include "ui/Workspace.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QPushButton;
class QStackedWidget;
class QTableView;

namespace slipway::ui {

class FileModel;
class Notice;
class Placeholder;
class ProgressLine;

/// The user's files on the cluster, one folder at a time.
class FilesPage : public QWidget
{
    Q_OBJECT

public:
    explicit FilesPage(Workspace &workspace);

protected:
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    QLayout *makePlaceBar();
    QLayout *makeActionBar();
    void followSession();
    /// `find` gives the folder's path, on the session's thread.
    void openFolder(const std::function<Result<QString>(RemoteFiles &)> &find);
    void goTo(const QString &folder);
    void showSpace();
    void showActions();
    [[nodiscard]] QStringList selectedNames() const;
    [[nodiscard]] QStringList pathsOf(const QStringList &names) const;
    void open(int row);
    void showImage(const QString &path, qint64 bytes);
    void showText(const QString &path);
    /// Lists the folder again afterwards.
    void change(const std::function<Result<>(RemoteFiles &)> &work);
    void withNewName(const QString &question, const QString &suggestion,
                     const std::function<Result<>(RemoteFiles &, const QString &path)> &work);
    void upload(const QStringList &localPaths);
    /// Asks first if that would replace any file.
    void startTransfer(const std::shared_ptr<Copier> &copier);
    void finishTransfer(const std::optional<Error> &problem);

    Workspace &m_workspace;
    FileModel *m_model;
    QStackedWidget *m_browserOrNone = nullptr;
    QLineEdit *m_path;
    QStackedWidget *m_tableOrEmpty = nullptr;
    QTableView *m_table;
    Placeholder *m_empty;
    Notice *m_notice;
    ProgressLine *m_progress;
    QLabel *m_space;
    QPushButton *m_upload;
    QPushButton *m_download;
    QPushButton *m_rename;
    QPushButton *m_delete;

    QPointer<ClusterSession> m_session;
    std::unique_ptr<QObject> m_listing; ///< Receives the answers about the folder, so that the requests go with it.
    QString m_folder;                   ///< Absolute; empty until one has been listed.
    QPointer<Transfer> m_transfer;      ///< One upload or download runs at a time.
    qsizetype m_skippedFiles = 0;
};

} // namespace slipway::ui
