#pragma once

#include "core/Finding.h"

#include <QPlainTextEdit>

namespace slipway::ui {

/// A highlighted editor, with line numbers and findings in its margin.
class ScriptEditor : public QPlainTextEdit
{
    Q_OBJECT

public:
    ScriptEditor();

    /// Unlike toPlainText(), it keeps no-break spaces, which are among the things to find.
    [[nodiscard]] QString script() const;
    /// Replaces only what differs, as one step of undo, so that the cursor and the view stay where they are.
    void setScript(const QString &text);
    void setFindings(const QList<Finding> &findings);
    void goToLine(int line);

protected:
    /// Not a file, which the window opens.
    [[nodiscard]] bool canInsertFromMimeData(const QMimeData *source) const override;
    void changeEvent(QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void placeMargin();
    [[nodiscard]] QString messagesAt(int y) const;
    void paintMargin(QPainter &painter) const;

    QWidget *m_margin;
    QList<Finding> m_findings;
};

/// A shape as well as a colour for each severity.
void paintSeverity(QPainter &painter, const QRect &square, Severity severity);

} // namespace slipway::ui
