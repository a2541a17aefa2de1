#include "ui/dialogs/DialogPrompter.h"

#include "core/Tr.h"
#include "ui/system/Keychain.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/WidgetFactory.h"

#include <QApplication>
#include <QDialog>
#include <QLineEdit>
#include <QPointer>

#include <condition_variable>
#include <mutex>

namespace slipway::ui {
namespace {

struct Question
{
    QString title;
    QString text;
    QString fingerprint;                 ///< Shown if there is one.
    std::optional<Prompter::Echo> entry; ///< Empty for a question that takes only yes or no.
    QString yes;
};

struct Exchange
{
    std::mutex mutex;
    std::condition_variable_any answered;
    bool isAnswered = false;
    std::optional<QString> answer;
    QPointer<QDialog> dialog; ///< Used only on the GUI thread.

    void give(std::optional<QString> text)
    {
        const std::scoped_lock lock(mutex);
        isAnswered = true;
        answer = std::move(text);
        answered.notify_one();
    }
};

void openDialog(const Question &question, const std::shared_ptr<Exchange> &exchange)
{
    auto *dialog = new QDialog(QApplication::activeModalWidget() ? QApplication::activeModalWidget()
                                                                 : QApplication::activeWindow());
    exchange->dialog = dialog;
    dialog->setObjectName("prompt");
    dialog->setMinimumWidth(520);

    QLabel *fingerprint = named(plainLabel(question.fingerprint), "fingerprint");
    fingerprint->setFont(fixedFont());
    fingerprint->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    auto *entry = new QLineEdit;
    entry->setAccessibleName(question.text);
    entry->setEchoMode(question.entry == Prompter::Echo::Shown ? QLineEdit::Normal : QLineEdit::Password);
    QPushButton *no = button(Tr::tr("Cancel"), "no");
    QPushButton *yes = button(question.yes, "yes", "primary");
    setUpDialog(dialog, question.title, no,
                column(space::medium, plainLabel(question.title, "heading"), paragraph(question.text), fingerprint,
                       entry, row(space::small, Stretch(), no, yes)));
    fingerprint->setVisible(!question.fingerprint.isEmpty());
    entry->setVisible(question.entry.has_value());
    // A stray Return must not trust a host.
    (question.entry ? yes : no)->setDefault(true);

    QObject::connect(yes, &QPushButton::clicked, dialog, &QDialog::accept);
    QObject::connect(dialog, &QDialog::finished, dialog, [exchange, entry](int result) {
        exchange->give(result == QDialog::Accepted ? std::optional(entry->text()) : std::nullopt);
    });
    dialog->open();
}

class DialogPrompter final : public Prompter
{
public:
    explicit DialogPrompter(std::stop_token stop)
        : m_stop(std::move(stop))
    {}

    bool trustHost(const QString &host, const QString &keyType, const QString &fingerprint) override
    {
        const QString text =
            Tr::tr("You have not connected to %1 before. Compare the fingerprint of its %2 key with the "
                   "one that the cluster's staff publish. No password or key has been sent yet.");
        return put({Tr::tr("Is this the right host?"),
                    text.arg(host, keyType),
                    fingerprint,
                    {},
                    Tr::tr("Trust and connect")})
            .has_value();
    }

    std::optional<QString> ask(const QString &question, Echo echo) override
    {
        return put({Tr::tr("Log in"), question, {}, echo, Tr::tr("Continue")});
    }

    QString rememberedPassword(const QString &account) override
    {
        return await([account](const std::shared_ptr<Exchange> &exchange) {
                   keychain::recall(account, [exchange](const QString &password) { exchange->give(password); });
               })
            .value_or(QString());
    }

    void forgetPassword(const QString &account) override
    {
        QMetaObject::invokeMethod(qApp, [account] { keychain::forget(account); });
    }

private:
    std::optional<QString> put(const Question &question)
    {
        return await([question](const std::shared_ptr<Exchange> &exchange) { openDialog(question, exchange); });
    }

    /// `begin` runs on the GUI thread.
    std::optional<QString> await(const std::function<void(const std::shared_ptr<Exchange> &)> &begin)
    {
        const auto exchange = std::make_shared<Exchange>();
        QMetaObject::invokeMethod(qApp, [begin, exchange] { begin(exchange); });
        std::unique_lock lock(exchange->mutex);
        if (!exchange->answered.wait(lock, m_stop, [&exchange] { return exchange->isAnswered; })) {
            QMetaObject::invokeMethod(qApp, [exchange] {
                if (exchange->dialog)
                    exchange->dialog->reject();
            });
        }
        return exchange->answer;
    }

    std::stop_token m_stop;
};

} // namespace

std::unique_ptr<Prompter> makeDialogPrompter(std::stop_token stop)
{
    return std::make_unique<DialogPrompter>(std::move(stop));
}

} // namespace slipway::ui
