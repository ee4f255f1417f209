// Which tokens the AST accounts for. Clang drops what it cannot parse without
// leaving a node, and often without an error of its own, so the only way to
// find that text is to strike out all the rest.

#ifndef D3D12_TIDY_GAPS_LEDGER_H
#define D3D12_TIDY_GAPS_LEDGER_H

#include "checks/source/SourceText.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringSet.h"

namespace clang {
class MacroInfo;
class Preprocessor;
} // namespace clang

namespace clang::tidy::d3d12 {

struct Word {
  StringRef Text;
  SourceLocation Loc;
};
/// Neighbouring tokens of one file, or of one expansion of a macro.
using Phrase = std::vector<Word>;

class Ledger {
public:
  Ledger(const Preprocessor &PP, SourceText &Source)
      : PP(PP), Source(Source), SM(Source.SM) {}

  /// Strikes out \p Range, in its file and in each expansion that it ends in.
  void strike(SourceRange Range);
  /// What is left of \p Files, and of the expansions that are partly struck.
  std::vector<Phrase> rest(ArrayRef<FileID> Files);

  /// The tokens of \p Range, in the innermost text that has both its ends.
  Phrase phraseOf(SourceRange Range);
  /// \p Text with the bodies of the macros that it uses and, if it is part of a
  /// macro and uses a parameter, the arguments.
  std::vector<StringRef> spellOut(ArrayRef<Word> Text);

  /// The macro of this name at the end of the translation unit, if any.
  const MacroInfo *macro(StringRef Name) const;
  bool expandsToNothing(StringRef Name) const;
  /// Whether \p Text is an identifier that is no keyword.
  bool isName(StringRef Text) const;

private:
  struct Extent {
    FileID Text;
    unsigned First, Last;
  };
  /// Innermost first. An end that lies outside a text is at that text's end.
  SmallVector<Extent, 2> extentsOf(SourceRange Range) const;
  Phrase tokensOf(const Extent &Part);
  bool isInsideStruckText(FileID File) const;
  void addMacroBody(StringRef Name, llvm::StringSet<> &Done,
                    std::vector<StringRef> &Words) const;

  const Preprocessor &PP;
  SourceText &Source;
  const SourceManager &SM;
  llvm::MapVector<FileID, std::vector<std::pair<unsigned, unsigned>>> Struck;
};

} // namespace clang::tidy::d3d12

#endif
