#pragma once

#include <QSyntaxHighlighter>

namespace slipway::ui {

/// Tells directives, comments and variables apart in a job script of any scheduler.
class ScriptHighlighter : public QSyntaxHighlighter
{
    Q_OBJECT

public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString &text) override;
};

} // namespace slipway::ui
