#pragma once

#include <QTableWidget>

namespace slipway::ui {

/// A few rows of plain text under a header. Items are reused, so a refresh keeps the scroll position.
class TextTable : public QTableWidget
{
    Q_OBJECT

public:
    /// The widths are in digits, for each column but the last. Without any, the columns fit their contents.
    TextTable(const char *objectName, const QStringList &titles, const QList<int> &widths,
              const QString &description = {});

    void setRows(const QList<QStringList> &rows);
};

} // namespace slipway::ui
