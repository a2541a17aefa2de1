#include "ui/wizard/Step.h"

#include "ui/theme/Theme.h"
#include "ui/widgets/Basics.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace slipway::ui {

Step::Step()
    : m_column(column(space::large))
{
    setLayout(m_column);
}

void Step::addField(RequestField field, const QString &caption, const QList<QWidget *> &controls, const QString &hint)
{
    QHBoxLayout *line = row(space::small);
    for (QWidget *control : controls) {
        line->addWidget(control, 1);
        if (auto *entry = qobject_cast<QLineEdit *>(control))
            connect(entry, &QLineEdit::textChanged, this, &Step::edited);
        else if (auto *choice = qobject_cast<QComboBox *>(control))
            connect(choice, &QComboBox::currentTextChanged, this, &Step::edited);
        else if (auto *whole = qobject_cast<QSpinBox *>(control))
            connect(whole, &QSpinBox::valueChanged, this, &Step::edited);
        else if (auto *fraction = qobject_cast<QDoubleSpinBox *>(control))
            connect(fraction, &QDoubleSpinBox::valueChanged, this, &Step::edited);
        else if (auto *text = qobject_cast<QPlainTextEdit *>(control))
            connect(text, &QPlainTextEdit::textChanged, this, &Step::edited);
    }
    QLabel *label = plainLabel(caption);
    label->setStyleSheet("font-weight: 600");
    label->setBuddy(controls.first());
    QLabel *hintLabel = paragraph(hint, "muted");
    m_column->addLayout(column(space::tight, label, line, hintLabel));
    if (field != RequestField::None)
        m_fields[field] = {hintLabel, hint};
}

void Step::setHint(RequestField field, const QString &hint)
{
    m_fields[field].text = hint;
}

void Step::finishFields()
{
    m_column->addStretch();
}

void Step::showWarnings(const QList<Advice> &warnings)
{
    for (const auto &[field, hint] : m_fields.asKeyValueRange()) {
        const auto warning = std::ranges::find(warnings, field, &Advice::field);
        hint.label->setText(warning == warnings.end() ? hint.text : warning->text);
        setTone(hint.label, warning == warnings.end() ? "" : "warning");
    }
}

void Step::setChoices(QComboBox *box, const QList<std::pair<QString, QString>> &choices, const QString &preferred)
{
    QList<std::pair<QString, QString>> listed;
    for (int index = 0; index < box->count(); ++index)
        listed.emplaceBack(box->itemText(index), box->itemData(index).toString());
    if (listed == choices)
        return;

    const QSignalBlocker quiet(box);
    const QVariant chosen = box->currentData();
    box->clear();
    for (const auto &[text, value] : choices)
        box->addItem(text, value);
    const int kept = chosen.isValid() ? box->findData(chosen) : -1;
    box->setCurrentIndex(kept >= 0 ? kept : std::max(box->findData(preferred), 0));
}

} // namespace slipway::ui
