add_executable(make-workload MakeWorkload.cpp)

add_executable(check-bench CheckBench.cpp)
target_link_libraries(check-bench PRIVATE slipway_services)
slipway_qt_target(check-bench PCH_FROM slipway_core)
