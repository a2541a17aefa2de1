#include "ui/widgets/Facts.h"

#include "ui/theme/Theme.h"
#include "ui/widgets/Basics.h"

#include <QFormLayout>

namespace slipway::ui {

Facts::Facts()
    : m_form(new QFormLayout(this))
{
    m_form->setContentsMargins({});
    m_form->setHorizontalSpacing(space::large);
    m_form->setVerticalSpacing(space::tight + 1);
}

void Facts::setFacts(QList<std::pair<QString, QString>> facts)
{
    facts.removeIf([](const auto &fact) { return fact.second.isEmpty(); });
    while (m_form->rowCount() < facts.size())
        m_form->addRow(plainLabel({}, "muted"), paragraph());
    while (m_form->rowCount() > facts.size())
        m_form->removeRow(m_form->rowCount() - 1);

    const auto labelAt = [this](int index, QFormLayout::ItemRole role) {
        return static_cast<QLabel *>(m_form->itemAt(index, role)->widget());
    };
    for (int index = 0; index < facts.size(); ++index) {
        labelAt(index, QFormLayout::LabelRole)->setText(facts[index].first);
        labelAt(index, QFormLayout::FieldRole)->setText(facts[index].second);
    }
}

} // namespace slipway::ui
