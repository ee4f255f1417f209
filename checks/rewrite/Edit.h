#ifndef D3D12_TIDY_REWRITE_EDIT_H
#define D3D12_TIDY_REWRITE_EDIT_H

#include "checks/source/SourceText.h"
#include "clang/AST/Expr.h"

namespace clang::tidy::d3d12 {

struct Edit {
  Position Begin;
  unsigned Length = 0;
  std::string Text;

  unsigned end() const { return Begin.Offset + Length; }
  auto key() const { return std::tie(Begin.File, Begin.Offset, Length, Text); }
  bool operator<(const Edit &Other) const { return key() < Other.key(); }
  bool operator==(const Edit &Other) const { return key() == Other.key(); }
};
using Edits = std::vector<Edit>;

/// Sorts \p List and drops repeats. Returns an edit that overlaps another.
const Edit *normalize(Edits &List);

/// Another place in the file of \p From.
Position movedTo(Position From, unsigned Offset);

/// A stretch of one file, in bytes.
struct Span {
  const FileText *File;
  Position Begin;
  unsigned End;

  StringRef text() const { return File->Text.slice(Begin.Offset, End); }
  Span at(unsigned From, unsigned To) const {
    return {File, movedTo(Begin, From), To};
  }
  Edit replace(const Twine &Text) const {
    return {Begin, End - Begin.Offset, Text.str()};
  }
  Edit insertAfter(const Twine &Text) const {
    return at(End, End).replace(Text);
  }
  /// Replaces the last token, so that another fix can still insert after it.
  Edit append(const Twine &Suffix) const;
  /// With the semicolon that follows, if one does.
  Span withSemicolon() const;
  /// Removes it, with its line if nothing else is on that.
  Edit erase() const;
  bool hasComment() const;
};

/// Where \p Range is written, unless part of it is in the body of a macro.
std::optional<Span> spanOf(SourceRange Range, SourceText &Source);
inline std::optional<Span> spanOf(const Stmt *S, SourceText &Source) {
  return spanOf(S->getSourceRange(), Source);
}

} // namespace clang::tidy::d3d12

#endif
