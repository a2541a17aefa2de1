#pragma once

#include "ui/planner/Desk.h"

/// A plan and its answers as a document. Answers that are not there yet are left out.
namespace slipway::ui {

Result<> exportCsv(const Desk &desk, const QString &path);
Result<> exportPdf(const Desk &desk, const QString &title, const QString &basis, const QString &path);

} // namespace slipway::ui
