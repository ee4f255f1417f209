// The user's files as text, which has what the AST lacks: inactive #if blocks
// and the arguments that macros drop.

#ifndef D3D12_TIDY_SOURCE_SOURCETEXT_H
#define D3D12_TIDY_SOURCE_SOURCETEXT_H

#include "clang/AST/ASTContext.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/StringMap.h"
#include <map>

namespace clang::tidy::d3d12 {

/// A place in a file. Loc is valid only during the parse that made it.
struct Position {
  std::string File;
  unsigned Offset = 0;
  SourceLocation Loc;

  bool operator<(const Position &Other) const {
    return std::tie(File, Offset) < std::tie(Other.File, Other.Offset);
  }
};

struct FileText {
  struct Word {
    unsigned Offset;
    StringRef Text;
    bool InConditional;
  };
  struct Directive {
    enum DirectiveKind { Include, If, Else, EndIf, Other } Kind;
    unsigned Begin, End; ///< End is where the next line starts.
    bool InBraces;
  };

  /// An identifier in the body of a macro.
  struct Mention {
    StringRef Macro;
    unsigned Offset;
  };

  StringRef Text;
  SourceLocation Start;
  /// All tokens outside directives, in order.
  std::vector<Word> Words;
  std::vector<Directive> Directives;
  /// Indices into Words, by identifier.
  llvm::StringMap<SmallVector<unsigned, 2>> Identifiers;
  /// How often each macro is defined with a body, in all configurations.
  llvm::StringMap<unsigned> Definitions;
  /// The macros of this file whose bodies have an identifier, by identifier.
  llvm::StringMap<SmallVector<Mention, 1>> MacrosNaming;

  StringRef wordAt(size_t Index) const {
    return Index < Words.size() ? Words[Index].Text : "";
  }
  SourceLocation locationOf(size_t Index) const {
    return Start.getLocWithOffset(Words[Index].Offset);
  }
  /// The index of the first token at or after \p Offset.
  size_t wordFrom(unsigned Offset) const;
  /// Indices of the tokens \p Name that start within [Begin, End).
  ArrayRef<unsigned> occurrences(StringRef Name, unsigned Begin = 0,
                                 unsigned End = ~0U) const;
  bool hasConditional(unsigned Begin, unsigned End) const;
  /// Where the innermost branch of an #if around \p Offset ends, or ~0.
  unsigned branchEnd(unsigned Offset) const;
  /// Whether a branch of an #if has \p Begin and ends before \p End.
  bool leavesConditional(unsigned Begin, unsigned End) const {
    return branchEnd(Begin) < End;
  }
  unsigned lineStart(unsigned Offset) const;
  StringRef indentAt(unsigned Offset) const;
  /// The line ending in use at \p Offset.
  StringRef lineEnding(unsigned Offset) const;
};

class SourceText {
public:
  explicit SourceText(const ASTContext &Context)
      : SM(Context.getSourceManager()), Language(Context.getLangOpts()) {}

  const FileText &of(FileID File);
  const FileText &around(SourceLocation Loc) {
    return of(SM.getFileID(SM.getFileLoc(Loc)));
  }
  Position position(SourceLocation Loc);
  /// Whether another configuration may compile \p Later without \p Earlier.
  bool mayLack(SourceLocation Earlier, SourceLocation Later) {
    return around(Earlier).leavesConditional(position(Earlier).Offset,
                                             position(Later).Offset);
  }
  /// Whether another configuration may define \p D otherwise: it has an #if, or
  /// stands next to an #else.
  bool mayDiffer(const Decl &D);
  /// The text of \p Range, or empty if it is not one piece of a file.
  StringRef spelling(SourceRange Range) const;

  const SourceManager &SM;
  const LangOptions &Language;

private:
  std::map<FileID, FileText> Files;
  std::map<FileID, std::string> Paths;
};

} // namespace clang::tidy::d3d12

#endif
