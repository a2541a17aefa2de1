#pragma once

#include "async/Worker.h"
#include "charts/ChartData.h"
#include "core/Totals.h"
#include "history/RunFilter.h"

namespace slipway::ui {

/// Writes the jobs that a filter lets through, as a report or as a table. The work is done off the GUI thread.
class HistoryExport : public QObject
{
    Q_OBJECT

public:
    struct Subject
    {
        HistoryPtr history;
        RunFilter filter;
        Grouping grouping = Grouping::User;
        std::optional<Totals> cluster;
        QString title;
        QString filterText;
    };

    void writePdf(const Subject &subject, const QString &path);
    void writeCsv(const Subject &subject, const QString &path);

signals:
    void exported(const QString &path);
    void failed(const slipway::Error &error);

private:
    void report(const Result<> &outcome, const QString &path);

    Worker m_worker;
};

} // namespace slipway::ui
