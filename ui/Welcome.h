#pragma once

#include "ui/Workspace.h"

#include <QFrame>

namespace slipway::ui {

/// Says what a new user is looking at, and offers three ways on. It goes when one is taken.
class Welcome : public QFrame
{
    Q_OBJECT

public:
    explicit Welcome(Workspace &workspace);
};

} // namespace slipway::ui
