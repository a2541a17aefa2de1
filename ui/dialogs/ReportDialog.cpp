#include "ui/dialogs/ReportDialog.h"

#include "monitor/HelpDeskReport.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/Notice.h"
#include "ui/widgets/WidgetFactory.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QPlainTextEdit>

namespace slipway::ui {

ReportDialog::ReportDialog(ClusterSession &session, const Job &job, QWidget *parent)
    : QDialog(parent)
{
    QPlainTextEdit *text = textView("reportText", tr("The report"));
    auto *notice = new Notice("reportNotice", false);
    QPushButton *cancel = button(tr("Cancel"), "cancel");
    QPushButton *copy = button(tr("Copy"), "copyReport", "primary");
    text->setReadOnly(false);
    text->setTabChangesFocus(true);
    text->setPlaceholderText(tr("Putting the report together…"));
    copy->setEnabled(false);
    copy->setDefault(true);
    setUpDialog(this, tr("Report on job %1").arg(job.id), cancel,
                column(space::medium,
                       paragraph(tr("Read it first, and delete whatever you would not send. Slipway withholds only "
                                    "what is named like a password or a token."),
                                 "muted"),
                       text, notice, row(space::small, Stretch(), cancel, copy)));
    resizeWithinScreen(this, {820, 640});

    connect(copy, &QPushButton::clicked, this, [this, text] {
        QGuiApplication::clipboard()->setText(text->toPlainText());
        accept();
    });
    const auto make = [job, snapshot = session.snapshot(), source = session.source()](ClusterBackend &backend) {
        return helpDeskReport(backend, snapshot, job, source);
    };
    session.ask(Lane::JobDetails, make, this, [=](const Result<QString> &report) {
        text->setPlaceholderText({});
        text->setPlainText(report.value_or(QString()));
        copy->setEnabled(report.has_value());
        if (!report)
            notice->say(report.error());
    });
}

} // namespace slipway::ui
