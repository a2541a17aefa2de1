#pragma once

#include <QWidget>

class QLabel;
class QPushButton;

namespace slipway::ui {

/// Stands in for a view that is empty, loading or failed, and says what to do next.
class Placeholder : public QWidget
{
    Q_OBJECT

public:
    explicit Placeholder(const char *objectName);

    /// There is no button without an action.
    void say(const QString &title, const QString &detail, const QString &action = {});

signals:
    void actionClicked();

private:
    QLabel *m_title;
    QLabel *m_detail;
    QPushButton *m_action;
};

} // namespace slipway::ui
