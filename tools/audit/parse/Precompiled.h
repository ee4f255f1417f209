// A precompiled header that holds declarations, and no macros.
//
// Its macros would be defined too early, and change the user's code: windows.h
// renames every 'DrawText' after it. So the preprocessor still enters each
// header where the source includes it, and reads only its directives.

#ifndef D3D12_TIDY_TOOLS_AUDIT_PARSE_PRECOMPILED_H
#define D3D12_TIDY_TOOLS_AUDIT_PARSE_PRECOMPILED_H

#include "tools/audit/parse/Replay.h"
#include <set>

namespace clang {
class CompilerInstance;
} // namespace clang

namespace clang::tidy::d3d12::audit {

class Precompiled {
public:
  /// Precompiles \p Prefix, which reads \p Headers. On errors, returns null and
  /// gives the lines of \p Prefix that led to them.
  static std::unique_ptr<Precompiled> build(const Source &Prefix,
                                            Replay Headers, Snapshot &Files,
                                            std::set<unsigned> &BadLines);
  Precompiled(const Precompiled &) = delete;
  ~Precompiled();

  /// For an action's BeginSourceFileAction(). Returns what parse() needs.
  std::string attach(CompilerInstance &Compiler) const;

  /// For its ExecuteAction(), which \p Parse stands for.
  void parse(CompilerInstance &Compiler, std::string Predefines,
             const Source &S, Snapshot &Files,
             llvm::function_ref<void()> Parse) const;

private:
  Precompiled(StringRef Path, Replay Headers)
      : Path(Path), Headers(std::move(Headers)) {}

  std::string Path;
  Replay Headers;
};

} // namespace clang::tidy::d3d12::audit

#endif
