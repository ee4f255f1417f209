// What a call does, once its object and its arguments are evaluated.

#ifndef D3D12_TIDY_LOWERING_CALLLOWERING_H
#define D3D12_TIDY_LOWERING_CALLLOWERING_H

#include "checks/lowering/FactWriter.h"
#include "checks/model/Api.h"
#include "checks/model/Hints.h"
#include "checks/model/Taught.h"

namespace clang::tidy::d3d12 {

/// A call or construction, whatever its syntax.
struct CallInfo {
  const Expr *Call = nullptr;
  const FunctionDecl *Callee = nullptr; ///< Null through a pointer.
  StringRef Name;
  const Expr *ObjectExpr = nullptr;
  /// The interface whose method this is, and the pointer it is called on.
  const RecordDecl *Interface = nullptr;
  Operand Object;
  /// For any other method, the object.
  CellId This = NoId;
  /// The object that is asked for another of its interfaces.
  CellId Queried = NoId;
  SmallVector<const Expr *, 8> ArgExprs;
  SmallVector<QualType, 8> Types; ///< Null for a variadic argument.
  SmallVector<Operand, 8> Args;
  const FunctionProtoType *Prototype = nullptr;
  Taught Told;
  Doubts Doubted;
  bool IsApi = false;
  bool Discarded = false;
  /// The `.second` of its result is read.
  bool AskedIfInserted = false;

  QualType resultType() const { return Call->getType(); }
};

class CallLowering : protected FactWriter {
public:
  using FactWriter::FactWriter;

protected:
  ~CallLowering() = default;

  /// Returns the call's result.
  Operand applyCall(CallInfo &C);
  void applyGpuSteps(GpuStep Steps, const Site &S);
  /// Ends the path with an exception from \p S.
  virtual void raise(const Stmt &S) = 0;

private:
  // CallLowering.cpp
  Operand countingCall(CallInfo &C);
  Operand contractOrConventionalCall(CallInfo &C);
  void notePassings(const CallInfo &C, const Operand &Result);
  void throwIfTold(const CallInfo &C);

  // LowerConventions.cpp
  bool mayTake(const CallInfo &C, unsigned Index) const;
  Operand conventionalCall(CallInfo &C);
  bool hidesHandle(const Operand &Arg, QualType Type) const;
  void passArgument(const CallInfo &C, unsigned Index);
  void passPlace(const CallInfo &C, unsigned Index, CellId Target,
                 bool Indirect);
  void passObject(const CallInfo &C, unsigned Index);
  struct Fill {
    CellId Cell;
    const Expr *Named;
    Fact::Flag Flags;
    bool OnFailureToo;
  };
  std::optional<Fill> outParameter(const CallInfo &C, unsigned Index);
  CellId addressed(const Operand &Pointer, const Stmt *At);
  void relate(const CallInfo &C, ArrayRef<Fill> Fills);
  Operand fillAll(const CallInfo &C, ArrayRef<Fill> Fills);
  Operand resultOf(const CallInfo &C);

  // LowerApi.cpp
  std::optional<Operand> apiCall(CallInfo &C, ApiRole Role);
  std::optional<Operand> handleCall(CallInfo &C, ApiRole Role);
  Operand waitUnlessFails(const CallInfo &C, bool Waits);
  Operand requestEvent(const CallInfo &C);
  void submit(const CallInfo &C);
  void lendOutputs(const CallInfo &C);
  void lendQueried(CellId Id, const Stmt *At);
  std::optional<Operand> endMemory(const CallInfo &C, bool Clears);
  void recordArguments(const CallInfo &C, bool Seen);

  // LowerSmartPointers.cpp
  std::optional<Operand> smartCall(CallInfo &C);
  Operand applySmartOp(CallInfo &C, CellId Self, SmartOp Kind);
  Operand copyOrQuery(CallInfo &C, CellId Self, SmartOp Kind);
  Operand unknownSmartCall(const CallInfo &C, CellId Self);

  // LowerStandardLibrary.cpp
  std::optional<Operand> utilityCall(CallInfo &C);
  std::optional<Operand> containerCall(CallInfo &C);
  std::optional<Operand> sizeOrEmptiness(const CallInfo &C);
  Operand containerElement(const CallInfo &C);
  Operand insertion(const CallInfo &C);
  Operand libraryCall(CallInfo &C);

  // LowerContracts.cpp
  /// A port of the callee, and its cell at one call, or NoId.
  struct BoundPort {
    const Port &Of;
    CellId Cell;
    Site At;
  };
  Operand applyContract(CallInfo &C, const Contract &Known);
  CellId resolve(const CallInfo &C, const PortPath &Path);
  BoundPort bind(const CallInfo &C, const Port &P);
  void passOtherArguments(const CallInfo &C, const Contract &Known,
                          ArrayRef<BoundPort> Ports);
  void applySideEffects(const CallInfo &C, const Contract &Known);
  void applyOutcome(const CallInfo &C, const Contract &Known,
                    ArrayRef<BoundPort> Ports, Outcome Which, CellId Status);
  void applyUses(const CallInfo &C, const BoundPort &To, const Effect &Does);
  void applyBefore(const BoundPort &To, const Effect &Does);
  void applyAlias(const BoundPort &To, const BoundPort &From);
  void applyAfter(const BoundPort &To, Outcome Which, CellId Status,
                  bool IsTied);

  /// The command lists that have been closed, and not reset, so far.
  llvm::DenseSet<CellId> ClosedLists;
};

} // namespace clang::tidy::d3d12

#endif
