// What only the preprocessor knows of a translation unit.

#ifndef D3D12_TIDY_GAPS_PREPROCESSING_H
#define D3D12_TIDY_GAPS_PREPROCESSING_H

#include "clang/Basic/SourceLocation.h"
#include "llvm/ADT/StringRef.h"
#include <vector>

namespace clang {
class Preprocessor;
} // namespace clang

namespace clang::tidy::d3d12 {

/// The ranges are those outside system headers.
struct Preprocessing {
  /// Fills this as \p Watched runs, and has it go on past a missing header and
  /// any number of errors.
  void watch(Preprocessor &Watched);

  /// Whether some of the code may be absent from the AST.
  bool mayHaveGaps() const;

  const Preprocessor *PP = nullptr;
  std::vector<FileID> Files;
  /// The #include lines whose header was not found.
  std::vector<SourceLocation> Missing;
  std::vector<SourceRange> Skipped;
  /// From #if to #endif, where a missing header may have defined the macro.
  std::vector<SourceRange> Undecided;
  /// The uses of macros whose name is made by `##`, and so is in no text.
  std::vector<std::pair<StringRef, SourceRange>> Pasted;
};

} // namespace clang::tidy::d3d12

#endif
