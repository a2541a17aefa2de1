#pragma once

#include "core/Site.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QListWidget;

namespace slipway::ui {

/// The cluster's modules, searched as the user types, with those that the script loads ticked at the top.
class ModulePicker : public QWidget
{
    Q_OBJECT

public:
    ModulePicker();

    void setModules(const ModuleList &offered, const QStringList &loaded);

signals:
    void toggled(const QString &name, bool isWanted);

private:
    void fill();

    QLineEdit *m_search;
    QListWidget *m_list;
    QLabel *m_status;
    ModuleList m_offered;
    QStringList m_loaded;
};

} // namespace slipway::ui
