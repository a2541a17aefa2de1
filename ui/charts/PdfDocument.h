#pragma once

#include "charts/ChartData.h"
#include "core/Result.h"

#include <QTextDocument>

namespace slipway::ui {

/// A report of headings, text, tables and charts. All its text stays text.
class PdfDocument
{
public:
    explicit PdfDocument(const QString &title);

    void addHeading(const QString &text);
    void addParagraph(const QString &text);
    void addEmphasis(const QString &text);
    void addCode(const QString &text);
    /// The first row is the header.
    void addTable(const QString &title, const QList<QStringList> &rows);
    void addPicture(const QImage &image);
    /// It must have been thinned.
    void addChart(const ChartData &chart);

    Result<> write(const QString &path);

private:
    QString m_title;
    QString m_html;
    QTextDocument m_document;
};

} // namespace slipway::ui
