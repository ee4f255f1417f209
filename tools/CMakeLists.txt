add_compile_definitions(D3D12_TIDY_VERSION="${PROJECT_VERSION}")

set(llvm_resources "${LLVM_LIBRARY_DIR}/clang/${LLVM_VERSION_MAJOR}")
set(own_data "${CMAKE_INSTALL_DATADIR}/d3d12-tidy")
cmake_path(RELATIVE_PATH own_data BASE_DIRECTORY "${CMAKE_INSTALL_BINDIR}"
  OUTPUT_VARIABLE own_data_from_bin)
add_library(d3d12-resource-dir STATIC common/ResourceDir.cpp)
target_link_libraries(d3d12-resource-dir PUBLIC d3d12-llvm-headers)
target_compile_definitions(d3d12-resource-dir PRIVATE
  D3D12_TIDY_LLVM_RESOURCES="${llvm_resources}"
  D3D12_TIDY_OWN_DATA="${own_data_from_bin}")
# Statically linked tools need nothing else of LLVM, so they take these along.
if(NOT CLANG_LINK_CLANG_DYLIB)
  install(DIRECTORY "${llvm_resources}/include" DESTINATION "${own_data}/clang")
endif()

add_executable(d3d12-tidy tidy/Main.cpp)
target_link_libraries(d3d12-tidy PRIVATE d3d12-checks d3d12-resource-dir clangTidyMain)
install(TARGETS d3d12-tidy)

if(D3D12_TIDY_BUILD_AUDIT)
  add_subdirectory(audit)
  install(TARGETS d3d12-audit)
  if(EXISTS /etc/debian_version AND NOT CMAKE_CROSSCOMPILING)
    add_subdirectory(archive)
  endif()
endif()

if(D3D12_TIDY_BUILD_CLANGD)
  add_subdirectory(clangd)
endif()
