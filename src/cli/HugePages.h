#pragma once

namespace slipway::cli {

/// Asks for the heap to be backed by large pages from now on, where the system allows that. A replay fills tens of
/// megabytes once, and with small pages spends a fifth of its time on page faults.
void preferHugePages();

} // namespace slipway::cli
