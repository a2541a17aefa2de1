#include "ui/apps/SetupView.h"

#include "apps/SetupCheck.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/WidgetFactory.h"

namespace slipway::ui {

SetupView::SetupView(ClusterSession &session)
{
    QLabel *status = paragraph(tr("Checking…"), "muted");
    auto *grid = new QGridLayout;
    grid->setSpacing(space::medium);
    grid->setColumnStretch(2, 1);
    setLayout(column(space::medium, plainLabel(tr("Your set-up on %1").arg(session.source().name), "heading"), status,
                     grid, Stretch()));
    session.ask(
        Lane::Modules, [site = session.site()](ClusterBackend &backend) { return checkSetup(backend, site); }, this,
        [status, grid](const Result<QList<SetupItem>> &items) {
            showOrHide(status, items ? QString() : items.error().fullText());
            for (int line = 0; const SetupItem &item : items.value_or(QList<SetupItem>())) {
                QLabel *verdict = plainLabel(item.isGood ? tr("OK") : tr("Needs attention"), "caption");
                setTone(verdict, item.isGood ? "good" : "warning");
                QLabel *text = paragraph(item.text);
                text->setObjectName("setup_" + item.subject);
                grid->addWidget(plainLabel(item.subject, "caption"), line, 0, Qt::AlignTop);
                grid->addWidget(verdict, line, 1, Qt::AlignTop);
                grid->addWidget(text, line++, 2);
            }
        });
}

} // namespace slipway::ui
