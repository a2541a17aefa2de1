#pragma once

#include "core/FileEntry.h"

#include <QAbstractTableModel>

namespace slipway::ui {

/// One folder's entries, sorted, with folders first.
class FileModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { Name, Size, Modified, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    void setEntries(const QList<FileEntry> &entries);
    void setShowsHidden(bool showsHidden);
    [[nodiscard]] const FileEntry &entryAt(int row) const { return m_shown.at(row); }
    /// Hidden or not.
    [[nodiscard]] bool has(const QString &name) const;

    [[nodiscard]] int rowCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

private:
    void rebuild();

    QList<FileEntry> m_all;
    QList<FileEntry> m_shown;
    bool m_showsHidden = false;
    int m_sortColumn = Name;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
};

} // namespace slipway::ui
