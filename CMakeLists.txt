cmake_minimum_required(VERSION 3.25)
project(d3d12-tidy VERSION 0.1.0 LANGUAGES NONE
  DESCRIPTION "clang-tidy checks and ComPtr fix-its for Direct3D 12 object lifetime")
list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")

if(NOT PROJECT_IS_TOP_LEVEL)
  include(Subproject)
  return()
endif()

enable_language(C CXX)
include(CMakeDependentOption)
option(D3D12_TIDY_BUILD_TOOLS "Build the checks and the tools (needs LLVM)" ON)
option(D3D12_TIDY_BUILD_AUDIT "Build d3d12-audit among the tools (needs pugixml)" ON)
option(D3D12_TIDY_BUILD_CLANGD "Build d3d12-clangd among the tools" ON)
# The plugin takes LLVM's symbols from clang-tidy, through ELF's weak references.
cmake_dependent_option(D3D12_TIDY_BUILD_PLUGIN "Build the plugin for stock clang-tidy" ON
  "CMAKE_EXECUTABLE_FORMAT STREQUAL ELF" OFF)
option(D3D12_TIDY_BUILD_REFERENCE "Build the reference mip generator" ON)
option(D3D12_TIDY_BUILD_TESTS "Build the tests" ON)

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# The generator expression keeps Visual Studio from adding a folder per configuration.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}/bin>")
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib")

if(D3D12_TIDY_BUILD_TESTS)
  enable_testing()
endif()

if(D3D12_TIDY_BUILD_TOOLS)
  include(UseLLVM)
  include(Windows)
  include(Packaging)
  add_subdirectory(checks)
  add_subdirectory(tools)
  if(D3D12_TIDY_BUILD_TESTS)
    add_subdirectory(tests)
  endif()
endif()

if(D3D12_TIDY_BUILD_REFERENCE)
  add_subdirectory(reference)
endif()
