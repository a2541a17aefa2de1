#pragma once

#include <QFrame>

class QGridLayout;
class QHBoxLayout;
class QLabel;
class QPushButton;

namespace slipway::ui {

/// A launcher or an app in the gallery: an icon, a title, a line or two about it, and its buttons.
class AppCard : public QFrame
{
    Q_OBJECT

public:
    AppCard(const QString &icon, const QString &title);

    void setDetail(const QString &text, const char *tone = "");
    QPushButton *addButton(const QString &text, const QString &objectName, const char *role = nullptr);

private:
    QLabel *m_detail;
    QHBoxLayout *m_buttons;
};

/// Cards in as many equal columns as there is room for. Hidden, with its title, while it has none.
class CardGrid : public QWidget
{
    Q_OBJECT

public:
    CardGrid(const QString &title, const char *objectName);

    /// It deletes those of the old ones that are not among them.
    void setCards(const QList<AppCard *> &cards);

    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void arrange();

    QGridLayout *m_grid;
    QList<AppCard *> m_cards;
    int m_columns = 1;
};

} // namespace slipway::ui
