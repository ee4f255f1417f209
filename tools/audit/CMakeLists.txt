# The headers and flags of --windows-headers are built in, so that the program
# works wherever it is copied.
set(folder "${CMAKE_CURRENT_SOURCE_DIR}/windows-headers")
file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE "${folder}" "${folder}/*")
set(table "")
foreach(name IN LISTS names)
  file(READ "${folder}/${name}" contents)
  string(APPEND table "{\"${name}\", R\"file(${contents})file\"},\n")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${folder}/${name}")
endforeach()
file(CONFIGURE OUTPUT WindowsHeaders.inc CONTENT "@table@" @ONLY)

find_package(pugixml 1.11 REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(d3d12-audit ${sources})
target_include_directories(d3d12-audit PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_precompile_headers(d3d12-audit PRIVATE
  <clang-tidy/ClangTidyDiagnosticConsumer.h>
  <clang/Frontend/CompilerInstance.h>
  <clang/Frontend/FrontendActions.h>
  <clang/Lex/Preprocessor.h>
  <llvm/Support/FormatVariadic.h>
  <llvm/Support/JSON.h>
  <llvm/Support/ThreadPool.h>)
target_link_libraries(d3d12-audit PRIVATE
  d3d12-checks d3d12-resource-dir clangTidy ${D3D12_TIDY_CLANG_LIBS} pugixml::pugixml)
