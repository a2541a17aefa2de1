file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(slipway_engine STATIC ${sources})

# One unit, so that the small steps of a pass are inlined across files.
if(CMAKE_BUILD_TYPE STREQUAL Release)
    set_target_properties(slipway_engine PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
endif()
# The passes over node sets gain from vectorising, which GCC leaves to -O3.
target_compile_options(slipway_engine PRIVATE $<$<CONFIG:Release>:-O3>)
