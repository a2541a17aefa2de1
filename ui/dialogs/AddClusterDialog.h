#pragma once

#include "ui/Workspace.h"

#include <QDialog>

namespace Ui {
class AddClusterDialog;
}

namespace slipway::ui {

class Notice;

/// Asks where and how to log in, tries it, and only then saves the connection and puts the cluster on view.
class AddClusterDialog : public QDialog
{
    Q_OBJECT

public:
    AddClusterDialog(Workspace &workspace, QWidget *parent);
    ~AddClusterDialog() override;

private:
    [[nodiscard]] Result<SavedConnection> typedConnection() const;
    void tryToConnect();
    void finishAttempt(const SavedConnection &connection);
    void browseForKey();

    Workspace &m_workspace;
    std::unique_ptr<Ui::AddClusterDialog> m_form;
    Notice *m_notice;
    std::unique_ptr<ClusterSession> m_attempt;
};

} // namespace slipway::ui
