# Each layer may use the ones above it.
set(layers model analysis rewrite project)
list(TRANSFORM layers APPEND "/*.cpp")
file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${layers})
file(GLOB front_sources CONFIGURE_DEPENDS *.cpp)

add_library(d3d12-checks OBJECT ${sources} ${front_sources})
target_link_libraries(d3d12-checks PUBLIC d3d12-llvm-headers)
target_precompile_headers(d3d12-checks PRIVATE
  <clang/AST/ASTContext.h> <clang/AST/Attr.h> <clang/AST/DeclTemplate.h> <clang/AST/ExprCXX.h>
  <clang/AST/StmtCXX.h> <clang/Basic/SourceManager.h> <clang/Lex/Lexer.h> <llvm/Support/JSON.h>)
set_target_properties(d3d12-checks PROPERTIES POSITION_INDEPENDENT_CODE ON)

# Stock LLVM on Windows exports nothing for a plugin to use.
if(NOT WIN32)
  add_library(d3d12-tidy-plugin MODULE)
  target_link_libraries(d3d12-tidy-plugin PRIVATE d3d12-checks)
  set_target_properties(d3d12-tidy-plugin PROPERTIES OUTPUT_NAME d3d12-tidy)
endif()
