// The first value of a variable or a field, part by part.

#include "checks/lowering/Lowering.h"

namespace clang::tidy::d3d12 {

void Lowering::initializers(const CXXConstructorDecl &Constructor) {
  Build.emit({Op::Declare, Where.This, NoId, Fact::Implicit},
             {nullptr, nullptr, Constructor.getLocation()},
             GraphBuilder::Parts);
  for (const CXXCtorInitializer *Init : Constructor.inits()) {
    // The members of an anonymous union are not told apart.
    if (Init->isIndirectMemberInitializer()) {
      stash(NoId, value(Init->getInit()), Init->getInit());
      endTemporaries(std::exchange(HasTemporaries, false), Init->getInit());
      continue;
    }
    if (!Init->isMemberInitializer()) {
      fullExpression(Init->getInit());
      continue;
    }
    const CellId Field = Where.field(Where.This, *Init->getMember());
    if (Init->getMember()->getType()->isReferenceType()) {
      expose(value(Init->getInit()).Cell, Init->getInit());
    } else if (gaps(Init->getInit(), FunctionGaps::Instead)) {
      change(Field, Init->getInit());
    } else {
      // The field has no earlier value to lose.
      emit(Op::Forget, Field, {Init->getInit()}, Fact::Implicit);
      initialize(Field, Init->getInit(), {Init->getInit()});
    }
    endTemporaries(std::exchange(HasTemporaries, false), Init->getInit());
  }
}

void Lowering::initialize(CellId Target, const Expr *Init, const Site &S) {
  const Expr *Bare = Init;
  if (const auto *Default = dyn_cast<CXXDefaultInitExpr>(Bare))
    Bare = Default->getExpr();
  if (const auto *Full = dyn_cast<FullExpr>(Bare))
    Bare = Full->getSubExpr();
  const auto *List = dyn_cast<InitListExpr>(Bare);
  const auto *Construct = dyn_cast<CXXConstructExpr>(Bare);
  const QualType Type = Bare->getType();
  auto Clear = [&] {
    Build.emit(Fact::set(Target, Range::zero(), Fact::Implicit), S,
               GraphBuilder::Parts);
  };
  if (Construct && Construct->getConstructor()->isDefaultConstructor() &&
      (Construct->getConstructor()->isTrivial() ||
       isSmartPointer(withoutBounds(Type)))) {
    if (Construct->requiresZeroInitialization())
      Clear();
    return;
  }
  if (isa<ImplicitValueInitExpr>(Bare) && !Type->isScalarType())
    return Clear();
  if (!List || Type->isScalarType() || Type->isDependentType() ||
      Type->isVoidType() || (List->isSemanticForm() && List->isTransparent()))
    return store(Target, value(Init), S);

  Clear();
  if (isStdArray(Type) && List->getNumInits() == 1)
    List = dyn_cast<InitListExpr>(List->getInit(0));
  if (!List)
    return;
  SmallVector<const FieldDecl *> Fields;
  if (const RecordDecl *Record =
          isStdArray(Type) ? nullptr : Type->getAsRecordDecl()) {
    if (Record->isUnion())
      Fields.push_back(List->getInitializedFieldInUnion());
    else
      llvm::append_range(Fields, Record->fields());
    if (Fields.size() != List->getNumInits() ||
        llvm::is_contained(Fields, nullptr))
      return store(Target, value(Init), S);
  }
  for (const auto &[Index, Part] : llvm::enumerate(List->inits())) {
    if (!Part || isa<ImplicitValueInitExpr>(Part) ||
        (isa<IntegerLiteral, FloatingLiteral>(Part->IgnoreParenImpCasts()) &&
         Index > 64))
      continue;
    if (!Fields.empty() && Fields[Index]->getType()->isReferenceType())
      expose(value(Part).Cell, Part);
    else
      initialize(Fields.empty() ? Where.child(Target, {Step::Index, nullptr,
                                                       int64_t(Index)})
                                : Where.field(Target, *Fields[Index]),
                 Part, {Part});
  }
}

/// A constructor of the user's may keep the address of \p Object or of a part,
/// as in a list of all such objects.
void Lowering::noteRegistration(CellId Object, const Expr *Init) {
  const auto *Construct = dyn_cast_or_null<CXXConstructExpr>(
      Init ? Init->IgnoreImplicit() : nullptr);
  const CXXConstructorDecl *Constructor =
      Construct ? Construct->getConstructor() : nullptr;
  if (!Constructor || Constructor->isTrivial() || holdsObjects(Object) ||
      !Where[Object].Type->isRecordType() ||
      Context.getSourceManager().isInSystemHeader(Constructor->getLocation()))
    return;
  for (const CXXCtorInitializer *Each : Constructor->inits())
    if (Each->isBaseInitializer())
      noteRegistration(Object, Each->getInit());
  const Contract *Known = Constructor->isUserProvided()
                              ? Callees.contractOf(*Constructor)
                              : nullptr;
  for (const PortPath &Path :
       Known ? ArrayRef(Known->Reaches) : ArrayRef<PortPath>()) {
    if (Path.Root != PortPath::This)
      continue;
    CellId Part = Object;
    for (const Step &Each : Path.Steps)
      Part = Where.child(Part, Each);
    mayKeepAddressOf(Part, Init);
  }
}

} // namespace clang::tidy::d3d12
