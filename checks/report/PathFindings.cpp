#include "checks/report/PathFindings.h"
#include "checks/inference/InferContract.h"
#include "checks/model/Hints.h"
#include "checks/model/Types.h"
#include "checks/report/Wording.h"
#include "clang/Basic/SourceManager.h"

namespace clang::tidy::d3d12 {
namespace {

constexpr const char *AssignInstead =
    "assign the pointer in place of attaching it, which adds a reference";

class FaultWording : public Wording {
public:
  using Wording::Wording;

  void run(const JointStorage &Joint) {
    for (const PlainFault &Fault : Function.Code->Faults)
      plainFault(Fault);
    for (const Event &E : Function.Events)
      if (E.Kind != EventKind::ReleasedInFlight || !E.has(Event::Joint) ||
          !Joint.contains(Function.storageOf(E.Origin)))
        event(E);
  }

private:
  void plainFault(const PlainFault &Fault) {
    const Position Where = Source.position(Fault.At->getBeginLoc());
    if (Fault.Kind == PlainFault::DeletesInterface) {
      add(Check::OverRelease, Where,
          name(Fault.Cell, Fault.Pointer) +
              " is a COM object and must be released, not deleted",
          Fault.Cell)
          .Remedy = "call 'Release' in place of 'delete'";
      return;
    }
    Finding &New = add(Check::ComPtrMisuse, Where,
                       name(Fault.Cell) + " is released by taking its address, "
                                          "so the call reads a null pointer");
    New.Remedy = "take the address in a way that keeps the object, as "
                 "'GetAddressOf' does";
    New.Cure = {Mend::KeepAddress, Fault.Pointer};
  }

  void event(const Event &E) {
    if (E.isFault() && Tell.restsOnTwoAnswers(E))
      return;
    const Check OverRelease =
        E.has(Event::OfHandle) ? Check::HandleLeak : Check::OverRelease;
    switch (E.Kind) {
    case EventKind::ReleasedAgain:
      return releasedAgain(E, OverRelease);
    case EventKind::ReleasedNull:
      if (Function.cell(E.Cell).Kind != CellKind::Scalar)
        crashes(addWithStory(Check::OverRelease, E,
                             nameAt(E) + " is released while it is null"),
                E);
      return;
    case EventKind::ReleasedUnset:
      if (Function.cell(E.Cell).Kind != CellKind::Scalar)
        addWithStory(Check::OverRelease, E,
                     nameAt(E) + " is released before it is set")
            .Remedy = "initialise it to null, and release it only if it is set";
      return;
    case EventKind::ReleasedBorrowed: {
      Event Told = E;
      if (E.Related != NoId && !Function.fact(E.Related).has(Fact::IsBorrowed))
        Told.Related = NoId;
      addWithStory(OverRelease, Told,
                   name(E.Cell) + " is released, but owns no reference")
          .Remedy = "leave the release to the object's owner";
      return;
    }
    case EventKind::SmartOverRelease:
      return smartOverRelease(E);
    case EventKind::AdoptedParameter:
      // With a caller in sight, it is the caller's count that tells.
      if (!Unit.Called.contains(Function.Code->Function.getCanonicalDecl()) &&
          !Function.Told.Consumes &&
          !suggests(nameOf(&Function.Code->Function), Hint::Takes))
        add(Check::ComPtrMisuse, Tell.positionOf(E.At),
            name(E.Cell) + " adopts " + name(E.Other) +
                ", which is only borrowed")
            .Remedy = AssignInstead;
      return;
    case EventKind::UsedAfterRelease:
    case EventKind::Dangles:
      return useAfterRelease(E);
    case EventKind::ReleasedInFlight:
      if (Function.cell(E.Cell).Where != Home::Temporary)
        addWithStory(Check::ReleaseInFlight, E,
                     name(E.Cell) +
                         " is released while the GPU may still be using it",
                     "work that uses it is submitted here")
            .Does = harmInFlight(E);
      return;
    case EventKind::UsedLacking:
      return crashes(
          addWithStory(
              Check::OverRelease, E, name(E.Cell) + " is used while it is null",
              "this call gives no messages if it cannot read the file"),
          E);
    case EventKind::UncheckedUse:
      if (!isTestedOutOfSight(E))
        addWithStory(Check::UncheckedCreate, E,
                     name(E.Cell) + " is used, but the result of " +
                         quoted(calleeName(Function.siteOf(E.Related).At)) +
                         " is never tested",
                     "it is null if this call fails");
      return;
    case EventKind::Filled:
      return unpaidOutput(E);
    default:
      return;
    }
  }

