# Slipway.app, with the command line beside the window's program. macdeployqt adds the libraries.

set_target_properties(slipway PROPERTIES
    OUTPUT_NAME Slipway
    MACOSX_BUNDLE_INFO_PLIST ${CMAKE_CURRENT_BINARY_DIR}/Info.plist)
configure_file(macos/Info.plist.in Info.plist @ONLY)

install(TARGETS slipway BUNDLE DESTINATION .)
install(TARGETS slipway-cli DESTINATION Slipway.app/Contents/MacOS)
install(FILES macos/slipway.icns ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION Slipway.app/Contents/Resources)
