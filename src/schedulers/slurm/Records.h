#pragma once

#include <QList>
#include <QString>

namespace slipway::slurm {

/// The Key=value pairs of one object, as scontrol prints them. Refers to the text that it was read from.
class Record
{
public:
    Record() = default;
    explicit Record(QStringView text);

    /// Keys match in any letter case, and the first wins. Empty when it is missing or means "no value".
    [[nodiscard]] QStringView operator[](QStringView key) const;
    [[nodiscard]] QStringView verbatim(QStringView key) const;
    [[nodiscard]] bool has(QStringView key) const { return !verbatim(key).isNull(); }
    void append(QStringView key, QStringView value) { m_pairs.emplaceBack(key, value); }
    /// Adds the other's pairs behind these, as fall-backs.
    void inherit(const Record &defaults) { m_pairs.append(defaults.m_pairs); }

private:
    QList<std::pair<QStringView, QStringView>> m_pairs;
};

/// The records that start with firstKey at the start of a line, each on one line or on several.
QList<Record> splitRecords(QStringView text, QStringView firstKey);
/// The same before they are read, which for thousands takes far less memory.
QList<QStringView> recordTexts(QStringView text, QStringView firstKey);

} // namespace slipway::slurm
