# The header, both libraries, a CMake package and a pkg-config file.
set(CMAKE_INSTALL_LIBDIR lib CACHE PATH "Where libraries go, under the prefix")
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/ledge)
install(TARGETS ledge ledge_shared EXPORT ledge)
install(FILES include/ledge.h TYPE INCLUDE)
install(EXPORT ledge NAMESPACE ledge:: FILE ledge-config.cmake DESTINATION ${package_dir})
write_basic_package_version_file(ledge-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/ledge-config-version.cmake DESTINATION ${package_dir})

# Relative to the file itself, since `cmake --install --prefix` comes after this is written.
file(RELATIVE_PATH pc_to_prefix ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
string(REGEX REPLACE "/$" "" pc_to_prefix ${pc_to_prefix})
configure_file(cmake/ledge.pc.in ledge.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/ledge.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

install(FILES LICENSE TYPE DOC RENAME copyright)
if(top_level)
  install(FILES README.md CHANGELOG.md TYPE DOC)
  install(DIRECTORY docs TYPE DOC)
  include(cmake/Package.cmake)
endif()
