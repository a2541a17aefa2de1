file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(slipway_engine STATIC ${sources})

if(CMAKE_BUILD_TYPE STREQUAL Release)
    # A pass is many small steps. As one unit with generous limits they are inlined, and loops over sets vectorised.
    set_target_properties(slipway_engine PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
    target_compile_options(slipway_engine PRIVATE -O3
        "$<$<CXX_COMPILER_ID:GNU>:--param=inline-unit-growth=300;--param=max-inline-insns-auto=200>")
elseif(CMAKE_BUILD_TYPE STREQUAL Debug)
    # Tests simulate weeks, which takes minutes without it. Assertions stay on.
    target_compile_options(slipway_engine PRIVATE -O1)
endif()
