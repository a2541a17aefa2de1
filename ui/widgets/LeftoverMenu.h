#pragma once

#include <QMenu>

#include <functional>

namespace slipway::ui {

/// Lists, by the time of their last change, the files of work that other windows have left behind.
class LeftoverMenu : public QMenu
{
    Q_OBJECT

public:
    LeftoverMenu(const QString &title, std::function<QStringList()> findPaths, QWidget *parent);

    /// Looks again, and gives whether there are any.
    bool refill();

signals:
    void chosen(const QString &path);

private:
    std::function<QStringList()> m_findPaths;
};

} // namespace slipway::ui
