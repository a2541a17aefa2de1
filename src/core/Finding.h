#pragma once

#include "core/JobRequest.h"

#include <functional>

namespace slipway {

enum class Severity {
    Error,   ///< The job will be refused, will never start, or cannot work.
    Warning, ///< It will run, but probably not as its author meant.
    Note,
};
inline constexpr Names<Severity, 3> severityName{{"error", "warning", "note"}};

struct Fix
{
    QString title;
    /// From the script that was checked to the fixed one.
    std::function<QString(const QString &)> apply;
};

/// One thing that is wrong with a job script.
struct Finding
{
    Severity severity = Severity::Error;
    int line = 1; ///< Counted from 1. What the script fails to say is put on its first line.
    QString message;
    std::optional<Fix> fix;
    RequestField field = RequestField::None;
};

/// Puts the text in place of a line, counted from 1.
Fix replacingLine(const QString &title, int line, const QString &text);
Fix removingLine(const QString &title, int line);

} // namespace slipway
