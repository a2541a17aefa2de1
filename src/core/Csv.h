#pragma once

#include <QList>
#include <QString>

namespace slipway {

/// One cell, quoted where need be.
QString csvQuoted(QString text);

/// One cell that a spreadsheet shows as text: as csvQuoted(), and with an apostrophe before what it would otherwise run
/// as a formula.
QString csvText(QString text);

/// Splits lines into cells, without allocating for each.
class CsvLine
{
public:
    /// False if a quote is left open.
    bool split(QStringView line, QChar separator);

    QList<QStringView> cells; ///< Trimmed. They refer to the line and to this object, until the next split().

private:
    QString m_unquoted;
};

} // namespace slipway
