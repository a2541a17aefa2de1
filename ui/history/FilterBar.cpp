#include "ui/history/FilterBar.h"

#include "history/Waste.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/WidgetFactory.h"

#include <QComboBox>
#include <QDateEdit>
#include <QLineEdit>

namespace slipway::ui {
namespace {

constexpr int betweenDates = -1;

} // namespace

FilterBar::FilterBar()
    : m_period(named(new QComboBox, "historyPeriod", tr("Period")))
    , m_firstDay(named(new QDateEdit, "firstDay", tr("First day")))
    , m_lastDay(named(new QDateEdit, "lastDay", tr("Last day")))
    , m_search(searchField(tr("A name, or a job's id and Enter"), "historySearch"))
{
    m_period->setToolTip(tr("Counted back from the latest job."));
    for (const auto &[text, days] : {std::pair(tr("All time"), 0),
                                     {tr("Last year"), 365},
                                     {tr("Last 90 days"), 90},
                                     {tr("Last 30 days"), 30},
                                     {tr("Last 7 days"), 7},
                                     {tr("Between dates"), betweenDates}})
        m_period->addItem(text, days);
    QHBoxLayout *line = row(space::small, m_period, m_firstDay, m_lastDay);
    // In the order of Grouping.
    const QStringList everything{tr("All users"), tr("All accounts"), tr("All partitions"), tr("All job names")};
    for (int index = 0; index < everything.size(); ++index) {
        const auto grouping = static_cast<Grouping>(index);
        QComboBox *box = m_boxes[grouping] =
            choiceBox(qPrintable("filter_" + groupingName(grouping)), everything[index], {everything[index]});
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setMinimumContentsLength(6);
        box->setMaximumWidth(190);
        line->addWidget(box, 2);
        connect(box, &QComboBox::activated, this, [=, this](int chosen) {
            m_keys.remove(grouping);
            if (chosen > 0)
                m_keys.insert(grouping, box->currentData().toString());
            emit changed();
        });
    }
    line->addWidget(m_search, 3);
    setLayout(line);
    for (QDateEdit *day : {m_firstDay, m_lastDay}) {
        day->setDisplayFormat("yyyy-MM-dd");
        day->hide();
        connect(day, &QDateEdit::dateChanged, this, &FilterBar::changed);
        connect(m_period, &QComboBox::currentIndexChanged, day,
                [this, day] { day->setVisible(m_period->currentData() == betweenDates); });
    }
    connect(m_period, &QComboBox::currentIndexChanged, this, &FilterBar::changed);
    connect(m_search, &QLineEdit::textChanged, this, &FilterBar::changed);
    connect(m_search, &QLineEdit::returnPressed, this, [this] { emit textEntered(m_search->text().trimmed()); });
    showKeys();
}

void FilterBar::setHistory(const QString &source, const HistoryPtr &history)
{
    if (std::exchange(m_history, history) == history)
        return;
    const QSignalBlocker blocker(this);
    const bool isAnother = std::exchange(m_source, source) != source;
    if (isAnother) {
        m_keys.clear();
        m_choices.clear();
        m_search->clear();
        showKeys();
    }
    if (isAnother || m_period->currentData() != betweenDates) {
        m_firstDay->setDate(toLocalDateTime(history->runs().front().submitted).date());
        m_lastDay->setDate(toLocalDateTime(history->runs().back().submitted).date());
    }
    const auto gather = [history] {
        constexpr qsizetype maxChoices = 1000;
        const RunSet runs = selectRuns(*history);
        QMap<Grouping, QStringList> choices;
        // Job names can be countless, and the search field finds them.
        for (const Grouping grouping : {Grouping::User, Grouping::Account, Grouping::Partition}) {
            for (const GroupTotal &total : totalsBy(*history, runs, grouping).mid(0, maxChoices))
                choices[grouping].append(total.key);
            choices[grouping].sort(Qt::CaseInsensitive);
        }
        return choices;
    };
    m_work.request(gather, [this](const QMap<Grouping, QStringList> &choices) {
        if (std::exchange(m_choices, choices) != choices)
            showKeys();
    });
}

void FilterBar::showKeys()
{
    for (const auto &[grouping, box] : m_boxes.asKeyValueRange()) {
        QStringList keys = m_choices.value(grouping);
        const bool isChosen = m_keys.contains(grouping);
        if (isChosen && !keys.contains(m_keys[grouping]))
            keys.append(m_keys[grouping]);
        box->model()->removeRows(1, box->count() - 1);
        for (const QString &key : std::as_const(keys))
            box->addItem(key.isEmpty() ? tr("Unspecified") : key.simplified(), key);
        box->setCurrentIndex(isChosen ? static_cast<int>(keys.indexOf(m_keys[grouping])) + 1 : 0);
        box->setVisible(isChosen || keys.size() > 1);
    }
}

void FilterBar::clearText()
{
    m_search->clear();
}

void FilterBar::toggle(Grouping grouping, const QString &key)
{
    if (m_keys.contains(grouping) && m_keys[grouping] == key)
        m_keys.remove(grouping);
    else
        m_keys.insert(grouping, key);
    showKeys();
    emit changed();
}

RunFilter FilterBar::filter() const
{
    RunFilter filter{m_keys, m_search->text().trimmed()};
    if (const int days = m_period->currentData().toInt(); days == betweenDates)
        std::tie(filter.firstDay, filter.lastDay) = std::minmax({m_firstDay->date(), m_lastDay->date()});
    else if (days > 0)
        filter.period = std::chrono::days(days);
    return filter;
}

QString FilterBar::description() const
{
    QStringList parts{m_period->currentData() == betweenDates ? m_firstDay->text() + " – " + m_lastDay->text()
                                                              : m_period->currentText()};
    for (const QComboBox *box : m_boxes) {
        if (!box->isHidden())
            parts.append(box->currentText());
    }
    if (!filter().text.isEmpty())
        parts.append('"' + filter().text + '"');
    return parts.join(" · ");
}

} // namespace slipway::ui
