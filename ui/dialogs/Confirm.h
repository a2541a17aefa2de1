#pragma once

#include <QString>

#include <functional>

class QMessageBox;
class QWidget;

namespace slipway::ui {

/// Without buttons yet. It deletes itself when it closes.
QMessageBox *makeQuestion(QWidget *parent, const QString &question);

/// Asks without blocking, and calls back only if the user agrees.
void confirm(QWidget *parent, const QString &question, const QString &verb, std::function<void()> agreed,
             const QString &refusal = {});
/// Where there is no need to ask, it calls back at once.
void confirmIf(bool mustAsk, QWidget *parent, const QString &question, const QString &verb,
               std::function<void()> agreed, const QString &refusal = {});

/// The first few, each on a line.
QString fewOf(const QStringList &names);

} // namespace slipway::ui
