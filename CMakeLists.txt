cmake_minimum_required(VERSION 3.25)
project(Slipway VERSION 0.1.0 LANGUAGES CXX)

option(BUILD_TESTING "Build the test suites" ON)
option(SLIPWAY_BENCHMARKS "Build the benchmarks" OFF)

include(packaging/cmake/Toolchain.cmake)

find_package(Qt6 6.4 REQUIRED COMPONENTS Charts Core DBus Network Sql Svg Widgets)
find_package(Qt6Keychain REQUIRED)
find_package(tl-expected REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(libssh2 REQUIRED IMPORTED_TARGET libssh2>=1.10)
pkg_check_modules(vterm REQUIRED IMPORTED_TARGET vterm)

add_subdirectory(engine)
add_subdirectory(src)
add_subdirectory(ui)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
if(BUILD_TESTING OR SLIPWAY_BENCHMARKS)
    add_subdirectory(tests/bench)
endif()
