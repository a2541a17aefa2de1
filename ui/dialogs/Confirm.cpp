#include "ui/dialogs/Confirm.h"

#include "core/Tr.h"

#include <QMessageBox>
#include <QPushButton>

namespace slipway::ui {

QMessageBox *makeQuestion(QWidget *parent, const QString &question)
{
    auto *box = new QMessageBox(parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setWindowTitle("Slipway");
    box->setTextFormat(Qt::PlainText);
    box->setText(question);
    return box;
}

void confirm(QWidget *parent, const QString &question, const QString &verb, std::function<void()> agreed,
             const QString &refusal)
{
    QMessageBox *box = makeQuestion(parent, question);
    QPushButton *yes = box->addButton(verb, QMessageBox::DestructiveRole);
    yes->setObjectName("confirm");
    box->setDefaultButton(box->addButton(refusal.isEmpty() ? Tr::tr("Cancel") : refusal, QMessageBox::RejectRole));
    QObject::connect(yes, &QPushButton::clicked, parent, std::move(agreed));
    box->open();
}

void confirmIf(bool mustAsk, QWidget *parent, const QString &question, const QString &verb,
               std::function<void()> agreed, const QString &refusal)
{
    if (mustAsk)
        confirm(parent, question, verb, std::move(agreed), refusal);
    else
        agreed();
}

QString fewOf(const QStringList &names)
{
    constexpr qsizetype maxNamed = 8;
    return names.mid(0, maxNamed).join('\n') + (names.size() > maxNamed ? "\n…" : "");
}

} // namespace slipway::ui
