#include "ui/dialogs/ReplaceQuestion.h"

#include "core/Language.h"
#include "core/Tr.h"
#include "files/Transfer.h"
#include "ui/dialogs/Confirm.h"

#include <QMessageBox>
#include <QPushButton>

namespace slipway::ui {

void askBeforeReplacing(QWidget *parent, Transfer &transfer)
{
    QObject::connect(&transfer, &Transfer::conflictsFound, parent, [parent, &transfer](const QStringList &names) {
        const QString question =
            Tr::tr("%Ln file(s) of the same name exist(s) already.", nullptr, pluralCount(names.size()));
        QMessageBox *box = makeQuestion(parent, question + "\n\n" + fewOf(names));
        QPushButton *replace = box->addButton(Tr::tr("Replace"), QMessageBox::DestructiveRole);
        QPushButton *skip = box->addButton(Tr::tr("Skip"), QMessageBox::AcceptRole);
        replace->setObjectName("confirm");
        skip->setObjectName("skipExisting");
        box->setDefaultButton(box->addButton(Tr::tr("Cancel"), QMessageBox::RejectRole));
        QObject::connect(box, &QDialog::finished, &transfer, [=, &transfer] {
            using enum Copier::Resolution;
            const QAbstractButton *chosen = box->clickedButton();
            transfer.resolve(chosen == replace ? std::optional(Replace)
                             : chosen == skip  ? std::optional(Skip)
                                               : std::nullopt);
        });
        box->open();
    });
}

} // namespace slipway::ui
