# The layout of an installation, its CMake package and the Debian package.
# Each target installs itself.

# The plugin's path goes into users' scripts, so it is lib/ on every system.
set(CMAKE_INSTALL_LIBDIR lib CACHE STRING "Where the plugin is installed, below the prefix")
include(GNUInstallDirs)
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)

include(CMakePackageConfigHelpers)
set(package_dir "${CMAKE_INSTALL_DATADIR}/cmake/d3d12-tidy")
configure_package_config_file(cmake/d3d12-tidy-config.cmake.in package/d3d12-tidy-config.cmake
  INSTALL_DESTINATION "${package_dir}" PATH_VARS CMAKE_INSTALL_BINDIR
  NO_CHECK_REQUIRED_COMPONENTS_MACRO)
# The program runs on the host, whatever the project that finds it is built for.
write_basic_package_version_file(package/d3d12-tidy-config-version.cmake
  COMPATIBILITY SameMinorVersion ARCH_INDEPENDENT)
install(DIRECTORY "${PROJECT_BINARY_DIR}/package/" DESTINATION "${package_dir}")
install(FILES cmake/D3D12TidyEnable.cmake DESTINATION "${package_dir}")
install(FILES LICENSE DESTINATION "${CMAKE_INSTALL_DOCDIR}" RENAME copyright)
install(DIRECTORY docs/ DESTINATION "${CMAKE_INSTALL_DOCDIR}")

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The d3d12-tidy project" CACHE STRING "The package's Maintainer field")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What dpkg-shlibdeps misses: the plugin's host, Clang's builtin headers, and
# libLLVM, which the tools reach through a link.
set(v ${LLVM_VERSION_MAJOR})
set(CPACK_DEBIAN_PACKAGE_DEPENDS "clang-tidy-${v}, libclang-common-${v}-dev, libllvm${v}")
# For d3d12-audit --windows-headers.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "directx-headers-dev, g++-mingw-w64-x86-64-posix")
include(CPack)
