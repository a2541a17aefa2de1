#include "ui/apps/AppCard.h"

#include "ui/theme/Theme.h"
#include "ui/widgets/WidgetFactory.h"

namespace slipway::ui {
namespace {

constexpr int leastCardWidth = 255;

} // namespace

AppCard::AppCard(const QString &icon, const QString &title)
    : m_detail(named(paragraph({}, "muted"), "cardDetail"))
    , m_buttons(row(space::medium, Stretch()))
{
    setProperty("role", "card");
    setAccessibleName(title);
    auto *picture = new QWidget;
    picture->setFixedSize(24, 24);
    // Painted when it is shown, so that it follows the theme.
    paintWith(picture, [picture, drawn = themedIcon(icon, &Colours::accent)](QPainter &painter) {
        drawn.paint(&painter, picture->rect());
    });
    QLabel *name = paragraph(title, "caption");
    m_detail->setAlignment(Qt::AlignTop);
    QVBoxLayout *content =
        column(space::tight, row(space::small, picture, Stretched{name}), Stretched{m_detail}, m_buttons);
    content->setContentsMargins(space::medium, space::small, space::medium, space::small);
    setLayout(content);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

void AppCard::setDetail(const QString &text, const char *tone)
{
    m_detail->setText(text);
    setTone(m_detail, tone);
}

QPushButton *AppCard::addButton(const QString &text, const QString &objectName, const char *role)
{
    QPushButton *added = button(text, qPrintable(objectName), role);
    added->setAccessibleDescription(accessibleName());
    m_buttons->insertWidget(m_buttons->count() - 1, added);
    return added;
}

CardGrid::CardGrid(const QString &title, const char *objectName)
    : m_grid(new QGridLayout)
{
    setObjectName(objectName);
    m_grid->setSpacing(space::medium);
    setLayout(column(space::small, plainLabel(title, "heading"), m_grid));
    layout()->setSizeConstraint(QLayout::SetNoConstraint);
    hide();
}

void CardGrid::setCards(const QList<AppCard *> &cards)
{
    if (cards == m_cards)
        return;
    for (AppCard *old : std::exchange(m_cards, cards)) {
        m_grid->removeWidget(old);
        if (!cards.contains(old))
            discard(old);
    }
    arrange();
    setHidden(cards.isEmpty());
}

QSize CardGrid::minimumSizeHint() const
{
    return {leastCardWidth, QWidget::minimumSizeHint().height()};
}

void CardGrid::resizeEvent(QResizeEvent * /*event*/)
{
    if (const int columns = std::max((width() + space::medium) / (leastCardWidth + space::medium), 1);
        std::exchange(m_columns, columns) != columns)
        arrange();
}

void CardGrid::arrange()
{
    for (int index = 0; AppCard * card : std::as_const(m_cards)) {
        m_grid->removeWidget(card);
        m_grid->addWidget(card, index / m_columns, index % m_columns);
        ++index;
    }
    for (int place = 0; place < std::max(m_columns, m_grid->columnCount()); ++place) {
        m_grid->setColumnStretch(place, place < m_columns ? 1 : 0);
        m_grid->setColumnMinimumWidth(place, place < m_columns ? 1 : 0); // An empty column keeps its gap only then.
    }
}

} // namespace slipway::ui
