#include "ui/Welcome.h"

#include "ui/theme/Theme.h"
#include "ui/widgets/WidgetFactory.h"

#include <QMenu>

namespace slipway::ui {

Welcome::Welcome(Workspace &workspace)
{
    setObjectName("welcome");
    setProperty("role", "notice");
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    QPushButton *tryJob = button(tr("Try a job"), "tryAJob", "primary");
    QPushButton *connectOwn = button(tr("Connect my cluster"), "connectMyCluster");
    QPushButton *open = button(tr("Open saved output"), "openSavedOutput", "menu");
    QToolButton *dismiss = iconButton("cancel", tr("Dismiss"), "dismissWelcome");
    open->setMenu(new QMenu(open));
    for (const bool isFolder : {false, true}) {
        open->menu()->addAction(isFolder ? tr("A folder…") : tr("A file…"), this, [this, &workspace, isFolder] {
            hide();
            emit workspace.savedOutputRequested(isFolder);
        });
    }
    setLayout(row(
        space::small,
        Stretched{paragraph(tr(
            "Welcome. This is a simulated cluster with example jobs, so nothing that you try here costs anything."))},
        tryJob, connectOwn, open, dismiss));
    layout()->setContentsMargins(space::medium, space::small, space::small, space::small);

    connect(tryJob, &QPushButton::clicked, &workspace, &Workspace::startRequested);
    connect(connectOwn, &QPushButton::clicked, &workspace, &Workspace::connectionRequested);
    for (const QAbstractButton *each : QList<QAbstractButton *>{tryJob, connectOwn, dismiss})
        connect(each, &QAbstractButton::clicked, this, &QWidget::hide);
    connect(&workspace, &Workspace::sessionChanged, this, [this, &workspace] {
        if (workspace.session()->source().provenance() != Provenance::Simulated)
            hide();
    });
    hide();
}

} // namespace slipway::ui
