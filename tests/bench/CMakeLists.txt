add_executable(make-workload MakeWorkload.cpp)

add_executable(check-bench CheckBench.cpp)
target_link_libraries(check-bench PRIVATE slipway_features)
slipway_qt_target(check-bench PCH_FROM slipway_core)

add_executable(plan-bench PlanBench.cpp)
target_link_libraries(plan-bench PRIVATE slipway_features)
slipway_qt_target(plan-bench PCH_FROM slipway_core)

add_executable(copy-bench CopyBench.cpp)
target_link_libraries(copy-bench PRIVATE slipway_features)
slipway_qt_target(copy-bench PCH_FROM slipway_core)

add_executable(monitor-bench LargeSlurm.cpp MonitorBench.cpp)
target_link_libraries(monitor-bench PRIVATE slipway_ui)
slipway_qt_target(monitor-bench PCH_FROM slipway_core)

add_executable(history-bench HistoryBench.cpp)
target_link_libraries(history-bench PRIVATE slipway_ui)
slipway_qt_target(history-bench PCH_FROM slipway_core)

add_executable(map-bench MapBench.cpp)
target_link_libraries(map-bench PRIVATE slipway_ui)
slipway_qt_target(map-bench PCH_FROM slipway_core)

add_executable(launch-bench LaunchBench.cpp)
target_link_libraries(launch-bench PRIVATE slipway_ui)
slipway_qt_target(launch-bench PCH_FROM slipway_core)

add_executable(session-bench SessionBench.cpp)
target_link_libraries(session-bench PRIVATE slipway_ui)
slipway_qt_target(session-bench PCH_FROM slipway_core)

add_executable(slow-link SlowLink.cpp)
target_link_libraries(slow-link PRIVATE Qt6::Network)
