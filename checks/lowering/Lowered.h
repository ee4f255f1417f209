// A function as facts, with the way back from each fact to the source.

#ifndef D3D12_TIDY_LOWERING_LOWERED_H
#define D3D12_TIDY_LOWERING_LOWERED_H

#include "checks/contracts/Doubts.h"
#include "checks/gaps/FunctionGaps.h"
#include "checks/lowering/Places.h"
#include "checks/model/Options.h"
#include "clang/AST/Expr.h"
#include "llvm/ADT/SetVector.h"
#include <memory>

namespace clang::tidy::d3d12 {

struct Site {
  /// The operation: a call, an assignment, an initializer, a jump, a condition.
  const Stmt *At = nullptr;
  /// The expression that names the fact's source, or else its cell.
  const Expr *Operand = nullptr;
  SourceLocation Loc;
  /// The callee's port, for a fact that stands for what the callee does.
  const Port *Through = nullptr;
  /// For the first fact of a branch: whether At is true, or succeeds.
  std::optional<bool> Holds;
};

/// A fault that the code shows with no regard to paths.
struct PlainFault {
  enum FaultKind { DeletesInterface, AddressAsInput } Kind;
  const Expr *At;
  const Expr *Pointer;
  CellId Cell;
};

/// A place that is an argument, or else is returned in a way that the solver
/// does not follow: by reference, or from a void *.
struct Passing {
  CellId Cell;
  std::optional<unsigned> Argument;
  const FunctionDecl *Callee = nullptr; ///< Null through a pointer.
};

struct Lowered {
  explicit Lowered(const FunctionDecl &Function)
      : Function(Function), Where(Function, Graph.Cells) {}

  const Site &siteOf(FactId Id) const { return Sites[Graph.Facts[Id].Site]; }

  const FunctionDecl &Function;
  FactGraph Graph;
  Places Where;
  std::vector<Site> Sites;
  std::vector<PlainFault> Faults;
  /// In a method of a COM class that counts references to it, `this`.
  CellId Self = NoId;
  /// The places that it writes, and those that it lets unseen code reach.
  std::vector<CellId> Written, Reached;
  llvm::SetVector<const FieldDecl *> CalleesFields;
  /// What goes into the user's own functions, and the temporaries that hold
  /// what comes out.
  std::vector<Passing> Passings;
  llvm::DenseMap<CellId, const FunctionDecl *> Results;
  /// A statement that could not be lowered, such as a computed goto.
  const Stmt *Unsupported = nullptr;
  const Stmt *StructuredTry = nullptr;
  /// Null if all of the function compiled.
  const FunctionGaps *Gaps = nullptr;
  /// The first gap in it that is more than a message, or its first call that
  /// leads to one.
  SourceLocation FirstGap;
};

/// What a caller can learn about the functions that it calls.
class CalleeLookup {
public:
  /// Null for a function that is not known.
  virtual const Contract *contractOf(const FunctionDecl &Callee) = 0;
  /// For a call that no contract describes in full. \p Callee is null if the
  /// call goes through a pointer.
  virtual Doubts doubtsAbout(const FunctionDecl *Callee,
                             const FunctionProtoType &Prototype) = 0;
  /// Whether \p Callee may be a `Fatal()` that ends in a gap.
  virtual bool mayNotReturn(const FunctionDecl &Callee) = 0;
  /// Whether a class in sight implements \p Interface, and counts nothing.
  virtual bool mayCountNothing(const RecordDecl &Interface) = 0;
  virtual const FunctionGaps *gapsOf(const FunctionDecl &Definition) = 0;
  /// The contract with what it does to fields, for a function of another file.
  virtual const Contract *wholeContractOf(const FunctionDecl &Callee) = 0;
  /// For a function whose contract has been asked for.
  virtual bool leadsToGap(const FunctionDecl &Callee) = 0;

protected:
  ~CalleeLookup() = default;
};

std::unique_ptr<Lowered> lower(const FunctionDecl &Function,
                               const Options &Opts, CalleeLookup &Callees);

/// The name by which the code calls what \p Call calls, or empty.
StringRef calleeName(const Stmt *Call);

} // namespace clang::tidy::d3d12

#endif
