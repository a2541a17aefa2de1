#pragma once

#include <QString>

/// Building a constraint a feature at a time. Slurm reads & and | from left to right, so parentheses are put in.
namespace slipway {

/// "a|b" and c give "(a|b)&c".
QString requiringAlso(const QString &constraint, const QString &feature);
/// As another way to meet the last term: "a&b" and c give "a&(b|c)".
QString acceptingInstead(const QString &constraint, const QString &feature);

} // namespace slipway
