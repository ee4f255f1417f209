// Plans the rewrite of one raw pointer. Every use is classified, and one that
// is not understood refuses the whole. Each plan is right by itself: a
// hand-over between two pointers works whether one or both are rewritten.

#ifndef D3D12_TIDY_REWRITE_REWRITER_H
#define D3D12_TIDY_REWRITE_REWRITER_H

#include "checks/rewrite/Hazards.h"
#include "checks/rewrite/Plan.h"
#include "checks/rewrite/TargetPointer.h"

namespace clang::tidy::d3d12 {

/// An initializer or right-hand side, by what it brings.
enum class Incoming { Null, Owned, Shared };

class Rewriter {
public:
  Rewriter(UnitAnalysis &Unit, const TargetPointer &Target,
           const ValueDecl &Subject)
      : Unit(Unit), Source(Unit.Source), Target(Target),
        Spelling(Target.Spelling), Subject(Subject) {}

  /// All edits but those of the declaration's type.
  Plan run(Hazards &Known);

private:
  /// The pointer itself, or one element of the array.
  struct Use {
    const Expr *E;
    const FunctionAnalysis *In;
  };
  /// One token can be expanded into several uses. A read allows any of these
  /// spellings from its own on; anything else needs exactly its edits.
  enum class Need { Nothing, Get, RawView, Exact };
  struct Decision {
    Need What;
    std::optional<Span> Token;
    Edits Changes;
    /// Some expansion puts no parentheses around the token.
    bool IsBare = false;
    bool IsAssigned = false;
  };

  // Rewriter.cpp
  void collect(const Expr *E, const FunctionDecl *In, std::vector<Use> &Uses);
  void arrayUse(const Expr *Array, const FunctionDecl *In,
                std::vector<Use> &Uses);
  bool eraseFirstClearing(const Expr *Field, const Stmt *Statement,
                          const FunctionDecl *In);
  bool eraseClearing(const Expr *Array, const FunctionDecl *In);
  bool sharesToken(const Use &U) const;
  void rangeUse(const CXXForRangeStmt &Loop, const Expr *Array,
                const FunctionDecl *In, std::vector<Use> &Uses);
  void decide(const Expr *E, Need What, const Edits &Changes = {});
  Edits editsFor(const Decision &Made, SourceLocation Loc);
  void cover(const Stmt *S, const Span &Text);
  void refuse(Reason Why, SourceLocation Loc);
  void refuse(Reason Why, const Stmt *S) { refuse(Why, S->getBeginLoc()); }
  const Stmt *above(const Stmt *S) const;
  const Expr *outermostImplicit(const Expr *E) const;
  const Expr *outermostCast(const Expr *E) const;
  bool mentionsSubject(const Stmt *S, const Expr *Except) const;

  // Reads.cpp
  bool isUnevaluated(const Expr *E) const;
  void classify(const Use &U);
  void read(const Use &U, const Expr *Value);
  bool convertsAlike(const Use &U) const;
  bool isNamedByHandler(const Stmt *Store) const;
  void passOn(const Use &U);
  std::optional<Edit> moveForAttach(const Use &U) const;
  void bindReference(const Use &U, const Expr *Argument, QualType Parameter,
                     const FunctionDecl *Callee);
  void addRef(const Use &U, const Expr *Call, bool IsCast);
  void compareWithNull(const Use &U, const Expr *Comparison, const Expr *Null);

  // Writes.cpp
  void assignment(const Use &U, const BinaryOperator &Assign);
  bool isHandedOn(const Use &U, const BinaryOperator &Assign) const;
  void nulling(const Use &U, const BinaryOperator &Assign);
  bool followsDetach(const Use &U, const BinaryOperator &Assign) const;
  void adopt(const Use &U, const BinaryOperator &Assign);
  void initializer();
  void memberInitializer(const Expr *Init, const FunctionDecl &Constructor);
  std::optional<Incoming> incoming(const Expr *Value, const Stmt *Store,
                                   const FunctionAnalysis *In);
  void offerPairing(const Use &U, const BinaryOperator &Assign);
  bool onlyAddsRef(const Stmt *S, const Use &Given) const;
  const Stmt *releaseBefore(const Stmt *Store,
                            const FunctionAnalysis &In) const;
  bool absorbAddRef(const Expr *Value, const Stmt *Statement,
                    const FunctionAnalysis &In);
  StringRef rawAddress(bool MayBeFull) const;

  // Addresses.cpp
  void address(const Use &U, const UnaryOperator &AddressOf);
  void addressForCallee(const Use &U, const Expr *AddressOf);
  void replaceAddress(const Use &U, const UnaryOperator &AddressOf,
                      StringRef Member);
  bool mayReleaseFirst(const Use &U, const Expr *Argument) const;
  bool useIidMacro(const Use &U, const UnaryOperator &AddressOf,
                   const Expr *Argument);
  bool fitsAsItIs(const UnaryOperator &AddressOf, const Expr *Argument) const;
  const Expr *identifierBefore(const Use &U, const Expr *Output) const;

  // Releases.cpp
  const Expr *releaseCall(const Use &U) const;
  void refuseSelfAssignment(ArrayRef<Use> Uses);
  void release(const Use &U, const Expr *Call);
  bool onlyReleases(const Stmt *S, const Use &U) const;
  bool isNullTest(const Expr *Condition, const Use &U) const;
  bool isNulling(const Stmt *S, const Use &U) const;
  bool isPlace(const Expr *E, const Use &U) const;
  bool isTouchedAfter(const FunctionAnalysis &In, FactId Last,
                      CellId Own) const;
  bool isRedundant(const Use &U, const Stmt *Statement) const;
  bool isStatement(const Stmt *S) const;
  const Stmt *sibling(const Stmt *S, int Offset) const;
  bool isCovered(const Stmt *S) const;
  const Stmt *statementAfter(const Stmt *S) const;
  const Stmt *nullingAfter(const Stmt *Statement, const Use &U) const;
  const Stmt *overwriteAfter(const Stmt *Statement, const Use &U) const;
  const Stmt *wholeRelease(const Use &U, const Expr *Call) const;
  bool eraseLoop(const Use &U, const Stmt *Loop);
  bool eraseTest(const Use &U, const Stmt *Test);
  void releaseInPlace(const Use &U, const Expr *Call);

  UnitAnalysis &Unit;
  SourceText &Source;
  const TargetPointer &Target;
  const SmartSpelling &Spelling;
  const ValueDecl &Subject;

  Plan Result;
  std::map<Position, Decision> Decisions;
  /// The statements that are replaced whole, with the uses in them.
  llvm::DenseSet<const Stmt *> Covered;
  /// The macro expansions that release the pointer and null it, as they are.
  llvm::DenseSet<SourceLocation> RawExpansions;
  /// The assignments that are left to do the release that came before them.
  llvm::DenseSet<const Stmt *> Overwrites;
  /// The variables of the loops over the array.
  SmallVector<const VarDecl *> Items;
  bool IsDetached = false;
};

} // namespace clang::tidy::d3d12

#endif
