include(GNUInstallDirs)
include(cmake/Deb.cmake)

# A Qt from outside the system's folders must still be found after installing.
set_target_properties(slipway slipway-cli PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS slipway slipway-cli)

set(id org.slipway.Slipway)
set(data ${CMAKE_INSTALL_DATADIR})
set(documents ${data}/doc/slipway)
install(FILES linux/${id}.desktop DESTINATION ${data}/applications)
install(FILES linux/${id}.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/slipway.svg
    DESTINATION ${data}/icons/hicolor/scalable/apps RENAME ${id}.svg)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION ${documents}/manual
    FILES_MATCHING PATTERN *.md PATTERN *.png)
install(FILES linux/copyright DESTINATION ${documents})

# slipway_install_compressed(FILE FOLDER): with the version filled in, and without a time, so that builds repeat.
function(slipway_install_compressed file folder)
    configure_file(linux/${file} ${file} @ONLY)
    set(plain ${CMAKE_CURRENT_BINARY_DIR}/${file})
    execute_process(COMMAND gzip -9 --no-name --keep --force ${plain} COMMAND_ERROR_IS_FATAL ANY)
    install(FILES ${plain}.gz DESTINATION ${folder})
endfunction()

slipway_install_compressed(changelog ${documents})
foreach(program slipway slipway-cli)
    slipway_install_compressed(${program}.1 ${CMAKE_INSTALL_MANDIR}/man1)
    install(FILES linux/completion.bash DESTINATION ${data}/bash-completion/completions RENAME ${program})
endforeach()
