#include "ui/wizard/ModulePicker.h"

#include "ui/theme/Theme.h"
#include "ui/widgets/WidgetFactory.h"

#include <QLineEdit>
#include <QListWidget>

namespace slipway::ui {

ModulePicker::ModulePicker()
    : m_search(searchField(tr("Search the modules"), "moduleSearch"))
    , m_list(named(new QListWidget, "modules", tr("Modules")))
    , m_status(paragraph({}, "muted"))
{
    m_list->setFixedHeight(9 * fontMetrics().height());
    m_list->setUniformItemSizes(true);
    setLayout(column(space::tight, m_search, m_list, m_status));
    setFocusProxy(m_search);
    connect(m_search, &QLineEdit::textChanged, this, &ModulePicker::fill);
    connect(m_search, &QLineEdit::returnPressed, this, [this] {
        const QListWidgetItem *best = m_list->item(static_cast<int>(m_loaded.size()));
        if (const QString typed = m_search->text().simplified(); !typed.isEmpty())
            emit toggled(best ? best->text() : typed, true);
        m_search->clear();
    });
    // Later, since the answer fills the list anew.
    connect(m_list, &QListWidget::itemChanged, this, [this](const QListWidgetItem *item) {
        QMetaObject::invokeMethod(
            this,
            [this, name = item->text(), isTicked = item->checkState() == Qt::Checked] { emit toggled(name, isTicked); },
            Qt::QueuedConnection);
    });
    fill();
}

void ModulePicker::setModules(const ModuleList &offered, const QStringList &loaded)
{
    if (offered.names == m_offered.names && loaded == m_loaded)
        return;
    m_offered = offered;
    m_loaded = loaded;
    fill();
}

void ModulePicker::fill()
{
    constexpr qsizetype maxShown = 300;
    const QString typed = m_search->text().simplified();
    QStringList found = m_offered.names.filter(typed, Qt::CaseInsensitive);
    found.removeIf([this](const QString &name) { return m_loaded.contains(name); });
    // "R" must come before everything that merely has an r in it.
    std::ranges::stable_sort(found, std::greater(), [&typed](const QString &name) {
        return std::pair(name.startsWith(typed + '/', Qt::CaseInsensitive),
                         name.startsWith(typed, Qt::CaseInsensitive));
    });

    const QSignalBlocker quiet(m_list);
    m_list->clear();
    for (const QString &name : m_loaded + found.mid(0, maxShown))
        (new QListWidgetItem(name, m_list))->setCheckState(m_loaded.contains(name) ? Qt::Checked : Qt::Unchecked);
    m_list->setHidden(m_list->count() == 0);

    if (m_offered.names.isEmpty() || (found.isEmpty() && !typed.isEmpty()))
        showOrHide(m_status, tr("No listed module matches. To load one anyway, type its full name and press Enter."));
    else if (found.size() > maxShown)
        showOrHide(m_status, tr("The first %1 of %L2 are shown.").arg(maxShown).arg(found.size()));
    else
        showOrHide(m_status,
                   m_offered.isComplete ? QString() : tr("These are the modules that the site's guide names."));
}

} // namespace slipway::ui
