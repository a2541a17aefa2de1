#include "ui/widgets/Facts.h"

#include "ui/theme/Theme.h"
#include "ui/widgets/WidgetFactory.h"

#include <QGridLayout>

namespace slipway::ui {

// Not a QFormLayout, which leaves a wrapped value too little height.
Facts::Facts()
    : m_grid(new QGridLayout(this))
{
    m_grid->setContentsMargins({});
    m_grid->setHorizontalSpacing(space::large);
    m_grid->setVerticalSpacing(space::tight + 1);
    m_grid->setColumnStretch(1, 1);
}

void Facts::setFacts(QList<std::pair<QString, QString>> facts)
{
    facts.removeIf([](const auto &fact) { return fact.second.isEmpty(); });
    for (int index = m_grid->count() / 2; index < facts.size(); ++index) {
        m_grid->addWidget(plainLabel({}, "muted"), index, 0, Qt::AlignTop);
        m_grid->addWidget(paragraph(), index, 1);
    }
    while (m_grid->count() > 2 * facts.size())
        delete m_grid->itemAt(m_grid->count() - 1)->widget();

    const auto labelAt = [this](int index, int column) {
        return static_cast<QLabel *>(m_grid->itemAtPosition(index, column)->widget());
    };
    for (int index = 0; index < facts.size(); ++index) {
        labelAt(index, 0)->setText(facts[index].first);
        labelAt(index, 1)->setText(facts[index].second);
    }
}

} // namespace slipway::ui
