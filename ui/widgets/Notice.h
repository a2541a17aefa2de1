#pragma once

#include "core/Result.h"

#include <QFrame>

class QLabel;
class QVBoxLayout;

namespace slipway::ui {

/// A message in the flow of a page: what happened, and below it what to do. Hidden while it has none.
class Notice : public QFrame
{
    Q_OBJECT

public:
    enum class Tone { Information, Warning, Error };

    explicit Notice(const char *objectName, bool isDismissible = true);

    void say(Tone tone, const QString &message, const QString &advice = {});
    void say(const Error &error);
    /// Says the error, or else the message.
    void report(const Result<> &done, const QString &message);
    [[nodiscard]] QString text() const;

protected:
    void addBelow(QWidget *widget, Qt::Alignment alignment = Qt::AlignLeft);

private:
    QLabel *m_message;
    QLabel *m_advice;
    QVBoxLayout *m_lines;
};

} // namespace slipway::ui
