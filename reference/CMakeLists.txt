# The reference mip generator. It builds by itself, without LLVM: cmake -S reference -B build
cmake_minimum_required(VERSION 3.20)
project(mipgen LANGUAGES C CXX)

if(CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
  option(D3D12_TIDY_BUILD_TESTS "Build the tests" OFF)
  set(CMAKE_CXX_STANDARD 17)
  set(CMAKE_CXX_STANDARD_REQUIRED ON)
  set(CMAKE_CXX_EXTENSIONS OFF)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  # The generator expression keeps Visual Studio from adding a folder for each configuration.
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}/bin>")
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release)
  endif()
  if(D3D12_TIDY_BUILD_TESTS)
    enable_testing()
  endif()
endif()

include(cmake/Dependencies.cmake)

option(MIPGEN_SANITIZE "Build the mip generator with ASan and UBSan" OFF)
if(MIPGEN_SANITIZE)
  # The runtime's objects are written in C, and have no type information for the vptr check.
  set(sanitizers -fsanitize=address,undefined -fno-sanitize=vptr -fno-sanitize-recover=all)
  add_compile_options(${sanitizers})
  add_link_options(${sanitizers})
  # Once the Vulkan loader has unloaded lavapipe, what its globals point to looks leaked. This pins it.
  link_libraries(-Wl,--push-state,--no-as-needed,-lvulkan_lvp,--pop-state)
endif()
if(MSVC)
  add_compile_options(/W4 /utf-8)
  add_compile_definitions(_CRT_SECURE_NO_WARNINGS)
else()
  add_compile_options(-Wall -Wextra)
endif()

# What an application would copy, but for GenerateMips.cpp, which is all that the two programs differ in.
add_library(mipgen-mips STATIC
  mips/FenceWait.cpp
  mips/Log.cpp
  mips/MipPass.cpp
  mips/ReleaseQueue.cpp)
target_include_directories(mipgen-mips PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(mipgen-mips PUBLIC mipgen-d3d12)

# Objects and not an archive, so that FunctionHooks.cpp is linked in ahead of the runtime.
add_library(mipgen-support OBJECT
  gpu/Runtime$<IF:$<BOOL:${WIN32}>,Windows,Vkd3d>.cpp
  gpu/Transfer.cpp
  image/Dds.cpp
  image/Image.cpp
  image/ImageFile.cpp
  image/Preview.cpp
  image/Stb.c
  proof/DebugLayer.cpp
  proof/FunctionHooks.cpp
  proof/MethodHooks.cpp
  proof/PixelCheck.cpp
  proof/Repeat.cpp
  proof/ResidentMemory.cpp
  proof/Sweep.cpp
  proof/TrackedRun.cpp
  proof/Tracker.cpp
  proof/VtablePatch.cpp
  proof/VtableSlots.c)
target_link_libraries(mipgen-support PUBLIC mipgen-mips mipgen-stb)

add_library(mipgen-tool OBJECT
  tool/CommandLine.cpp
  tool/Convert.cpp
  tool/OutputFile.cpp)
target_link_libraries(mipgen-tool PUBLIC mipgen-mips mipgen-cli11)
if(NOT MSVC)
  # CLI11 takes longer to optimize than the rest takes to compile, and runs once.
  set_source_files_properties(tool/CommandLine.cpp PROPERTIES COMPILE_OPTIONS -O0)
endif()

add_library(mipgen-fixed OBJECT mips/GenerateMips.cpp)
target_link_libraries(mipgen-fixed PUBLIC mipgen-mips)

add_executable(mipgen tool/Main.cpp)
target_link_libraries(mipgen PRIVATE mipgen-fixed mipgen-tool mipgen-support)

# Absent when this folder has been copied elsewhere.
get_filename_component(leaky_source ../fixtures/mipgen/GenerateMips.cpp ABSOLUTE)
if(EXISTS "${leaky_source}")
  add_executable(mipgen-leaky tool/Main.cpp "${leaky_source}")
  target_link_libraries(mipgen-leaky PRIVATE mipgen-tool mipgen-support)
endif()
get_filename_component(benchmark_source ../benchmarks/mips/Main.cpp ABSOLUTE)
if(EXISTS "${benchmark_source}")
  add_executable(mipgen-benchmark "${benchmark_source}")
  target_link_libraries(mipgen-benchmark PRIVATE mipgen-fixed mipgen-support)
endif()

# A developer prompt has fxc on its path. Visual Studio's generator needs no such prompt.
set(kits "[HKEY_LOCAL_MACHINE\\SOFTWARE\\Microsoft\\Windows Kits\\Installed Roots;KitsRoot10]")
find_program(MIPGEN_SHADER_COMPILER NAMES fxc vkd3d-compiler
  PATHS "${kits}/bin/${CMAKE_VS_WINDOWS_TARGET_PLATFORM_VERSION}/x64"
  DOC "For the target mipgen-shaders; fxc also compiles the shaders of each build")
get_filename_component(shader_compiler_name "${MIPGEN_SHADER_COMPILER}" NAME_WE)
if(shader_compiler_name STREQUAL "fxc")
  # Microsoft's runtime gets the bytecode of Microsoft's compiler, which hides the committed one.
  set(compiled "${CMAKE_CURRENT_BINARY_DIR}/compiled")
  set(bytecode "${compiled}/mips/shaders/DownsamplePS.inc" "${compiled}/mips/shaders/FullScreenVS.inc")
  add_custom_command(OUTPUT ${bytecode}
    COMMAND "${CMAKE_COMMAND}" "-DCOMPILER=${MIPGEN_SHADER_COMPILER}" "-DOUTPUT=${compiled}/mips/shaders"
      -P "${PROJECT_SOURCE_DIR}/cmake/CompileShaders.cmake"
    DEPENDS mips/shaders/Downsample.hlsl cmake/CompileShaders.cmake
    VERBATIM)
  target_sources(mipgen-mips PRIVATE ${bytecode})
  target_include_directories(mipgen-mips BEFORE PRIVATE "${compiled}")
endif()
add_custom_target(mipgen-shaders
  COMMAND "${CMAKE_COMMAND}" "-DCOMPILER=${MIPGEN_SHADER_COMPILER}"
    -P "${PROJECT_SOURCE_DIR}/cmake/CompileShaders.cmake"
  VERBATIM)

if(TARGET d3d12-tidy AND NOT WIN32)
  # The tests run the same two commands, and compare.
  set(fixed_fixture "${CMAKE_CURRENT_BINARY_DIR}/GenerateMips.cpp")
  list(TRANSFORM MIPGEN_VKD3D_INCLUDE_DIRS PREPEND -isystem OUTPUT_VARIABLE system_includes)
  set(copy_fixture "${CMAKE_COMMAND}" -E copy "${leaky_source}" "${fixed_fixture}")
  set(fix_fixture $<TARGET_FILE:d3d12-tidy> --fix --quiet "--config={Checks: '-*,d3d12-*'}" "${fixed_fixture}"
    -- -std=c++17 "-I${PROJECT_SOURCE_DIR}" ${system_includes})
  add_custom_target(mipgen-update
    COMMAND ${copy_fixture}
    COMMAND ${fix_fixture}
    COMMAND "${CMAKE_COMMAND}" -E copy_if_different "${fixed_fixture}" "${PROJECT_SOURCE_DIR}/mips"
    DEPENDS d3d12-tidy
    VERBATIM)
endif()

# The tests run on Linux, and from there run the Windows build under Wine.
if(D3D12_TIDY_BUILD_TESTS AND NOT WIN32)
  add_subdirectory(../tests/reference tests)
endif()
