#pragma once

#include "ui/wizard/Step.h"

namespace slipway::ui {

/// The job's folder, what is uploaded to it, and staging through the node's own disk.
class DataStep : public Step
{
    Q_OBJECT

public:
    explicit DataStep(Draft &draft);

private:
    void addUploads();
    void addStaging();
};

} // namespace slipway::ui
