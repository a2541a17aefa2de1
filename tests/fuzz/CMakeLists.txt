add_library(slipway_fuzz_targets STATIC LibFuzzerEntry.cpp Replies.cpp Targets.cpp)
target_link_libraries(slipway_fuzz_targets PUBLIC slipway_features)
slipway_qt_target(slipway_fuzz_targets)

if(SLIPWAY_FUZZING)
    add_executable(slipway-fuzz LibFuzzerEntry.cpp)
    target_link_libraries(slipway-fuzz PRIVATE slipway_fuzz_targets)
    target_link_options(slipway-fuzz PRIVATE -fsanitize=fuzzer)
endif()
