#pragma once

#include "core/Units.h"
#include "forecast/ForecastText.h"
#include "planner/PlanTables.h"

#include <QLocale>

namespace slipway {

/// Words for people, and bare numbers for a spreadsheet.
class PlanCells
{
public:
    explicit PlanCells(Audience audience)
        : m_isPlain(audience == Audience::Spreadsheet)
    {}

    [[nodiscard]] QString number(std::optional<double> value, int decimals = 0) const
    {
        return value ? (m_isPlain ? QLocale::c() : QLocale()).toString(*value, 'f', decimals) : QString();
    }

    [[nodiscard]] QString duration(std::optional<Seconds> time) const
    {
        return !time ? QString() : m_isPlain ? QString::number(time->count()) : displayDuration(*time);
    }

    [[nodiscard]] QString timeTitle(const QString &title) const
    {
        return m_isPlain ? Tr::tr("%1 (s)").arg(title) : title;
    }

    [[nodiscard]] QStringList estimateTitles() const
    {
        QStringList titles;
        for (const QString &title : {Tr::tr("Starts in"), Tr::tr("Ends in")}) {
            titles.append(timeTitle(title));
            if (m_isPlain)
                titles += {timeTitle(Tr::tr("%1, low").arg(title)), timeTitle(Tr::tr("%1, high").arg(title))};
        }
        return titles;
    }

    [[nodiscard]] QStringList outlook(const JobEstimate &outlook, Instant now) const
    {
        if (!m_isPlain)
            return {displayEstimate(outlook.start, now), displayFinish(outlook, now)};
        QStringList cells;
        const auto add = [&](const std::optional<Estimate> &estimate, Instant Estimate::*part, bool isKnown) {
            cells.append(estimate && isKnown ? duration((*estimate).*part - now) : QString());
        };
        for (const auto part : {&Estimate::likely, &Estimate::low, &Estimate::high})
            add(outlook.start, part, true);
        for (const auto part : {&Estimate::likely, &Estimate::low})
            add(outlook.finish, part, outlook.runtime == JobEstimate::Runtime::Estimated);
        add(outlook.finish, &Estimate::high, outlook.runtime != JobEstimate::Runtime::Unknown);
        return cells;
    }

private:
    bool m_isPlain;
};

} // namespace slipway
