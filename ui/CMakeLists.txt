file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h *.ui)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(slipway_ui STATIC ${sources})
target_link_libraries(slipway_ui PUBLIC slipway_services Qt6::Widgets
    PRIVATE Qt6::Charts Qt6::DBus Qt6::Svg Qt6Keychain::Qt6Keychain PkgConfig::vterm)
slipway_qt_target(slipway_ui)
set_target_properties(slipway_ui PROPERTIES AUTOUIC ON)
target_precompile_headers(slipway_ui PRIVATE <QtWidgets> <tl/expected.hpp>)
slipway_resources(slipway_ui icons/*.svg *.qss)

add_executable(slipway main.cpp)
target_link_libraries(slipway PRIVATE slipway_ui)
target_compile_definitions(slipway PRIVATE SLIPWAY_VERSION="${PROJECT_VERSION}")
slipway_qt_target(slipway)
