#pragma once

#include "script/Rerun.h"
#include "wizard/Draft.h"
#include "wizard/Terms.h"

#include <QWidget>

#include <variant>

class QComboBox;
class QLabel;
class QLineEdit;
class QSpinBox;
class QVBoxLayout;

namespace slipway::ui {

/// One step of the wizard: a column of fields, each with a caption and a hint that gives way to a finding.
/// A step keeps nothing of the job. Its controls show what the draft's script says, and change that.
class Step : public QWidget
{
    Q_OBJECT

public:
    explicit Step(Draft &draft);

    [[nodiscard]] bool has(RequestField field) const { return m_hints.contains(field); }

protected:
    using Choices = QList<std::pair<QString, QString>>; ///< Text and value.
    using Action = std::function<void()>;
    using Store = std::variant<Action, RequestChange>; ///< Most controls only change the request.

    [[nodiscard]] Draft &draft() const { return m_draft; }
    [[nodiscard]] const JobRequest &request() const { return m_draft.request(); }
    [[nodiscard]] const Snapshot &snapshot() const { return *m_draft.checker()->snapshot(); }
    [[nodiscard]] QVBoxLayout &fields() const { return *m_column; }

    /// The first control is the one that the caption's mnemonic goes to.
    QWidget *makeField(RequestField field, const QString &caption, const QList<QWidget *> &controls,
                       const QString &hint = {});
    QWidget *addField(RequestField field, const QString &caption, const QList<QWidget *> &controls,
                      const QString &hint = {});
    /// Side by side, in equal shares.
    void addFields(const QList<QWidget *> &made);
    void setHint(RequestField field, const QString &hint);

    /// `store` runs when the user changes one of the controls, and `show` when anything else changes the script.
    void bind(const QList<QWidget *> &controls, Action show, const Store &store = {});
    /// `show` also runs when the cluster changes, so it must leave alone what is being typed.
    void bindToCluster(const QList<QWidget *> &controls, Action show, const Store &store = {});
    QLineEdit *boundText(const char *objectName, QString JobRequest::*member, const QString &placeholder = {},
                         bool isPath = false);
    /// The same for a path, in which "~" and $USER are filled in as it is written to the script.
    QLineEdit *boundPath(const char *objectName, QString JobRequest::*member, const QString &placeholder)
    {
        return boundText(objectName, member, placeholder, true);
    }
    void change(const std::function<void(JobRequest &)> &change);

    void addAccountAndQos();
    QWidget *makeListed(RequestField field, const char *objectName, const QString &caption, QString JobRequest::*member,
                        QList<Offer> (*onOffer)(const JobRequest &, const Snapshot &));
    /// The hint has the limits of the one that is chosen, and each one's tool tip has its own.
    void showOffers(RequestField field, QComboBox *box, const QList<Offer> &offers, const QString &current);

    /// Adds the current value if it is not among them.
    static void setChoices(QComboBox *box, Choices choices, const QString &current);
    static QComboBox *makeChoice(const char *objectName, const QString &description);

private:
    struct Hint
    {
        QLabel *label = nullptr;
        QString text;
    };

    struct Binding
    {
        Action show;
        bool followsCluster = false;
        bool isStoring = false;
    };

    void refresh(bool scriptChanged);
    void showFindings();

    Draft &m_draft;
    QVBoxLayout *m_column;
    QMap<RequestField, Hint> m_hints;
    QList<Binding> m_bindings;
    bool m_isShowing = false;
    bool m_hasShown = false;
};

} // namespace slipway::ui
