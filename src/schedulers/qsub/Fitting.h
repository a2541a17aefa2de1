#pragma once

#include "core/JobRequest.h"

#include <QRegularExpression>

namespace slipway::qsub {

/// The steps by which a request becomes one that a qsub's directives can hold. Each says what it gives up.
class Fitting
{
public:
    Fitting(JobRequest &fitted, QString scheduler)
        : request(fitted)
        , m_scheduler(std::move(scheduler))
    {}

    /// Says that the scheduler has no way to ask for it.
    void lose(const QString &what);
    /// The same, with what stands in its place.
    void replace(const QString &what, const QString &substitute);
    /// Loses the field's text, if it has any. That takes the place of %1 in `what`.
    void dropText(QString &field, const QString &what);

    /// What no qsub has, and values with a character that cannot be quoted.
    void dropCommon(const QRegularExpression &unquotable);
    void fitName(const QRegularExpression &forbidden);
    /// Leaves at most one host, and features that must all be there.
    void fitPlacement();
    void fitArrayToOneRange();
    /// Puts in the job's name, and falls back on the scheduler's own file name if another symbol is not of `known`.
    void fitLogPaths(const QString &known);

    JobRequest &request;
    QStringList losses;

private:
    QString m_scheduler;
};

} // namespace slipway::qsub
