# What cpack needs to make the Debian package.

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME slipway)
set(CPACK_PACKAGE_CONTACT "Slipway maintainers <maintainers@example.org>" CACHE STRING "Who answers for the package")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "submit, watch and plan jobs on a batch cluster")
set(CPACK_PACKAGE_DESCRIPTION
"Slipway is a desktop app and a command line for people who use a Slurm, PBS or
Grid Engine cluster. It writes and checks job scripts, shows free nodes and
GPUs, explains why a job waits or failed, and forecasts when it will finish.

It connects over SSH and installs nothing on the cluster. Simulated clusters
are built in.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# dpkg-shlibdeps sees neither Qt's plugins nor ssh, which reads the user's SSH configuration for every login.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libqt6sql6-sqlite, qt6-qpa-plugins, openssh-client")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-translations-l10n, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "bash-completion, gnome-keyring | kwalletmanager")
set(CPACK_OUTPUT_CONFIG_FILE ${PROJECT_BINARY_DIR}/CPackConfig.cmake)
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
