#pragma once

class QWidget;

namespace slipway {
class Transfer;
}

namespace slipway::ui {

/// Has the user decide about the files that the transfer finds in its way.
void askBeforeReplacing(QWidget *parent, Transfer &transfer);

} // namespace slipway::ui
