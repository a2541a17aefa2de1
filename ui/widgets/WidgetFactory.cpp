#include "ui/widgets/WidgetFactory.h"

#include "ui/theme/Theme.h"
#include "ui/widgets/WrappingRow.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QDialog>
#include <QHeaderView>
#include <QHelpEvent>
#include <QLineEdit>
#include <QPainter>
#include <QPlainTextEdit>
#include <QScreen>
#include <QScrollArea>
#include <QScrollBar>
#include <QSpinBox>
#include <QSplitter>
#include <QStackedWidget>
#include <QStyle>
#include <QTableView>
#include <QToolTip>

namespace slipway::ui {
namespace {

struct EventFilter final : QObject
{
    using QObject::QObject;

    bool eventFilter(QObject * /*watched*/, QEvent *event) override { return event->type() == type && filter(*event); }

    QEvent::Type type = QEvent::None;
    std::function<bool(QEvent &)> filter;
};

} // namespace

QLabel *plainLabel(const QString &text, const char *role)
{
    auto *label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("role", role);
    return label;
}

QLabel *paragraph(const QString &text, const char *role)
{
    QLabel *label = plainLabel(text, role);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setMinimumWidth(1); // One long word must not widen the window.
    return label;
}

void showOrHide(QLabel *label, const QString &text)
{
    label->setText(text);
    label->setHidden(text.isEmpty());
}

QString plainToolTip(const QString &text)
{
    return "<p style='white-space:pre'>" + text.toHtmlEscaped() + "</p>";
}

void showToolTip(const QHelpEvent &event, const QString &text, QWidget *widget, const QRect &area)
{
    QToolTip::showText(event.globalPos(), text.isEmpty() ? text : plainToolTip(text), widget, area);
}

void setToolTips(QWidget *widget, const std::function<QString(QPoint)> &describeAt)
{
    filterEvents(widget, QEvent::ToolTip, [widget, describeAt](QEvent &event) {
        const auto &help = static_cast<QHelpEvent &>(event);
        showToolTip(help, describeAt(help.pos()), widget);
        return true;
    });
}

void filterEvents(QWidget *widget, QEvent::Type type, std::function<bool(QEvent &)> filter)
{
    auto *made = new EventFilter(widget);
    made->type = type;
    made->filter = std::move(filter);
    widget->installEventFilter(made);
}

void paintWith(QWidget *widget, const std::function<void(QPainter &)> &paint)
{
    filterEvents(widget, QEvent::Paint, [widget, paint](QEvent &) {
        QPainter painter(widget);
        paint(painter);
        return true;
    });
}

QPushButton *button(const QString &text, const char *objectName, const char *role)
{
    auto *made = named(new QPushButton(text), objectName);
    made->setProperty("role", role);
    made->setFocusPolicy(Qt::TabFocus);
    return made;
}

QToolButton *iconButton(const QString &icon, const QString &description, const char *objectName)
{
    auto *made = named(new QToolButton, objectName, description);
    made->setIcon(themedIcon(icon));
    made->setIconSize({18, 18});
    made->setToolTip(description);
    return made;
}

QWidget *widgetOf(QLayout *content)
{
    auto *widget = new QWidget;
    widget->setLayout(content);
    return widget;
}

QStackedWidget *stackOf(const QWidgetList &pages)
{
    auto *stack = new QStackedWidget;
    for (QWidget *page : pages)
        stack->addWidget(page);
    return stack;
}

QFrame *card(QLayout *content)
{
    auto *frame = new QFrame;
    frame->setProperty("role", "card");
    frame->setLayout(content);
    content->setContentsMargins(space::large, space::medium, space::large, space::medium);
    return frame;
}

QFrame *snugCard(QWidget *content)
{
    QFrame *frame = card(column(0, content));
    frame->layout()->setContentsMargins(space::small, space::tight, space::small, space::tight);
    return frame;
}

QLineEdit *searchField(const QString &description, const char *objectName)
{
    auto *field = named(new QLineEdit, objectName, description);
    field->setPlaceholderText(description);
    field->setClearButtonEnabled(true);
    field->setProperty("role", "search");
    return field;
}

QPlainTextEdit *textView(const char *objectName, const QString &description)
{
    auto *view = named(new QPlainTextEdit, objectName, description);
    view->setReadOnly(true);
    view->setFont(fixedFont());
    view->setLineWrapMode(QPlainTextEdit::NoWrap);
    return view;
}

QComboBox *choiceBox(const char *objectName, const QString &description, const QStringList &texts)
{
    auto *box = named(new QComboBox, objectName, description);
    box->setToolTip(description);
    for (const QString &text : texts)
        box->addItem(text, box->count());
    return box;
}

QHBoxLayout *choiceButtons(QButtonGroup *group, const QList<std::pair<QString, const char *>> &textsAndNames,
                           const char *role)
{
    QHBoxLayout *buttons = textsAndNames.size() > 6 ? wrappingRow(space::tight) : row(space::tight);
    for (const auto &[text, objectName] : textsAndNames) {
        QPushButton *choice = button(text, objectName, role);
        choice->setCheckable(true);
        choice->setChecked(group->buttons().isEmpty());
        group->addButton(choice, buttons->count());
        buttons->addWidget(choice);
    }
    return buttons;
}

QSpinBox *numberField(const char *objectName, int least, int most, const QString &zeroText, const QString &suffix)
{
    auto *field = named(new QSpinBox, objectName);
    field->setRange(least, most);
    field->setSpecialValueText(zeroText);
    field->setSuffix(suffix);
    return field;
}

QScrollArea *scrolling(QWidget *content)
{
    auto *scroll = new QScrollArea;
    scroll->setWidget(content);
    scroll->setWidgetResizable(true);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroll->setFocusPolicy(Qt::NoFocus);
    return scroll;
}

QScrollArea *scrollingGrid(QWidget *content)
{
    QScrollArea *scroll = scrolling(content);
    scroll->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    QScrollBar *bar = scroll->verticalScrollBar();
    QObject::connect(bar, &QScrollBar::rangeChanged, bar,
                     [bar](int least, int most) { bar->setEnabled(most > least); });
    bar->setEnabled(false);
    return scroll;
}

QSplitter *split(Qt::Orientation orientation, QWidget *first, QWidget *second, int firstShare, int secondShare)
{
    constexpr int beyondAnyScreen = 10'000; // Sizes that do not fit are taken as proportions.
    auto *splitter = new QSplitter(orientation);
    splitter->setHandleWidth(space::medium);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(first);
    splitter->addWidget(second);
    splitter->setSizes({firstShare * beyondAnyScreen, secondShare * beyondAnyScreen});
    return splitter;
}

void styleTable(QTableView *table, const QList<int> &widths)
{
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->setShowGrid(false);
    table->setWordWrap(false);
    table->setTabKeyNavigation(false);
    table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    table->verticalHeader()->hide();
    table->verticalHeader()->setDefaultSectionSize(table->fontMetrics().height() + space::large);
    table->horizontalHeader()->setHighlightSections(false);
    table->horizontalHeader()->setStretchLastSection(true);
    table->ensurePolished();
    for (int section = 0; section < widths.size(); ++section) {
        // The widths suit the English titles.
        table->setColumnWidth(section,
                              std::max(widths[section] * table->fontMetrics().horizontalAdvance('0') + space::small,
                                       table->horizontalHeader()->sectionSizeHint(section)));
    }
}

void setUpDialog(QDialog *dialog, const QString &title, const QPushButton *cancel, QLayout *content)
{
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->setLayout(content);
    content->setContentsMargins(space::large, space::large, space::large, space::large);
    QObject::connect(cancel, &QPushButton::clicked, dialog, &QDialog::reject);
}

void resizeWithinScreen(QWidget *window, QSize size)
{
    constexpr QSize titleBar(0, 40);
    window->resize(size.boundedTo(window->screen()->availableSize() - titleBar));
}

void discard(QWidget *widget)
{
    if (widget) {
        widget->hide();
        widget->deleteLater();
    }
}

void setTone(QWidget *widget, const char *tone)
{
    if (widget->property("tone").toString() == QLatin1String(tone))
        return;
    widget->setProperty("tone", tone);
    widget->style()->unpolish(widget);
    widget->style()->polish(widget);
}

QWidget *captioned(const QString &caption, QWidget *control, QWidget *beside)
{
    QLabel *label = plainLabel(caption, "caption");
    label->setBuddy(control);
    QHBoxLayout *line = row(space::small, Stretched{control});
    if (beside)
        line->addWidget(beside);
    QWidget *field = widgetOf(column(space::tight, label, line));
    field->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    return field;
}

} // namespace slipway::ui