  void releasedAgain(const Event &E, Check Which) {
    // A loop may give back one reference for each place that held an argument.
    if (Function.cell(E.Cell).Where == Home::Parameter &&
        Function.siteOf(E.At).At == Function.siteOf(E.Related).At)
      return;
    const bool IsHandle = E.has(Event::OfHandle);
    Finding &New = addWithStory(
        Which, E,
        ofOwner(E, IsHandle ? " is closed twice" : " is released twice"),
        IsHandle ? "first closed here" : "the last reference is released here");
    New.Does = Harm::Corrupts;
    New.Remedy = IsHandle ? "close it once, or set it to null the first time"
                          : "release it once, or set it to null the first time";
  }

  /// For the use of a null pointer.
  void crashes(Finding &New, const Event &E) const {
    if (E.Related != NoId ||
        llvm::any_of(Function.Code->Graph.Facts, [&](const Fact &F) {
          return F.Kind == Op::Assume && F.Cell == E.Cell;
        }))
      New.Does = Harm::CrashesOnFailure;
    New.Remedy = "test the pointer for null first";
  }

  /// By whether a call fails between the submit and \p E.
  Harm harmInFlight(const Event &E) const {
    Harm Does = Harm::Corrupts;
    for (FactId Id : Tell.factsAfter(E.Related, E)) {
      const Fact &F = Function.fact(Id);
      const bool Throws =
          F.Kind == Op::Jump && isa_and_nonnull<Expr>(Function.siteOf(Id).At);
      if (Throws && F.Number == NoId)
        return Harm::FaultsOnThrow;
      if (Throws || (F.Kind == Op::Acquire && F.has(Fact::IsFailed)) ||
          (F.Kind == Op::Set && Function.siteOf(Id).Holds == false))
        Does = Harm::CrashesOnFailure;
    }
    return Does;
  }

  /// A part of an object adds the references to itself to the whole.
  bool countsOnOwner(const Event &E) const {
    const FactGraph &Graph = Function.Code->Graph;
    auto Counts = [&](const Fact &F) {
      return F.Kind == Op::AddRef &&
             isa_and_nonnull<FieldDecl>(Function.storageOf(F.Cell));
    };
    // On the way there, or straight afterwards.
    return llvm::any_of(Tell.factsAfter(NoId, E),
                        [&](FactId Id) { return Counts(Graph.Facts[Id]); }) ||
           std::any_of(&Graph.Facts[E.At],
                       Graph.Facts.data() +
                           Graph.Blocks[Graph.blockOf(E.At)].End,
                       Counts);
  }

  /// Whether its callers are sure to go by COM's rule for the output of \p E:
  /// it is a method of an interface, or gives a reference on another path.
  bool isBoundToCount(const Event &E) const {
    const FunctionDecl &Own = Function.Code->Function;
    const auto *Method = dyn_cast<CXXMethodDecl>(&Own);
    return nameOf(&Own) == "QueryInterface" ||
           (Method && Method->size_overridden_methods() &&
            isInterfacePointer(Method->getThisType())) ||
           llvm::any_of(Function.Events, [&](const Event &Other) {
             return Other.Kind == EventKind::Filled && Other.Cell == E.Cell &&
                    Other.Holds == Content::Owned;
           });
  }

  void unpaidOutput(const Event &E) {
    const bool Lends =
        E.Holds == Content::Borrowed ||
        (E.Holds == Content::Alias &&
         (isSmart(E.Other) || E.Other == Function.Code->Self ||
          (isa_and_nonnull<FieldDecl>(Function.storageOf(E.Other)) &&
           isBoundToCount(E))));
    if (E.Cell == NoId || !Lends || !promisesReference(Function, E.Cell) ||
        Function.fact(E.At).has(Fact::ByCallee) ||
        (E.Other == Function.Code->Self && countsOnOwner(E)))
      return;
    const bool IsTyped = Function.cell(E.Cell).Kind == CellKind::Pointer;
    add(Check::OverRelease, Tell.positionOf(E.At),
        name(E.Cell) + (IsTyped ? " is filled" : " is given " + name(E.Other)) +
            " without 'AddRef', and the caller will release it")
        .Remedy = "add a reference for the caller";
  }

