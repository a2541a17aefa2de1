find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)

# The system's libraries are not instrumented, so their locks are invisible and their leaks are not ours to mend.
set(sanitizer_options
    TSAN_OPTIONS=ignore_noninstrumented_modules=1:die_after_fork=0 # It takes starting ssh for a fork that goes on.
    LSAN_OPTIONS=print_suppressions=0:suppressions=${CMAKE_CURRENT_SOURCE_DIR}/support/leaks.supp)

# Qt 6.4 can count a whole suite against the five minutes that it allows one function.
set(patience QTEST_FUNCTION_TIMEOUT=900000)

# Two suites run at a time, since most wait for a scheduler. Never two on one lab, or on the one display.
function(slipway_lock_what_it_uses suite source)
    file(READ ${source} text)
    set(locks)
    foreach(use "lab:_LAB|_SOFTWARE|hasLab|labTarget|labFile|LabCluster|ContractCluster|Sshd"
            "campus:CAMPUS|[cC]ampus[A-Z(]|whatAStranger|pgrep|pkill") # The two labs share user ids.
        string(REGEX MATCH "^([a-z]+):(.*)" use "${use}")
        set(name ${CMAKE_MATCH_1})
        if(text MATCHES "${CMAKE_MATCH_2}")
            list(APPEND locks ${name})
        endif()
    endforeach()
    if(source MATCHES /tests/ui/)
        list(APPEND locks display)
    endif()
    # The lab has the most to do, so its suites go first.
    if(lab IN_LIST locks)
        set_tests_properties(${suite} PROPERTIES COST 1000)
    endif()
    set_tests_properties(${suite} PROPERTIES RESOURCE_LOCK "${locks}")
endfunction()

# slipway_suites(TARGET FOLDER...): one executable for all the folders' suites, and a test for each NameTest.cpp.
function(slipway_suites target)
    list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
    add_executable(${target} ${sources})
    target_link_libraries(${target} PRIVATE slipway_test_support)
    slipway_windows_resources(${target})
    foreach(source IN LISTS sources)
        if(source MATCHES "([A-Za-z]+Test)\\.cpp$")
            add_test(NAME ${CMAKE_MATCH_1} COMMAND ${target} ${CMAKE_MATCH_1})
            set_tests_properties(${CMAKE_MATCH_1} PROPERTIES
                SKIP_REGULAR_EXPRESSION "Totals: [0-2] passed, 0 failed, [1-9]" # Setting up and down count as two.
                ENVIRONMENT "${sanitizer_options};${patience}")
            slipway_lock_what_it_uses(${CMAKE_MATCH_1} ${source})
        endif()
    endforeach()
endfunction()

add_library(slipway_test_support STATIC support/Suite.cpp support/Lab.cpp)
target_link_libraries(slipway_test_support PUBLIC slipway_features Qt6::Test)
target_compile_definitions(slipway_test_support PRIVATE SLIPWAY_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
slipway_qt_target(slipway_test_support)

slipway_suites(slipway_tests engine core schedulers transport store backend workload session script policy check recipes
    history charts forecast monitor occupancy sweep files apps wizard planner cli)
target_sources(slipway_tests PRIVATE support/main.cpp)
target_link_libraries(slipway_tests PRIVATE slipway_fuzz_targets rapidcheck Qt6::Network)
target_precompile_headers(slipway_tests PRIVATE <QtTest> <tl/expected.hpp>)
slipway_qt_target(slipway_tests)
add_dependencies(slipway_tests slipway-cli)

slipway_suites(slipway_ui_tests ui)
target_link_libraries(slipway_ui_tests PRIVATE slipway_ui Qt6::Network)
target_precompile_headers(slipway_ui_tests PRIVATE <QtWidgets> <QtTest> <tl/expected.hpp>)
slipway_qt_target(slipway_ui_tests)
add_dependencies(slipway_ui_tests slipway)
