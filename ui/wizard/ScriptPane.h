#pragma once

#include "wizard/Draft.h"

#include <QFrame>

class QLabel;

namespace slipway::ui {

class ChangeView;
class FindingList;
class MatchMap;
class ScriptEditor;

/// The draft's script in an editor, with what the checker makes of it.
class ScriptPane : public QFrame
{
    Q_OBJECT

public:
    explicit ScriptPane(Draft &draft);

    /// Shows how the script differs from an earlier job's, until another script is started.
    void compareWith(const QString &jobId, const QString &original, const QString &reason);
    void stopComparing();

signals:
    void planClicked();
    void saved(const QString &message);
    void failed(const slipway::Error &error);

private:
    QWidget *makeSaveButton();
    void saveAsFile();
    void saveAsTemplate();
    void offerConversion();
    void showScript();
    void showReport();
    void storeScript();

    Draft &m_draft;
    QLabel *m_title;
    QLabel *m_foreign;
    QFrame *m_offer;
    ChangeView *m_changes;
    ScriptEditor *m_editor;
    FindingList *m_findings;
    QLabel *m_verdict;
    QLabel *m_unchecked;
    MatchMap *m_map;
    bool m_isShowing = false;
};

} // namespace slipway::ui
