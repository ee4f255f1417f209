cmake_minimum_required(VERSION 3.20)
project(d3d12-tidy VERSION 0.1.0 LANGUAGES C CXX
  DESCRIPTION "clang-tidy checks and ComPtr fix-its for Direct3D 12 object lifetime")

option(D3D12_TIDY_BUILD_TOOLS "Build the checks and the tools (needs LLVM)" ON)
option(D3D12_TIDY_BUILD_REFERENCE "Build the reference mip generator" ON)
option(D3D12_TIDY_BUILD_TESTS "Build the tests" ON)

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib")
list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")

if(D3D12_TIDY_BUILD_TESTS)
  enable_testing()
endif()

if(D3D12_TIDY_BUILD_TOOLS)
  include(UseLLVM)
  add_subdirectory(checks)
  add_subdirectory(tools)
  if(D3D12_TIDY_BUILD_TESTS)
    add_subdirectory(tests)
  endif()
endif()

if(D3D12_TIDY_BUILD_REFERENCE)
  add_subdirectory(reference)
endif()
