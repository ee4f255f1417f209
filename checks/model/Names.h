// Names, and the words in them.

#ifndef D3D12_TIDY_MODEL_NAMES_H
#define D3D12_TIDY_MODEL_NAMES_H

#include "clang/AST/Decl.h"

namespace clang::tidy::d3d12 {

/// Defined when the audit gives a source a prefix header that its build may
/// not.
constexpr StringRef GuessedPrefixMacro = "D3D12_TIDY_GUESSED_PREFIX";

/// Defined when the audit poses as MSVC for a source whose build may use MinGW.
constexpr StringRef MayBeMinGWMacro = "D3D12_TIDY_MAY_BE_MINGW";

/// The identifier of \p D, or empty.
inline StringRef nameOf(const NamedDecl *D) {
  return D && D->getIdentifier() ? D->getName() : "";
}

inline bool isOneOf(StringRef Name, std::initializer_list<StringRef> Names) {
  return llvm::is_contained(Names, Name);
}

/// In any letter case.
inline bool containsAny(StringRef Name,
                        std::initializer_list<StringRef> Words) {
  return llvm::any_of(
      Words, [&](StringRef Word) { return Name.contains_insensitive(Word); });
}

} // namespace clang::tidy::d3d12

#endif
