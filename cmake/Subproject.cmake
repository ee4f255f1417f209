# What FetchContent and add_subdirectory get. d3d12-tidy runs on the host, so it
# has a build of its own, free of the including project's toolchain and flags.

include(ExternalProject)
set(host_build "${PROJECT_BINARY_DIR}/host")
if(Clang_DIR)
  set(chosen_llvm "-DClang_DIR=${Clang_DIR}")
endif()
ExternalProject_Add(d3d12-tidy-host
  SOURCE_DIR "${PROJECT_SOURCE_DIR}"
  BINARY_DIR "${host_build}"
  CMAKE_ARGS -DCMAKE_BUILD_TYPE=Release ${chosen_llvm}
             -DD3D12_TIDY_BUILD_AUDIT=OFF -DD3D12_TIDY_BUILD_CLANGD=OFF
             -DD3D12_TIDY_BUILD_REFERENCE=OFF -DD3D12_TIDY_BUILD_TESTS=OFF
  BUILD_COMMAND "${CMAKE_COMMAND}" --build . --config Release --target d3d12-tidy
  BUILD_ALWAYS ON
  INSTALL_COMMAND ""
  EXCLUDE_FROM_ALL ON)

if(CMAKE_HOST_WIN32)
  set(host_suffix .exe)
endif()
set_property(GLOBAL PROPERTY D3D12_TIDY_EXECUTABLE "${host_build}/bin/d3d12-tidy${host_suffix}")
include(D3D12TidyEnable)
