// The gaps of a translation unit that has errors.

#ifndef D3D12_TIDY_GAPS_UNITGAPS_H
#define D3D12_TIDY_GAPS_UNITGAPS_H

#include "checks/gaps/FunctionGaps.h"
#include "checks/gaps/Preprocessing.h"

namespace clang::tidy::d3d12 {

class UnitGaps {
public:
  /// Finds nothing, and costs nothing, in code that compiles.
  UnitGaps(ASTContext &Context, const Preprocessing &Seen, SourceText &Source);

  /// Null if the body of \p Definition has no gap.
  const FunctionGaps *of(const FunctionDecl &Definition);
  bool lacksHeader() const { return !Seen.Missing.empty(); }

  /// What all gaps name.
  Touches Names;
  /// What those outside functions name, which may be the function they define.
  Touches OuterNames;
  /// The text outside functions that has no node.
  std::vector<Phrase> Outer;
  /// As they are written: templates, and not their instantiations.
  std::vector<const FunctionDecl *> Definitions;
  std::vector<const RecordDecl *> Classes;
  /// The variables and fields that are broken, each with its text.
  std::vector<std::pair<const ValueDecl *, Phrase>> BrokenValues;
  const Preprocessing &Seen;

private:
  void visit(const Decl &D);
  void visitLeaf(const Decl &D);
  void visitFunction(const FunctionDecl &Function);
  void strikeBracesAfter(SourceLocation Loc);
  void addDropped(Phrase Text);
  void addUndecided(SourceRange Group);
  bool isInFunction(SourceLocation Loc) const;

  SourceText &Source;
  const SourceManager &SM;
  Ledger Tokens;
  /// By place in the file, like the next.
  std::multimap<std::pair<FileID, unsigned>, Gap> Dropped;
  /// For the end of each outermost function, where its body or its
  /// initializers begin.
  std::map<std::pair<FileID, unsigned>, unsigned> Bodies;
  llvm::DenseMap<const FunctionDecl *, std::unique_ptr<FunctionGaps>> Known;
};

} // namespace clang::tidy::d3d12

#endif
