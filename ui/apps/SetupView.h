#pragma once

#include "session/ClusterSession.h"

#include <QWidget>

namespace slipway::ui {

/// "Check my set-up": it looks at the cluster on view once, as it is made.
class SetupView : public QWidget
{
    Q_OBJECT

public:
    explicit SetupView(ClusterSession &session);
};

} // namespace slipway::ui
