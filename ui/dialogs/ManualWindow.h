#pragma once

#include <QTextBrowser>

namespace slipway::ui {

/// The pages of docs/, which are compiled in.
class ManualWindow : public QTextBrowser
{
    Q_OBJECT

public:
    explicit ManualWindow(QWidget *parent);

    QVariant loadResource(int type, const QUrl &name) override;

private:
    void styleDocument();
};

} // namespace slipway::ui
