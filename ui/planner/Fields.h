#pragma once

#include "core/Time.h"

#include <QSpinBox>

#include <optional>

/// The controls that the planner's forms share.
namespace slipway::ui {

/// In minutes.
QSpinBox *runtimeField(const char *objectName, const QString &zeroText);
std::optional<Seconds> runtimeIn(const QSpinBox &field);
void showRuntime(QSpinBox &field, std::optional<Seconds> runtime);

} // namespace slipway::ui
