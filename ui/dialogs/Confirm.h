#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace slipway::ui {

/// Asks without blocking, and calls back only if the user agrees.
void confirm(QWidget *parent, const QString &question, const QString &verb, std::function<void()> agreed,
             const QString &refusal = {});

/// The first few, each on a line.
QString fewOf(const QStringList &names);

} // namespace slipway::ui
