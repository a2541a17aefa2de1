#include "ui/files/FileModel.h"

#include "core/Dates.h"
#include "ui/theme/Theme.h"

#include <QCollator>
#include <QLocale>

namespace slipway::ui {

void FileModel::setEntries(const QList<FileEntry> &entries)
{
    m_all = entries;
    rebuild();
}

void FileModel::setShowsHidden(bool showsHidden)
{
    m_showsHidden = showsHidden;
    rebuild();
}

void FileModel::sort(int column, Qt::SortOrder order)
{
    m_sortColumn = column;
    m_sortOrder = order;
    rebuild();
}

bool FileModel::has(const QString &name) const
{
    return std::ranges::find(m_all, name, &FileEntry::name) != m_all.end();
}

void FileModel::rebuild()
{
    QCollator collator;
    collator.setCaseSensitivity(Qt::CaseInsensitive);
    collator.setNumericMode(true);
    const auto isBefore = [&](const FileEntry &left, const FileEntry &right) {
        if (m_sortColumn == Size && left.bytes != right.bytes)
            return left.bytes < right.bytes;
        if (m_sortColumn == Modified && left.modified != right.modified)
            return left.modified < right.modified;
        return collator(left.name, right.name);
    };
    beginResetModel();
    m_shown = m_all;
    m_shown.removeIf([this](const FileEntry &entry) { return !m_showsHidden && entry.name.startsWith('.'); });
    std::ranges::stable_sort(m_shown, [&](const FileEntry &one, const FileEntry &other) {
        if (one.isFolder != other.isFolder)
            return one.isFolder;
        return m_sortOrder == Qt::AscendingOrder ? isBefore(one, other) : isBefore(other, one);
    });
    endResetModel();
}

int FileModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_shown.size());
}

int FileModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant FileModel::data(const QModelIndex &index, int role) const
{
    const FileEntry &entry = m_shown.at(index.row());
    if (role == Qt::DecorationRole && index.column() == Name)
        return entry.isFolder ? themedIcon("files", &Colours::accent) : themedIcon("file", &Colours::muted);
    if (role == Qt::TextAlignmentRole)
        return headerData(index.column(), Qt::Horizontal, role);
    if (role != Qt::DisplayRole)
        return {};
    if (index.column() == Name)
        return entry.isLink ? tr("%1 (link)").arg(entry.name) : entry.name;
    if (index.column() == Size)
        return entry.isFolder ? QString() : QLocale().formattedDataSize(entry.bytes, 1);
    return displayDate(entry.modified, DateForm::DayAndTime);
}

QVariant FileModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Horizontal && role == Qt::TextAlignmentRole)
        return (Qt::AlignVCenter | (section == Size ? Qt::AlignRight : Qt::AlignLeft)).toInt();
    return orientation == Qt::Horizontal && role == Qt::DisplayRole
               ? QStringList{tr("Name"), tr("Size"), tr("Modified")}.value(section)
               : QVariant();
}

} // namespace slipway::ui
