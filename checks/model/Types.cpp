#include "checks/model/Types.h"
#include "checks/model/SmartPointers.h"
#include "clang/AST/DeclTemplate.h"
#include "llvm/ADT/StringExtras.h"

namespace clang::tidy::d3d12 {

bool isOrDerives(const RecordDecl *Record,
                 llvm::function_ref<bool(const RecordDecl &)> Test) {
  if (!Record)
    return false;
  if (Test(*Record))
    return true;
  const auto *Class = dyn_cast_or_null<CXXRecordDecl>(Record->getDefinition());
  return Class && llvm::any_of(Class->bases(), [&](const auto &Base) {
           const RecordDecl *Next = Base.getType()->getAsRecordDecl();
           return Next && Next->getDefinition() != Class &&
                  isOrDerives(Next, Test);
         });
}

static bool hasVtablePointer(const RecordDecl &Record) {
  const RecordDecl *Definition = Record.getDefinition();
  // To ask a class for its fields would load all its members.
  const auto *Class = dyn_cast_or_null<CXXRecordDecl>(Definition);
  if (!Definition || (Class && Class->isPolymorphic()) ||
      Definition->field_empty() ||
      nameOf(*Definition->field_begin()) != "lpVtbl")
    return false;
  const QualType Table = Definition->field_begin()->getType()->getPointeeType();
  const RecordDecl *Slots = Table.isNull() ? nullptr : Table->getAsRecordDecl();
  return Slots && llvm::any_of(Slots->fields(), [](const FieldDecl *Slot) {
           return nameOf(Slot) == "Release";
         });
}

const RecordDecl *pointedInterface(QualType T) {
  if (T.isNull() || !T->isPointerType())
    return nullptr;
  const RecordDecl *Record = T->getPointeeType()->getAsRecordDecl();
  const bool Is = isOrDerives(Record, [](const RecordDecl &R) {
    return nameOf(&R) == "IUnknown" || hasVtablePointer(R);
  });
  return Is ? Record : nullptr;
}

bool isApartFromDevice(const RecordDecl *Interface) {
  return isOneOf(nameOf(Interface).rtrim("0123456789"),
                 {"IDXGIFactory", "IDXGIAdapter", "IDXGIOutput", "IDXGIDebug",
                  "IDXGIInfoQueue", "ID3D12Debug"});
}

bool makesCountedViews(const RecordDecl *Interface) {
  return isOrDerives(Interface, [](const RecordDecl &R) {
    return nameOf(&R).starts_with("ID3D10") || nameOf(&R).starts_with("ID3D11");
  });
}

bool isCommandList(const RecordDecl *Interface) {
  return isOrDerives(Interface, [](const RecordDecl &R) {
    return nameOf(&R).starts_with("ID3D12") &&
           nameOf(&R).contains("CommandList");
  });
}

bool isGpuObject(const RecordDecl *Interface) {
  // By prefix, for the numbered versions, and because C has no bases.
  static constexpr StringRef Names[] = {
      "ID3D12Pageable",    "ID3D12Resource",
      "ID3D12Heap",        "ID3D12DescriptorHeap",
      "ID3D12QueryHeap",   "ID3D12PipelineState",
      "ID3D12StateObject", "ID3D12RootSignature",
      "ID3D12Command",     "ID3D12GraphicsCommandList",
      "ID3D12Fence"};
  return isOrDerives(Interface, [](const RecordDecl &R) {
    return llvm::any_of(
        Names, [&](StringRef Name) { return nameOf(&R).starts_with(Name); });
  });
}

StringRef classNameOf(const RecordDecl &Class) {
  const RecordDecl *Outer = &Class;
  while (!Outer->getIdentifier() && isa<RecordDecl>(Outer->getParent()))
    Outer = cast<RecordDecl>(Outer->getParent());
  return Outer->getIdentifier() ? Outer->getName()
                                : nameOf(Outer->getTypedefNameForAnonDecl());
}

bool isOpenToOthers(const FieldDecl &Field) {
  const auto *Class = dyn_cast<CXXRecordDecl>(Field.getParent());
  return !Class || Field.getAccess() == AS_public || Class->hasFriends();
}

bool isApiStruct(const RecordDecl *Record) {
  return isOrDerives(Record, [](const RecordDecl &R) {
    const StringRef Name = classNameOf(R).ltrim('_');
    return Name == "DxcBuffer" ||
           ((Name.starts_with("D3D") || Name.starts_with("DXGI") ||
             Name.starts_with("CD3DX")) &&
            Name.contains('_') && llvm::none_of(Name, llvm::isLower));
  });
}

bool isInNamespace(const Decl &D, StringRef Name) {
  const DeclContext *In = D.getDeclContext();
  while (In && nameOf(dyn_cast<NamespaceDecl>(In)) != Name)
    In = In->getParent();
  return In;
}

bool pointsToSdkFunction(QualType T) {
  for (const auto *Alias = T->getAs<TypedefType>(); Alias;
       Alias = Alias->desugar()->getAs<TypedefType>())
    if (const StringRef Name = nameOf(Alias->getDecl());
        Name.starts_with("PFN_D3D1") || Name.starts_with("DxcCreateInstance") ||
        isOneOf(Name, {"pD3DCompile", "pD3DPreprocess", "pD3DDisassemble"}))
      return true;
  return false;
}

bool serializesRootSignature(ArrayRef<QualType> Parameters) {
  const QualType First = Parameters.empty() ? QualType() : Parameters.front();
  const RecordDecl *Given = !First.isNull() && First->isPointerType()
                                ? First->getPointeeType()->getAsRecordDecl()
                                : nullptr;
  return isApiStruct(Given) && nameOf(Given).ends_with("ROOT_SIGNATURE_DESC");
}

bool isGuid(QualType T) {
  if (T->isPointerType() || T->isReferenceType())
    T = T->getPointeeType();
  return nameOf(T->getAsRecordDecl()).ends_with("GUID");
}

bool isText(QualType T) {
  const QualType Inner =
      T->isArrayType() ? elementType(T) : T->getPointeeType();
  return (!Inner.isNull() && !T->isReferenceType() &&
          Inner->isAnyCharacterType()) ||
         nameOf(T.getNonReferenceType()->getAsRecordDecl())
             .starts_with("basic_string");
}

bool pointsToData(QualType T) {
  if (T.isNull() || !T->isPointerType() || isHandle(T))
    return false;
  const QualType Data = T->getPointeeType();
  return Data->isVoidType() || Data->isArithmeticType() || isApiStruct(Data);
}

bool refersToData(QualType T) {
  return isApiStruct(T) &&
         llvm::any_of(T->getAsRecordDecl()->fields(),
                      [](const FieldDecl *Each) {
                        return pointsToData(Each->getType()) ||
                               refersToData(Each->getType());
                      });
}

bool countsNothing(const CXXRecordDecl &Class) {
  return isOrDerives(&Class, [](const RecordDecl &R) {
    return llvm::any_of(R.decls(), [&](const Decl *D) {
      const auto *Method = dyn_cast<CXXMethodDecl>(D);
      const auto *Body = dyn_cast_or_null<CompoundStmt>(
          nameOf(Method) == "AddRef" ? Method->getBody() : nullptr);
      const auto *Only = dyn_cast_or_null<ReturnStmt>(
          Body && Body->size() == 1 ? Body->body_back() : nullptr);
      return Only && Only->getRetValue() &&
             !Only->getRetValue()->HasSideEffects(R.getASTContext());
    });
  });
}

bool isHandle(QualType T) {
  for (const TypedefType *Alias; (Alias = T->getAs<TypedefType>());
       T = Alias->desugar())
    if (nameOf(Alias->getDecl()) == "HANDLE")
      return true;
  return false;
}

bool isStatusWrapper(QualType T) {
  return nameOf(T->getAsRecordDecl()) == "hresult";
}

static bool holdsInterfaces(QualType T, unsigned Depth) {
  T = innermostType(T);
  if (isInterfacePointer(T))
    return true;
  // What is pointed to counts for two steps.
  if (T->isPointerType())
    return Depth > 1 && holdsInterfaces(T->getPointeeType(), Depth - 2);
  const RecordDecl *Record = T->getAsRecordDecl();
  return Depth && !isStd(Record) && !isApiStruct(Record) &&
         isOrDerives(Record, [&](const RecordDecl &R) {
           return llvm::any_of(R.fields(), [&](const FieldDecl *Field) {
             return holdsInterfaces(Field->getType(), Depth - 1);
           });
         });
}

bool holdsInterfaces(QualType T) {
  constexpr unsigned MaxDepth = 5;
  return !T.isNull() && holdsInterfaces(T, MaxDepth);
}

bool isHolderClass(QualType T) {
  const RecordDecl *Record = T.isNull() ? nullptr : T->getAsRecordDecl();
  return Record && !isStd(Record) && !Record->isUnion() &&
         !Record->isInvalidDecl() && !isSmartPointer(T) && holdsInterfaces(T) &&
         !isOrDerives(Record, [](const RecordDecl &R) {
           return nameOf(&R) == "IUnknown";
         });
}

Classes withParts(ArrayRef<QualType> Wholes, const FieldDecl *End) {
  Classes All;
  auto Add = [&](QualType Part) {
    if (const RecordDecl *Record =
            Part.isNull() ? nullptr : withoutBounds(Part)->getAsRecordDecl();
        Record && Record->getDefinition())
      All.insert(Record->getDefinition());
  };
  llvm::for_each(Wholes, Add);
  for (size_t Next = 0; Next != All.size(); ++Next) {
    const RecordDecl &Class = *All[Next];
    if (isStd(&Class)) {
      if (const auto *Template =
              dyn_cast<ClassTemplateSpecializationDecl>(&Class))
        for (const TemplateArgument &Each :
             Template->getTemplateArgs().asArray())
          if (Each.getKind() == TemplateArgument::Type)
            Add(Each.getAsType());
      continue;
    }
    if (const auto *Derived = dyn_cast<CXXRecordDecl>(&Class))
      for (const CXXBaseSpecifier &Base : Derived->bases())
        Add(Base.getType());
    for (const FieldDecl *Field : Class.fields()) {
      if (Field == End)
        break;
      Add(Field->getType());
    }
  }
  return All;
}

const RecordDecl *castToArray(const Expr &E) {
  const auto *Cast = dyn_cast<ExplicitCastExpr>(&E);
  if (!Cast || !isInterfacePointer(Cast->getType()->getPointeeType()))
    return nullptr;
  const QualType From = Cast->getSubExpr()->getType()->getPointeeType();
  return !From.isNull() && isHolderClass(From) ? From->getAsRecordDecl()
                                               : nullptr;
}

QualType typeOf(const RecordDecl &Class) {
  return Class.getASTContext().getTypeDeclType(cast<TypeDecl>(&Class));
}

bool isForCopying(const CXXMethodDecl &Method) {
  const auto *Constructor = dyn_cast<CXXConstructorDecl>(&Method);
  return Method.isCopyAssignmentOperator() ||
         Method.isMoveAssignmentOperator() ||
         (Constructor && Constructor->isCopyOrMoveConstructor());
}

bool isStd(const Decl *D) {
  const NamespaceDecl *Outermost = nullptr;
  for (const DeclContext *Scope = D ? D->getDeclContext() : nullptr; Scope;
       Scope = Scope->getParent())
    if (const auto *Namespace = dyn_cast<NamespaceDecl>(Scope))
      Outermost = Namespace;
  return nameOf(Outermost) == "std" || nameOf(Outermost) == "__gnu_cxx";
}

static const ClassTemplateSpecializationDecl *stdTemplate(QualType T) {
  const auto *Class =
      dyn_cast_or_null<ClassTemplateSpecializationDecl>(T->getAsRecordDecl());
  return isStd(Class) ? Class : nullptr;
}

bool isStdArray(QualType T) { return nameOf(stdTemplate(T)) == "array"; }

QualType elementType(QualType T) {
  if (const auto *Array = T->getAsArrayTypeUnsafe())
    return Array->getElementType();
  static constexpr std::pair<StringRef, unsigned> Containers[] = {
      {"array", 0}, {"vector", 0},       {"deque", 0}, {"list", 0},
      {"queue", 0}, {"stack", 0},        {"set", 0},   {"unordered_set", 0},
      {"map", 1},   {"unordered_map", 1}};
  if (const auto *Class = stdTemplate(T))
    for (auto [Name, Index] : Containers)
      if (nameOf(Class) == Name)
        return Class->getTemplateArgs()[Index].getAsType();
  return {};
}

QualType innermostType(QualType T) {
  while (!elementType(T).isNull())
    T = elementType(T);
  return T;
}

std::optional<uint64_t> fixedLength(QualType T) {
  // The arguments of a constructor that is not known have no type.
  if (T.isNull())
    return std::nullopt;
  if (const auto *Array =
          dyn_cast_or_null<ConstantArrayType>(T->getAsArrayTypeUnsafe()))
    return Array->getZExtSize();
  if (isStdArray(T))
    return stdTemplate(T)->getTemplateArgs()[1].getAsIntegral().getZExtValue();
  return std::nullopt;
}

bool hasOwnDestructor(QualType T) {
  return isOrDerives(T->getAsRecordDecl(), [](const RecordDecl &R) {
    const auto *Class = dyn_cast_or_null<CXXRecordDecl>(R.getDefinition());
    return Class && Class->hasUserDeclaredDestructor() &&
           (!Class->getDestructor() ||
            Class->getDestructor()->isUserProvided());
  });
}

const CXXMethodDecl *
unseenMethod(const DeclContext *Scope,
             llvm::function_ref<bool(const CXXMethodDecl &)> Test) {
  if (const auto *Class = dyn_cast_or_null<CXXRecordDecl>(Scope))
    for (const CXXMethodDecl *Method : Class->methods())
      if (Method->isUserProvided() && !Method->isPureVirtual() &&
          !Method->isDefined() && !Method->getTemplateInstantiationPattern() &&
          Test(*Method))
        return Method;
  return nullptr;
}

} // namespace clang::tidy::d3d12
