#pragma once

#include "ui/Workspace.h"
#include "ui/theme/Theme.h"

#include <QMainWindow>

class QButtonGroup;
class QLabel;
class QStackedWidget;

namespace slipway::ui {

class Notice;
class Placeholder;

/// The sidebar, the top bar and the page on view. It says what is wrong with the connection, so that pages need not.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    /// The workspace must outlive the window.
    explicit MainWindow(Workspace &workspace);

    void showPage(Page page);
    /// The cluster that was on view last time, or else the default and the welcome.
    void openLastCluster();
    /// The page that was on view last time.
    static Page lastPage();

signals:
    /// The page on view has its data, or there is none to be had. It may come again.
    void pageFilled();

protected:
    void changeEvent(QEvent *event) override;
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    static QStringList pageTitles();
    QWidget *makeSidebar();
    void addPages();
    void addNotifications();
    void showStatus();

    Workspace &m_workspace;
    QButtonGroup *m_navigation;
    QStackedWidget *m_pages;
    Placeholder *m_waiting;
    Notice *m_connectionNotice;
    Notice *m_eventNotice;
    QWidget *m_welcome;
    QLabel *m_brand;
    QLabel *m_news; ///< For a desktop that shows no notifications.
    bool m_quitsAnyway = false;
};

} // namespace slipway::ui
