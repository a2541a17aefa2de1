#pragma once

#include "planner/PlannerModel.h"

/// A plan and its answers as a document. Answers that are not there yet are left out.
namespace slipway::ui {

Result<> exportCsv(const PlannerModel &planner, const QString &path);
Result<> exportPdf(const PlannerModel &planner, const QString &title, const QString &basis, const QString &path);

} // namespace slipway::ui
