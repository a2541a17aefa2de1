# One folder with the programs and what Qt loads by itself. packaging/windows/package adds the DLLs that they link.

install(TARGETS slipway slipway-cli DESTINATION .)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION . RENAME LICENSE.txt)
install(FILES windows/qt.conf DESTINATION .)

foreach(plugin platforms/QWindowsIntegration sqldrivers/QSQLiteDriver iconengines/QSvgIcon imageformats/QSvg
        imageformats/QJpeg imageformats/QGif)
    cmake_path(GET plugin PARENT_PATH folder)
    cmake_path(GET plugin FILENAME name)
    # Without these two, only the preview of such pictures is lost.
    if(TARGET Qt6::${name}Plugin OR NOT name MATCHES "QJpeg|QGif")
        install(FILES $<TARGET_FILE:Qt6::${name}Plugin> DESTINATION ${folder})
    endif()
endforeach()

foreach(language fr pl)
    install(FILES ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS}/qtbase_${language}.qm DESTINATION translations)
endforeach()
