# Finds LLVM and Clang, and offers them as the target d3d12-llvm-headers and the
# list D3D12_TIDY_CLANG_LIBS.

# Debian and Ubuntu install many versions side by side.
find_package(Clang REQUIRED CONFIG HINTS /usr/lib/llvm-22 /usr/lib/llvm-19)
if(NOT LLVM_VERSION_MAJOR MATCHES "^(19|22)$")
  message(FATAL_ERROR "d3d12-tidy needs LLVM 19 or 22, but ${Clang_DIR} is LLVM "
    "${LLVM_PACKAGE_VERSION}. Set Clang_DIR to the lib/cmake/clang folder of one of those.")
endif()
message(STATUS "Using LLVM ${LLVM_PACKAGE_VERSION} from ${LLVM_INSTALL_PREFIX}")

# Headers only: the plugin links against nothing, since clang-tidy exports what it needs.
add_library(d3d12-llvm-headers INTERFACE)
target_include_directories(d3d12-llvm-headers SYSTEM INTERFACE
  ${LLVM_INCLUDE_DIRS} ${CLANG_INCLUDE_DIRS})
target_include_directories(d3d12-llvm-headers INTERFACE "${PROJECT_SOURCE_DIR}")
separate_arguments(llvm_definitions NATIVE_COMMAND "${LLVM_DEFINITIONS}")
target_compile_options(d3d12-llvm-headers INTERFACE ${llvm_definitions})
if(MSVC)
  target_compile_options(d3d12-llvm-headers INTERFACE /bigobj /permissive- /utf-8)
  # clang-cl warns that it has no use for this one.
  if(CMAKE_CXX_COMPILER_ID STREQUAL "MSVC")
    target_compile_options(d3d12-llvm-headers INTERFACE /Zc:preprocessor)
  endif()
else()
  target_compile_options(d3d12-llvm-headers INTERFACE -Wall -Wextra -Wno-missing-field-initializers)
endif()
if(NOT LLVM_ENABLE_RTTI)
  target_compile_options(d3d12-llvm-headers INTERFACE $<IF:$<BOOL:${MSVC}>,/GR-,-fno-rtti>)
endif()

if(CLANG_LINK_CLANG_DYLIB)
  set(D3D12_TIDY_CLANG_LIBS clang-cpp LLVM)
else()
  set(D3D12_TIDY_CLANG_LIBS clangAnalysis clangAST clangASTMatchers clangBasic clangFormat
    clangFrontend clangLex clangTooling clangToolingCore LLVMSupport LLVMWindowsDriver)
endif()
