# The installed tree, which can be moved, and the packages that are made of it.

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(config_folder "${CMAKE_INSTALL_LIBDIR}/cmake/Updraft")
install(TARGETS updraft_library EXPORT UpdraftTargets INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(DIRECTORY include/updraft TYPE INCLUDE)
install(EXPORT UpdraftTargets NAMESPACE Updraft:: DESTINATION "${config_folder}")
write_basic_package_version_file(UpdraftConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/UpdraftConfig.cmake "${PROJECT_BINARY_DIR}/UpdraftConfigVersion.cmake" DESTINATION "${config_folder}")

if(TARGET updraft-gdal)
  install(TARGETS updraft-gdal DESTINATION lib/updraft)
endif()

install(DIRECTORY assets DESTINATION share/updraft PATTERN desktop EXCLUDE)
install(FILES README.md CONTRIBUTING.md LICENSE DESTINATION share/doc/updraft)
install(FILES LICENSE DESTINATION share/doc/updraft RENAME copyright)
install(DIRECTORY docs examples DESTINATION share/doc/updraft)

if(UPDRAFT_BUILD_PROGRAMS)
  install(TARGETS updraft-sim)
endif()
if(UPDRAFT_BUILD_GAME)
  install(TARGETS updraft)
  install(DIRECTORY shaders DESTINATION share/updraft)
  install(FILES assets/desktop/updraft.desktop DESTINATION share/applications)
  install(FILES assets/desktop/updraft.svg DESTINATION share/icons/hicolor/scalable/apps)
  # dpkg finds the rest. These are opened while the game runs.
  set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1, libgl1-mesa-dri, fonts-inter")
endif()

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_NAME updraft)
set(CPACK_PACKAGE_CONTACT "The Updraft authors")
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}/packages")
set(CPACK_PACKAGE_FILE_NAME "updraft-${PROJECT_VERSION}-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_PACKAGE_DESCRIPTION "Throw discs, spears and balls through gusts that also move the flags, play disc golf
and the javelin, and replay and plot each flight. The same physics comes as a
command-line program and as a C++ library.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS libglm-dev)
include(CPack)
