#include "ui/widgets/TextTable.h"

#include "ui/theme/Theme.h"
#include "ui/widgets/WidgetFactory.h"

#include <QHeaderView>

namespace slipway::ui {

TextTable::TextTable(const char *objectName, const QStringList &titles, const QList<int> &widths,
                     const QString &description)
{
    setObjectName(objectName);
    setAccessibleName(description);
    setColumnCount(static_cast<int>(titles.size()));
    setHorizontalHeaderLabels(titles);
    styleTable(this, widths);
    if (widths.isEmpty())
        horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + space::small);
    setEditTriggers(NoEditTriggers);
    setSelectionMode(SingleSelection);
}

void TextTable::setRows(const QList<QStringList> &rows)
{
    setRowCount(static_cast<int>(rows.size()));
    for (int row = 0; row < rowCount(); ++row) {
        for (int column = 0; column < columnCount(); ++column) {
            if (!item(row, column))
                setItem(row, column, new QTableWidgetItem);
            const QString text = rows[row].value(column);
            item(row, column)->setText(text);
            item(row, column)->setToolTip(text.isEmpty() ? text : plainToolTip(text));
        }
    }
}

} // namespace slipway::ui
