// The tokens that MSVC reads otherwise than Clang does.

#ifndef D3D12_TIDY_TOOLS_AUDIT_PARSE_KEYWORDS_H
#define D3D12_TIDY_TOOLS_AUDIT_PARSE_KEYWORDS_H

#include "clang/Frontend/CompilerInstance.h"
#include "clang/Lex/Preprocessor.h"

namespace clang::tidy::d3d12::audit {

/// Gives the parser other tokens in their place. The text stays as it is, since
/// fixes copy from it.
class Keywords {
public:
  explicit Keywords(CompilerInstance &Compiler);

  /// For the token watcher, which this may call again.
  void adapt(Token &Tok);

private:
  void adaptName(Token &Tok);
  void joinTypeName(Token &Tok);
  void replace(Token &Tok, const Token &With);
  void replace(Token &Tok, IdentifierInfo &With);
  /// Puts the next token in its place.
  void drop(Token &Tok);

  bool defaultIsName(const Token &Tok) const;
  bool amidSpecifiers(const Token &Alignas) const;
  bool isUndefinedMacroOfClass(const Token &Name) const;
  bool retypesEnum() const;
  bool precedesNoArguments(const Token &Comma) const;
  std::optional<Token> spelledAfter(const Token &Tok) const;

  CompilerInstance &Compiler;
  Preprocessor &PP;
  const SourceManager &SM;
  /// The macros that were expanded with an empty `...`, by the place of their
  /// name.
  const llvm::DenseSet<SourceLocation> *GivenNothing;
  Token Last, BeforeLast;
  /// Between 'for each' and its 'in'.
  bool InForEach = false;
  /// Has no keywords. A token that is replayed, as those of an inline method
  /// are, takes its kind from its identifier again.
  std::unique_ptr<IdentifierTable> Names;
};

} // namespace clang::tidy::d3d12::audit

#endif
