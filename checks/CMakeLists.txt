# Each layer may use the ones before it.
set(layers model source gaps facts contracts lowering solver inference report lifecycle
  program translation machine timeline owners unit rewrite project)
list(TRANSFORM layers APPEND "/*.cpp")
file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${layers})
file(GLOB front_sources CONFIGURE_DEPENDS *.cpp)
list(FILTER front_sources EXCLUDE REGEX "/VersionGuard.cpp$")

add_library(d3d12-checks OBJECT ${sources} ${front_sources})
target_link_libraries(d3d12-checks PUBLIC d3d12-llvm-headers)
target_precompile_headers(d3d12-checks PRIVATE
  <clang/AST/ASTContext.h> <clang/AST/Attr.h> <clang/AST/DeclTemplate.h> <clang/AST/ExprCXX.h>
  <clang/AST/StmtCXX.h> <clang/Basic/SourceManager.h> <clang/Lex/Lexer.h> <llvm/Support/JSON.h>)
set_target_properties(d3d12-checks PROPERTIES POSITION_INDEPENDENT_CODE ON)

if(D3D12_TIDY_BUILD_PLUGIN)
  # Another LLVM lacks some of the symbols that the checks use. It would refuse
  # the plugin before the version guard could run, and clang-tidy would carry on
  # without it. With weak references the plugin always loads.
  add_library(d3d12-weak-checks STATIC $<TARGET_OBJECTS:d3d12-checks>)
  add_custom_command(TARGET d3d12-weak-checks POST_BUILD VERBATIM
    COMMAND "${CMAKE_OBJCOPY}" --wildcard --weaken-symbol=_Z*5clang* --weaken-symbol=_Z*4llvm*
            $<TARGET_FILE:d3d12-weak-checks>)

  add_library(d3d12-tidy-plugin MODULE VersionGuard.cpp)
  target_link_libraries(d3d12-tidy-plugin PRIVATE
    d3d12-llvm-headers "$<LINK_LIBRARY:WHOLE_ARCHIVE,d3d12-weak-checks>")
  set_target_properties(d3d12-tidy-plugin PROPERTIES OUTPUT_NAME d3d12-tidy)
  install(TARGETS d3d12-tidy-plugin LIBRARY DESTINATION "${CMAKE_INSTALL_LIBDIR}")
endif()
