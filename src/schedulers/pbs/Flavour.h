#pragma once

namespace slipway::pbs {

enum class Flavour { Pro, Torque };

} // namespace slipway::pbs
