#include "checks/lowering/Places.h"
#include "checks/model/SmartPointers.h"
#include "checks/model/Types.h"

namespace clang::tidy::d3d12 {

bool Place::hasElements() const {
  return !Type.isNull() && !elementType(Type).isNull();
}

Places::Places(const FunctionDecl &Function, std::vector<Cell> &Cells)
    : Function(Function), Cells(Cells) {
  This = add({}, "", Home::External);
  Globals = add({}, "", Home::External);
  Place Returned;
  Returned.Type = Function.getReturnType();
  Result = add(Returned, "result", Home::Result);
}

CellId Places::add(Place New, std::string Name, Home Where, uint32_t Depth) {
  Cell C{std::move(Name), CellKind::Scalar, Where, Depth};
  const RecordDecl *Interface = New.View ? nullptr : pointedInterface(New.Type);
  if (Interface) {
    C.Kind = CellKind::Pointer;
  } else if (const RecordDecl *Held = smartPointee(New.Type)) {
    Interface = Held;
    C.Kind = CellKind::Smart;
  }
  C.Origin =
      !New.Derived && (Interface || (!New.Type.isNull() && isHandle(New.Type)));
  C.GpuObject = isGpuObject(Interface);
  if (!New.Type.isNull() && New.Type.isVolatileQualified())
    C.ExposedFrom = 0;
  const CellId Id = All.size();
  if (New.Parent != NoId)
    All[New.Parent].Children.push_back(Id);
  All.push_back(std::move(New));
  Cells.push_back(std::move(C));
  return Id;
}

CellId Places::variable(const VarDecl &Declared) {
  const VarDecl &Var = *Declared.getCanonicalDecl();
  if (CellId Known = bound(Var); Known != NoId)
    return Known;
  Place New;
  New.Var = &Var;
  New.Type = Declared.getType().getNonReferenceType();
  // A struct that is passed by value is the caller's to clean up.
  const bool IsOwn = Var.hasLocalStorage() &&
                     Var.getDeclContext() == &Function &&
                     !Var.getType()->isReferenceType() &&
                     (!isa<ParmVarDecl>(Var) || !New.Type->isRecordType() ||
                      isSmartPointer(New.Type) || isApiStruct(New.Type));
  if (Var.hasGlobalStorage())
    New.Parent = Globals;
  const Home Where = !IsOwn                  ? Home::External
                     : isa<ParmVarDecl>(Var) ? Home::Parameter
                                             : Home::Local;
  return Variables[&Var] = add(New, nameOf(&Var).str(), Where);
}

CellId Places::declare(const VarDecl &Var, uint32_t Depth) {
  const CellId Id = variable(Var);
  Cells[Id].Depth = Depth;
  return Id;
}

CellId Places::child(CellId Parent, Step How) {
  if (Parent == NoId)
    return NoId;
  // The interface pointers of a union are one pointer under several types.
  if (How.Member && How.Member->getParent()->isUnion() && !All[Parent].View &&
      isInterfacePointer(How.Member->getType()))
    How.Member = *llvm::find_if(How.Member->getParent()->fields(),
                                [](const FieldDecl *Field) {
                                  return isInterfacePointer(Field->getType());
                                });
  std::vector<int64_t> Key{-1, Parent, How.Kind, How.Number,
                           int64_t(reinterpret_cast<intptr_t>(How.Member))};
  if (auto Found = Keyed.find(Key); Found != Keyed.end())
    return Found->second;

  const QualType Outer = All[Parent].Type;
  Place New{Parent, How};
  std::string Name = Cells[Parent].Name;
  bool Inside = How.Kind != Step::Deref;
  if (How.Kind == Step::Field) {
    New.Type = How.Member->getType().getNonReferenceType();
    const RecordDecl *Record = How.Member->getParent();
    Inside = !How.Member->getType()->isReferenceType() &&
             (Outer.isNull() || !hasOwnDestructor(Outer));
    New.View = All[Parent].View || isApiStruct(Outer) || isApiStruct(Record);
    if (!Name.empty() && How.Member->getIdentifier())
      Name += All[Parent].How.Kind == Step::Deref ? "->" : ".";
    Name += nameOf(How.Member);
    // The members of a union change each other.
    Inside &= !Record->isUnion() || New.View;
  } else if (!Outer.isNull()) {
    New.Type = elementType(Outer);
    New.View = All[Parent].View;
    Inside &= fixedLength(Outer).has_value();
    if (New.Type.isNull() || How.Kind == Step::Deref)
      New.Type = Outer->getPointeeType();
  }
  if (How.Kind == Step::Index)
    Name += "[" + std::to_string(How.Number) + "]";
  const Cell &Around = Cells[Parent];
  const Home Where =
      Inside && Around.diesWithScope() && !All[Parent].IsKnownElsewhere
          ? Around.Where
          : Home::External;
  const bool EndsInDestructor = Around.Where == Home::Local &&
                                How.Kind == Step::Field &&
                                !How.Member->getType()->isReferenceType() &&
                                !Outer.isNull() && hasOwnDestructor(Outer);
  const CellId Id = Keyed[Key] = add(New, std::move(Name), Where, Around.Depth);
  Cells[Id].EndsInDestructor = EndsInDestructor;
  if (How.Member && Where == Home::External && !New.View &&
      !New.Type->isArithmeticType()) {
    const CellId Every = everyField(*How.Member);
    All[Every].Dependents.push_back(Id);
  }
  return Id;
}

CellId Places::everyField(const FieldDecl &Field) {
  return derived({-4, int64_t(reinterpret_cast<intptr_t>(&Field))}, {},
                 QualType());
}

CellId Places::anyElement(CellId Array, CellId Index, StringRef Spelling) {
  if (Array == NoId)
    return NoId;
  const size_t Before = All.size();
  if (Cells[Array].diesWithScope() && !All[Array].Type.isNull() &&
      !All[Array].Type->isPointerType())
    makeExternal(Array);
  const int64_t Key = Index == NoId ? -int64_t(Before) : Index;
  const CellId Id = child(Array, {Step::AnyIndex, nullptr, Key});
  if (All.size() == Before)
    return Id;
  if (!Spelling.empty())
    Cells[Id].Name += ("[" + Spelling + "]").str();
  if (Index != NoId)
    All[Index].Dependents.push_back(Id);
  return Id;
}

void Places::makeExternal(CellId Root) {
  forEachWithin(Root, [&](CellId Id) { Cells[Id].Where = Home::External; });
}

void Places::makeKnownElsewhere(CellId Whole) {
  All[Whole].IsKnownElsewhere = true;
  for (const CellId Part : All[Whole].Children)
    makeExternal(Part);
}

CellId Places::temporary(QualType Type, uint32_t Depth, StringRef Name) {
  Place New;
  New.Type = Type;
  const CellId Id = add(New, Name.str(), Home::Temporary, Depth);
  // Only a temporary that is given an object starts one.
  Cells[Id].Origin = false;
  return Id;
}

CellId Places::derived(std::vector<int64_t> Key, ArrayRef<CellId> Inputs,
                       QualType Type) {
  auto [It, IsNew] = Keyed.try_emplace(std::move(Key), All.size());
  if (!IsNew)
    return It->second;
  Place New;
  New.Derived = true;
  New.Type = Type;
  const CellId Id = add(New, "", Home::External);
  for (CellId Input : Inputs) {
    All[Input].Dependents.push_back(Id);
    Cells[Id].ExposedFrom =
        std::min(Cells[Id].ExposedFrom, Cells[Input].ExposedFrom);
  }
  return Id;
}

void Places::forEachWithin(CellId Root,
                           llvm::function_ref<void(CellId)> Visit) const {
  Visit(Root);
  for (CellId Child : All[Root].Children)
    forEachWithin(Child, Visit);
}

CellId Places::rootOf(CellId Id) const {
  while (All[Id].How.Kind != Step::Root)
    Id = All[Id].Parent;
  return Id;
}

const ValueDecl *Places::storageOf(CellId Id) const {
  if (Id == NoId)
    return nullptr;
  while (All[Id].How.Kind == Step::Index || All[Id].How.Kind == Step::AnyIndex)
    Id = All[Id].Parent;
  if (All[Id].How.Kind == Step::Field)
    return All[Id].How.Member;
  return All[Id].Var;
}

std::optional<PortPath> Places::pathOf(CellId Id, bool &Exact) const {
  PortPath Path;
  Exact = true;
  for (; All[Id].How.Kind != Step::Root; Id = All[Id].Parent) {
    Path.Steps.insert(Path.Steps.begin(), All[Id].How);
    if (All[Id].How.Kind == Step::AnyIndex) {
      Path.Steps.clear();
      Exact = false;
    }
  }
  const VarDecl *Var = All[Id].Var;
  if (Id == This || Id == Globals || Id == Result) {
    Path.Root = Id == This      ? PortPath::This
                : Id == Globals ? PortPath::Globals
                                : PortPath::Result;
  } else if (Var &&
             (Var->hasGlobalStorage() || Var->getDeclContext() != &Function)) {
    Path.Root = PortPath::Variable;
    Path.Var = Var;
  } else if (const auto *Parameter = dyn_cast_or_null<ParmVarDecl>(Var)) {
    Path.Index = Parameter->getFunctionScopeIndex();
  } else {
    return std::nullopt;
  }
  return Path;
}

} // namespace clang::tidy::d3d12
