// The driver of a class.

#include "checks/lowering/Lowering.h"
#include "checks/model/SmartPointers.h"
#include "checks/model/Types.h"

namespace clang::tidy::d3d12 {

std::unique_ptr<Lowered> lowerDriver(const Life &Plan, const Options &Opts,
                                     CalleeLookup &Callees) {
  // Any of its functions will do to stand for the driver.
  const CXXMethodDecl *Any = Plan.SelfAssignment;
  for (const auto *List : {&Plan.Constructors, &Plan.First})
    for (const CXXMethodDecl *Each : *List)
      Any = Any ? Any : Each;
  auto Out = std::make_unique<Lowered>(*Any->getDefinition());
  Out->IsDriver = true;
  Lowering(*Out, Opts, Callees).run(Plan);
  return Out;
}

/// What a caller that is not in sight passes.
Operand Lowering::arbitrary(QualType Type, SourceLocation Loc) {
  const Site S{nullptr, nullptr, Loc};
  if (Type->isReferenceType() ||
      (Type->isRecordType() && !isSmartPointer(Type)))
    return {unnamed(Type.getNonReferenceType(), nullptr)};
  const CellId Id = temporary(Type);
  if (holdsObjects(Id))
    emit(Op::Acquire, Id, S, MayBeNull | (isSmart(Id) ? Implicit : IsUnknown));
  else
    Build.emit({Op::Set, Id}, S);
  return {Id};
}

void Lowering::callAny(ArrayRef<const CXXMethodDecl *> Methods,
                       Frame::StageKind Kind) {
  Stage = Kind;
  const bool MayCallNone = Kind != Frame::Constructs;
  fork(Methods.size() + MayCallNone, [&](unsigned Index) {
    if (Index < MayCallNone)
      return;
    SawRemoval = false;
    const CXXMethodDecl *Method = Methods[Index - MayCallNone];
    if (!Method)
      return constructByDefault(Out.Owner, Where[Out.Owner].Type, {});
    const FunctionDecl *Body = bodyToInline(Method);
    if (!Body) {
      Out.Unsupported = Out.Function.getBody();
      return;
    }
    SmallVector<Operand> Args;
    for (const ParmVarDecl *Parameter : Body->parameters())
      Args.push_back(arbitrary(Parameter->getType(), Parameter->getLocation()));
    stash(NoId, inlineBody(*Body, Out.Owner, Args, {}), nullptr);
    endTemporaries(true, Body->getBody());
  });
}

void Lowering::assignToItself(const CXXMethodDecl &Assignment) {
  const FunctionDecl *Body = bodyToInline(&Assignment);
  if (!Body)
    return;
  for (const FieldDecl *Field : Assignment.getParent()->fields())
    if (isInterfacePointer(Field->getType()))
      emit(Op::Acquire, Where.field(Out.Owner, *Field),
           {nullptr, nullptr, Field->getLocation()}, IsSole);
  Stage = Frame::Second;
  inlineBody(*Body, Out.Owner, Operand{Out.Owner}, {});
}

void Lowering::run(const Life &Plan) {
  const QualType Type = typeOf(*Plan.Class);
  pushLocal(Context.IntTy);
  Out.Owner = Where.temporary(Type, depthOf(Scope));
  Where.track(Out.Owner, depthOf(Scope));
  const CXXDestructorDecl *Destructor = Plan.Class->getDestructor();
  const Site End{nullptr, nullptr,
                 Destructor && Destructor->isUserProvided() &&
                         Destructor->getBody()
                     ? Destructor->getBody()->getEndLoc()
                     : Plan.Class->getEndLoc()};
  Build.emit({Op::Declare, Out.Owner}, End, GraphBuilder::Parts);
  if (Plan.SelfAssignment) {
    assignToItself(*Plan.SelfAssignment);
  } else {
    callAny(Plan.Constructors, Frame::Constructs);
    callAny(Plan.First, Frame::First);
    callAny(Plan.Second, Frame::Second);
    Stage = Frame::Destroys;
    destroy(Out.Owner, Type, {});
    closeScope(NoId, End.Loc);
    Build.emit({Op::Exit, NoId, NoId, 0, uint32_t(Outcome::Zero)}, End);
  }
  Build.finish();
}

} // namespace clang::tidy::d3d12