  /// An assert that this configuration compiles away is a test all the same.
  bool isTestedOutOfSight(const Event &E) const {
    const auto *Call =
        dyn_cast_or_null<CallExpr>(Function.siteOf(E.Related).At);
    if (!Call || Source.SM.isMacroArgExpansion(Call->getRParenLoc()))
      return true;
    const Position From = Source.position(Call->getEndLoc()),
                   To = Tell.positionOf(E.At);
    const FileText &File = Source.around(From.Loc);
    SmallVector<const ValueDecl *, 2> Names{Function.storageOf(E.Cell)};
    for (FactId Id : Tell.factsAfter(E.Related, E))
      if (Function.fact(Id).Kind == Op::Copy &&
          Function.fact(Id).Source == Function.fact(E.Related).Source)
        Names.push_back(Function.storageOf(Function.fact(Id).Cell));
    return llvm::any_of(Names, [&](const ValueDecl *D) {
      return llvm::any_of(File.occurrences(nameOf(D), From.Offset, To.Offset),
                          [&](unsigned Word) {
                            return !Unit.isCompiled(File.locationOf(Word));
                          });
    });
  }

  void smartOverRelease(const Event &E) {
    if (E.At == NoId)
      return;
    const Fact &F = Function.fact(E.At);
    if (F.Kind != Op::Release) {
      Finding &New =
          add(Check::ComPtrMisuse, Tell.positionOf(E.At),
              name(E.Cell) + " adopts a pointer that comes with no reference");
      New.Otherwise = Check::OverRelease;
      New.Remedy = AssignInstead;
    } else if (F.Cell == E.Cell && !F.has(Fact::ByCallee)) {
      Finding &New =
          add(Check::ComPtrMisuse, Tell.positionOf(E.At),
              name(E.Cell) +
                  " is released by hand, and will release its object again");
      New.Remedy = "reset the smart pointer in place of this release";
      if (llvm::none_of(Function.Events, [&](const Event &Other) {
            return Other.Kind == EventKind::StaleRead && Other.Cell == E.Cell &&
                   Function.fact(Other.At).Kind == Op::Use;
          }))
        New.Cure = {Mend::ResetInstead, Function.siteOf(E.At).Operand};
    } else {
      add(Check::OverRelease, Tell.positionOf(E.At),
          name(F.Cell) + " is released, but its reference belongs to " +
              name(E.Cell),
          F.Cell)
          .Otherwise = Check::ComPtrMisuse;
    }
  }

  void useAfterRelease(const Event &E) {
    const bool Escapes = E.Kind == EventKind::Dangles;
    const bool Returned = Function.cell(E.Cell).Where == Home::Result;
    if (E.At == NoId || E.Other == NoId ||
        (Escapes && E.has(Event::ThroughView) &&
         isInterfacePointer(Function.Code->Where[E.Cell].Type)))
      return;
    Check Which = Check::OverRelease;
    std::string Text;
    if (E.has(Event::ThroughView)) {
      Text = name(E.Other) + " is released while " +
             (Returned ? "the result" : name(E.Cell)) + " still points into it";
    } else if (E.has(Event::BySmartPointer)) {
      Which = Check::ComPtrMisuse;
      Text =
          (Returned ? "a pointer taken from " : name(E.Cell) + " outlives ") +
          name(E.Other) +
          (Returned ? " is returned, and outlives it"
                    : ", which holds the only reference");
    } else if (Escapes) {
      Text = name(Returned ? E.Other : E.Cell) +
             " is handed out after its last reference is released";
    } else {
      Text = ofOwner(E, " is used after its last reference is released");
    }
    // Storage that lives on may be cleared later, or never read again.
    if (Escapes && !Returned && !E.has(Event::BySmartPointer) &&
        (Function.Code->Where[E.Cell].How.Kind != Step::Deref ||
         !isa_and_nonnull<ParmVarDecl>(
             Function.Code->Where[Function.Code->Where.rootOf(E.Cell)].Var)))
      return;
    Event Told = E;
    Told.Cell = E.Other;
    Finding &New = Escapes
                       ? add(Which, Tell.positionOf(E.At), Text, E.Other)
                       : addWithStory(Which, Told, Text,
                                      "the last reference is released here");
    New.Remedy = "keep a reference until after the last use";
  }
};

} // namespace

void noteJointStorage(const FunctionAnalysis &Function, JointStorage &Joint) {
  for (const Event &E : Function.Events)
    if (E.Kind == EventKind::Filled && E.has(Event::Joint) &&
        !Function.isCalleesOwn(E.At))
      if (const ValueDecl *Storage = Function.storageOf(E.Cell))
        Joint.insert(Storage);
}

void findPathFaults(const FunctionAnalysis &Function, const UnitIndex &Unit,
                    const JointStorage &Joint, SourceText &Source,
                    std::vector<Finding> &Findings) {
  FaultWording(Function, Unit, Source, Findings).run(Joint);
}

} // namespace clang::tidy::d3d12
