#pragma once

#include <QBoxLayout>
#include <QEvent>
#include <QFrame>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

#include <functional>

class QButtonGroup;
class QComboBox;
class QDialog;
class QHelpEvent;
class QLineEdit;
class QPlainTextEdit;
class QScrollArea;
class QSpinBox;
class QSplitter;
class QStackedWidget;
class QTableView;

/// Small widgets in Slipway's style. A role is a selector in resources/style.qss.
namespace slipway::ui {

/// Gives a new widget its object name and, with a description, its name for screen readers.
template <typename Widget>
Widget *named(Widget *widget, const char *objectName, const QString &description = {})
{
    widget->setObjectName(objectName);
    if (!description.isEmpty())
        widget->setAccessibleName(description);
    return widget;
}

/// Never rich text, since labels show what other users and servers wrote.
QLabel *plainLabel(const QString &text = {}, const char *role = nullptr);
/// The same, wrapped and selectable.
QLabel *paragraph(const QString &text = {}, const char *role = nullptr);
/// Hides the label while it has no text.
void showOrHide(QLabel *label, const QString &text);
/// A tool tip would otherwise guess whether its text is HTML.
QString plainToolTip(const QString &text);
/// Without a text, it takes the tool tip away.
void showToolTip(const QHelpEvent &event, const QString &text, QWidget *widget, const QRect &area = {});
/// Gives each place in the widget a tool tip of its own.
void setToolTips(QWidget *widget, const std::function<QString(QPoint)> &describeAt);

/// The filter sees each event of that type first, and keeps it from the widget by giving true.
void filterEvents(QWidget *widget, QEvent::Type type, std::function<bool(QEvent &)> filter);
/// For a plain widget, which then needs no class of its own.
void paintWith(QWidget *widget, const std::function<void(QPainter &)> &paint);

QPushButton *button(const QString &text, const char *objectName, const char *role = nullptr);
QToolButton *iconButton(const QString &icon, const QString &description, const char *objectName);
/// For a place that takes a widget and not a layout.
QWidget *widgetOf(QLayout *content);
QStackedWidget *stackOf(const QWidgetList &pages);
/// A caption above a control, which may have a button beside it.
QWidget *captioned(const QString &caption, QWidget *control, QWidget *beside = nullptr);
/// A raised panel around the layout.
QFrame *card(QLayout *content);
/// The same with narrow margins, for a table or a chart.
QFrame *snugCard(QWidget *content);
QLineEdit *searchField(const QString &description, const char *objectName);
/// Read-only, in the fixed font.
QPlainTextEdit *textView(const char *objectName, const QString &description);
/// With `zeroText`, 0 stands for no value.
QSpinBox *numberField(const char *objectName, int least, int most, const QString &zeroText = {},
                      const QString &suffix = {});
/// The texts are in the order of an enum's values.
QComboBox *choiceBox(const char *objectName, const QString &description, const QStringList &texts);
/// Buttons of which one is pressed, at first the first. Their ids in the group count from 0.
QHBoxLayout *choiceButtons(QButtonGroup *group, const QList<std::pair<QString, const char *>> &textsAndNames,
                           const char *role = nullptr);
/// Scrolls only up and down.
QScrollArea *scrolling(QWidget *content);
/// For content that wraps to its width, which a scroll bar that came and went would change for ever.
QScrollArea *scrollingGrid(QWidget *content);
QSplitter *split(Qt::Orientation orientation, QWidget *first, QWidget *second, int firstShare, int secondShare);
/// Whole rows and no grid. The widths are in digits, for each column but the last. Needs the model set.
void styleTable(QTableView *table, const QList<int> &widths);
/// The dialog will delete itself when it closes. `cancel` is the button of the content that rejects it.
void setUpDialog(QDialog *dialog, const QString &title, const QPushButton *cancel, QLayout *content);
/// Resizes a window, to no more than its screen has room for.
void resizeWithinScreen(QWidget *window, QSize size);
/// Removes a widget, or null, whose own signal may be the cause.
void discard(QWidget *widget);
void setTone(QWidget *widget, const char *tone);

/// Marks the place in a row or column that takes up the slack.
struct Stretch
{
};

/// A widget or layout that takes up that share of the slack.
template <typename Item>
struct Stretched
{
    Item *item;
    int share = 1;
};

template <typename Item>
void addTo(QBoxLayout *box, Item item, int share = 0)
{
    if constexpr (std::is_same_v<Item, Stretch>)
        box->addStretch(1);
    else if constexpr (std::is_convertible_v<Item, QLayout *>)
        box->addLayout(item, share);
    else if constexpr (std::is_pointer_v<Item>)
        box->addWidget(item, share);
    else
        addTo(box, item.item, item.share);
}

/// A layout of widgets, layouts, Stretch and Stretched, without margins.
template <typename Layout, typename... Items>
Layout *boxOf(int spacing, Items... items)
{
    auto *layout = new Layout;
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    (addTo(layout, items), ...);
    return layout;
}

template <typename... Items>
QHBoxLayout *row(int spacing, Items... items)
{
    return boxOf<QHBoxLayout>(spacing, items...);
}

template <typename... Items>
QVBoxLayout *column(int spacing, Items... items)
{
    return boxOf<QVBoxLayout>(spacing, items...);
}

} // namespace slipway::ui
