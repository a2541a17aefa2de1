#pragma once

#include "session/ClusterSession.h"
#include "ui/dialogs/Choose.h"

#include <QDialog>

class QLineEdit;
class QListWidget;
class QPushButton;

namespace slipway::ui {

class Notice;
class Workspace;

/// Picks a folder on the cluster. Deletes itself when it closes.
class RemoteFolderDialog : public QDialog
{
    Q_OBJECT

public:
    RemoteFolderDialog(ClusterSession &session, const QString &start, QWidget *parent);

    /// The one that is selected, or else the one in the field, which need not exist.
    [[nodiscard]] QString folder() const;

    /// Has the button open one at what `start` gives, and hand on the folder that is chosen.
    static void openFrom(QPushButton *button, Workspace &workspace, std::function<QString()> start,
                         Chosen<QString> chosen);

private:
    void goTo(const QString &folder);

    QPointer<ClusterSession> m_session;
    QLineEdit *m_path;
    QListWidget *m_list;
    Notice *m_notice;
    QString m_listed;
    std::unique_ptr<QObject> m_listing; ///< Receives the answer, so that the request goes with it.
};

} // namespace slipway::ui
