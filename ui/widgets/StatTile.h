#pragma once

#include <QFrame>

#include <optional>

class QLabel;
class QProgressBar;

namespace slipway::ui {

/// One headline figure.
class StatTile : public QFrame
{
    Q_OBJECT

public:
    /// The tone is that of its bar.
    explicit StatTile(const QString &caption, const char *tone = "");

    /// With a share, a bar shows it.
    void setFigure(const QString &figure, const QString &detail, std::optional<double> share = {});
    /// For its tool tip.
    void setExplanation(const QString &text);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void fitDetail();

    QLabel *m_figure;
    QLabel *m_detail;
    QProgressBar *m_bar;
    QString m_explanation;
};

} // namespace slipway::ui
