#pragma once

#include "core/Result.h"

#include <QList>

namespace slipway {

/// A script that the user keeps under a name. The file format is in docs/recipes.md.
struct JobTemplate
{
    static constexpr int formatVersion = 1;

    QString name;
    QString script;

    bool operator==(const JobTemplate &) const = default;
};

/// A template's file, or any other file as a script that is named after it.
Result<JobTemplate> readTemplate(const QString &path);
Result<> writeTemplate(const QString &path, const JobTemplate &saved);

/// The user's templates, a file for each, under XDG_CONFIG_HOME.
class TemplateShelf
{
public:
    /// By name. A file that cannot be read is left out, and is in `faults`.
    [[nodiscard]] static QList<JobTemplate> all(QList<Error> &faults);
    [[nodiscard]] static bool has(const QString &name);
    /// Replaces one of the same name.
    static Result<> save(const JobTemplate &saved);
    /// Under a name that is not taken, which it gives.
    static Result<QString> import(const QString &path);
    static Result<> remove(const QString &name);
};

} // namespace slipway
