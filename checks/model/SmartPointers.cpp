#include "checks/model/SmartPointers.h"
#include "checks/model/Types.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/ExprCXX.h"

namespace clang::tidy::d3d12 {

// clang-format off
static constexpr SmartSpelling WellKnown[] = {
    {"Microsoft::WRL::ComPtr", "<wrl/client.h>", ".Get()", ".GetAddressOf()",
     ".ReleaseAndGetAddressOf()", ".Attach", ".Detach()", ".Reset()",
     SmartOp::ResetAddress, false, true},
    {"winrt::com_ptr", "<winrt/base.h>", ".get()", "",
     ".put()", ".attach", ".detach()", " = nullptr",
     SmartOp::OwnAddress, false, false},
    {"wil::com_ptr", "<wil/com.h>", ".get()", ".addressof()",
     ".put()", ".attach", ".detach()", ".reset()",
     SmartOp::ResetAddress, false, true},
    {"CComPtr", "<atlbase.h>", ".p", "",
     "", ".Attach", ".Detach()", ".Release()",
     SmartOp::Address, true, true},
    {"_com_ptr_t", "<comip.h>", ".GetInterfacePtr()", "",
     "", ".Attach", ".Detach()", " = nullptr",
     SmartOp::ResetAddress, true, true},
};
// clang-format on

static const SmartSpelling *findSpelling(StringRef Name) {
  Name.consume_front("::");
  Name.consume_front("ATL::");
  if (Name.starts_with("wil::com_ptr"))
    Name = "wil::com_ptr";
  else if (Name == "CComQIPtr" || Name == "CComPtrBase")
    Name = "CComPtr";
  for (const SmartSpelling &Spelling : WellKnown)
    if (Spelling.Name == Name)
      return &Spelling;
  return nullptr;
}

const SmartSpelling &smartSpelling(StringRef QualifiedName) {
  const SmartSpelling *Known = findSpelling(QualifiedName);
  return Known ? *Known : WellKnown[0];
}

const SmartSpelling *wellKnownSpelling(QualType T) {
  const CXXRecordDecl *Class = T->getAsCXXRecordDecl();
  if (!nameOf(Class).contains_insensitive("ptr"))
    return nullptr;
  std::string Name = Class->getName().str();
  for (const DeclContext *Scope = Class->getParent(); Scope;
       Scope = Scope->getParent())
    if (const auto *Space = dyn_cast<NamespaceDecl>(Scope);
        Space && !Space->isInline())
      Name = (Space->getName() + "::" + Name).str();
  return findSpelling(Name);
}

const RecordDecl *smartPointee(QualType T) {
  const CXXRecordDecl *Class = T.isNull() ? nullptr : T->getAsCXXRecordDecl();
  // As the element of a container, it may never have been instantiated.
  if (const auto *Named =
          dyn_cast_or_null<ClassTemplateSpecializationDecl>(Class);
      Named && !Class->hasDefinition() && wellKnownSpelling(T) &&
      nameOf(Class) != "_com_ptr_t" &&
      Named->getTemplateArgs()[0].getKind() == TemplateArgument::Type)
    return Named->getTemplateArgs()[0].getAsType()->getAsRecordDecl();
  if (!Class || !Class->hasDefinition() || Class->hasTrivialDestructor() ||
      Class->isPolymorphic())
    return nullptr;
  // To ask a class for its fields would load all its members, so this is first.
  const bool IsWellKnown = bool(wellKnownSpelling(T));
  const DeclarationName Arrow =
      Class->getASTContext().DeclarationNames.getCXXOperatorName(OO_Arrow);
  if (!IsWellKnown && !isOrDerives(Class, [&](const RecordDecl &R) {
        return !R.lookup(Arrow).empty();
      }))
    return nullptr;
  const FieldDecl *Only = nullptr;
  const bool HasSeveral = isOrDerives(Class, [&](const RecordDecl &R) {
    return llvm::any_of(R.fields(), [&](const FieldDecl *Field) {
      return std::exchange(Only, Field) != nullptr;
    });
  });
  if (HasSeveral || !Only || !Only->getType()->isPointerType())
    return nullptr;
  // MinGW's ComPtr, like the others, may hold an interface that is incomplete.
  return IsWellKnown ? Only->getType()->getPointeeType()->getAsRecordDecl()
                     : pointedInterface(Only->getType());
}

using StmtTest = llvm::function_ref<bool(const Stmt &)>;

/// Whether \p Holds is true of anything in \p S, or in its callees.
static bool reaches(const Stmt *S, StmtTest Holds, unsigned Depth);

static bool reaches(const FunctionDecl *Function, StmtTest Holds,
                    unsigned Depth = 4) {
  const FunctionDecl *Definition = nullptr;
  if (!Depth || !Function || !Function->hasBody(Definition))
    return false;
  if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(Definition))
    for (const CXXCtorInitializer *Init : Constructor->inits())
      if (reaches(Init->getInit(), Holds, Depth - 1))
        return true;
  return reaches(Definition->getBody(), Holds, Depth - 1);
}

static const FunctionDecl *calleeOf(const Stmt &S) {
  if (const auto *Construct = dyn_cast<CXXConstructExpr>(&S))
    return Construct->getConstructor();
  return isa<CallExpr>(S) ? cast<CallExpr>(S).getDirectCallee() : nullptr;
}

static bool reaches(const Stmt *S, StmtTest Holds, unsigned Depth) {
  return S && (Holds(*S) || reaches(calleeOf(*S), Holds, Depth) ||
               llvm::any_of(S->children(), [&](const Stmt *Child) {
                 return reaches(Child, Holds, Depth);
               }));
}

static bool calls(const FunctionDecl *Function, StringRef Name) {
  return reaches(Function,
                 [&](const Stmt &S) { return nameOf(calleeOf(S)) == Name; });
}

/// Whether \p S may undo an AddRef, or turn it off: it is a flag, a copy of a
/// smart pointer, or the release of an argument.
static bool mayOffsetAddRef(const Stmt &S) {
  const auto *Method = dyn_cast_or_null<CXXMethodDecl>(calleeOf(S));
  if (const auto *Call = dyn_cast<CXXMemberCallExpr>(&S);
      Call && nameOf(Method) == "Release")
    return isa_and_nonnull<ParmVarDecl>(Call->getImplicitObjectArgument()
                                            ->IgnoreParenCasts()
                                            ->getReferencedDeclOfCallee());
  if (isa<DeclRefExpr, SubstNonTypeTemplateParmExpr>(S))
    return cast<Expr>(S).getType()->isBooleanType() ||
           cast<Expr>(S).getType()->isEnumeralType();
  return Method && isForCopying(*Method) && calls(Method, "AddRef");
}

/// Such a method of the object may keep a second count.
static bool isOtherThanRelease(const Stmt &S) {
  const auto *Method = dyn_cast_or_null<CXXMethodDecl>(calleeOf(S));
  return Method && Method->isImplicitObjectMemberFunction() &&
         nameOf(Method) != "Release" &&
         isInterfacePointer(Method->getThisType());
}

static SmartOp byName(StringRef Name) {
  static constexpr std::pair<StringRef, SmartOp> Members[] = {
      {"get", SmartOp::Get},
      {"GetInterfacePtr", SmartOp::Get},
      {"GetAddressOf", SmartOp::Address},
      {"addressof", SmartOp::Address},
      {"ReleaseAndGetAddressOf", SmartOp::ResetAddress},
      {"put", SmartOp::ResetAddress},
      {"put_void", SmartOp::ResetAddress},
      {"put_unknown", SmartOp::ResetAddress},
      {"attach", SmartOp::Adopt},
      {"detach", SmartOp::Detach},
      {"reset", SmartOp::Reset},
      {"Release", SmartOp::Reset},
      {"swap", SmartOp::Swap},
      {"copy_from", SmartOp::Share},
      {"CopyTo", SmartOp::CopyTo},
      {"copy_to", SmartOp::CopyTo},
      {"As", SmartOp::Query},
      {"try_as", SmartOp::Query},
      {"AsIID", SmartOp::Query},
      {"QueryInterface", SmartOp::Query},
      {"query", SmartOp::Query},
      {"try_query", SmartOp::Query},
      {"query_to", SmartOp::Query}};
  for (auto [Member, Op] : Members)
    if (Name.equals_insensitive(Member))
      return Op;
  return SmartOp::Unknown;
}

static bool takesAddressOfField(const Stmt &S) {
  const auto *Unary = dyn_cast<UnaryOperator>(&S);
  return Unary && Unary->getOpcode() == UO_AddrOf &&
         isa<MemberExpr>(Unary->getSubExpr()->IgnoreParens());
}

/// What \p S writes to a field, if anything.
static const Expr *writtenToField(const Stmt &S) {
  if (const auto *Assign = dyn_cast<BinaryOperator>(&S))
    return Assign->isAssignmentOp() &&
                   isa<MemberExpr>(Assign->getLHS()->IgnoreParens())
               ? Assign->getRHS()
               : nullptr;
  const auto *Call = dyn_cast<CallExpr>(&S);
  return Call && Call->getNumArgs() == 2 &&
                 isOneOf(nameOf(calleeOf(S)), {"exchange", "swap"})
             ? Call->getArg(1)
             : nullptr;
}

/// Whether \p S does more with the object than to release it or to forget it.
static bool doesMore(const Stmt &S) {
  if (const Expr *New = writtenToField(S))
    return !isa<CXXNullPtrLiteralExpr, GNUNullExpr, IntegerLiteral>(
        New->IgnoreImplicit()->IgnoreParenCasts());
  const FunctionDecl *Callee = calleeOf(S);
  return isOtherThanRelease(S) ||
         (Callee && !Callee->hasBody() && !isStd(Callee) &&
          llvm::any_of(Callee->parameters(), [](const ParmVarDecl *Each) {
            return isInterfacePointer(Each->getType()) ||
                   isInterfacePointer(Each->getType()->getPointeeType());
          }));
}

/// For a method whose name says nothing.
static SmartOp byBody(const CXXMethodDecl &Method,
                      const RecordDecl *Interface) {
  if (!Method.param_empty() || !Method.hasBody() || Method.isStatic() ||
      isa<CXXDestructorDecl>(Method) || reaches(&Method, doesMore))
    return SmartOp::Unknown;
  const QualType Result = Method.getReturnType();
  const bool Releases = calls(&Method, "Release"),
             Empties = reaches(&Method, writtenToField);
  if (declaresSameEntity(pointedInterface(Result), Interface) && !Releases)
    return Empties ? SmartOp::Detach : SmartOp::Get;
  if (Releases != Empties)
    return SmartOp::Unknown;
  if (Result->isVoidType())
    return Releases ? SmartOp::Reset : SmartOp::Unknown;
  return Result->isPointerType() && Result->getPointeeType()->isPointerType() &&
                 reaches(&Method, takesAddressOfField)
             ? SmartOp::Address
             : SmartOp::Unknown;
}

SmartOp smartOp(QualType Class, const CXXMethodDecl &Method) {
  const SmartSpelling *Known = wellKnownSpelling(Class);
  const QualType Result = Method.getReturnType();
  const bool TakesRaw =
      Method.getNumParams() > 0 &&
      isInterfacePointer(
          Method.getParamDecl(0)->getType().getNonReferenceType());
  const bool Assigns = isa<CXXConstructorDecl>(Method) ||
                       Method.getOverloadedOperator() == OO_Equal;
  if (isa<CXXConversionDecl>(Method))
    return isInterfacePointer(Result) ? SmartOp::Get : SmartOp::Test;
  if (Method.getOverloadedOperator() == OO_Arrow)
    return SmartOp::Get;
  // C++/WinRT makes a smart pointer from a raw one only with a tag, and adopts.
  if (Assigns && Known && !Known->SharesFromRaw && Method.getNumParams() == 2)
    return SmartOp::Adopt;
  if (Assigns && !TakesRaw)
    return SmartOp::Share;

  SmartOp Op = Assigns ? SmartOp::Share : byName(nameOf(&Method));
  if (Method.getOverloadedOperator() == OO_Amp)
    Op = Known ? Known->Ampersand : SmartOp::Address;
  if (Known)
    return Op;

  // A project's own class says in its bodies what it means by each name.
  if (Op == SmartOp::Unknown)
    Op = byBody(Method, smartPointee(Class));
  if (Op == SmartOp::Reset && isInterfacePointer(Result))
    return SmartOp::Detach;
  if (TakesRaw && (Assigns || Op == SmartOp::Reset || Op == SmartOp::Adopt)) {
    if (!Method.hasBody() || Method.getNumParams() > 1)
      return SmartOp::Unknown;
    if (calls(&Method, "AddRef"))
      return reaches(&Method, mayOffsetAddRef) ? SmartOp::Unknown
                                               : SmartOp::Share;
    return reaches(&Method, isOtherThanRelease) ? SmartOp::Unknown
                                                : SmartOp::Adopt;
  }
  if (Op == SmartOp::Address || Op == SmartOp::ResetAddress)
    return !Method.hasBody()           ? SmartOp::Unknown
           : calls(&Method, "Release") ? SmartOp::ResetAddress
                                       : SmartOp::Address;
  return Op;
}

bool isUniqueReference(QualType T) {
  const auto *Class =
      dyn_cast_or_null<ClassTemplateSpecializationDecl>(T->getAsRecordDecl());
  if (nameOf(Class) != "unique_ptr" || !isStd(Class))
    return false;
  ASTContext &Context = Class->getASTContext();
  const TemplateArgumentList &Arguments = Class->getTemplateArgs();
  const CXXRecordDecl *Deleter = Arguments[1].getAsType()->getAsCXXRecordDecl();
  if (!isInterfacePointer(Context.getPointerType(Arguments[0].getAsType())) ||
      !Deleter || !Deleter->hasDefinition())
    return false;
  const NamedDecl *Operator =
      Deleter->lookup(Context.DeclarationNames.getCXXOperatorName(OO_Call))
          .find_first<NamedDecl>();
  return Operator && reaches(Operator->getAsFunction(), [](const Stmt &S) {
           const auto *Member = dyn_cast<CXXDependentScopeMemberExpr>(&S);
           return Member ? Member->getMember().getAsString() == "Release"
                         : nameOf(calleeOf(S)) == "Release";
         });
}

static bool isQuietArgument(const TemplateArgument &Argument) {
  if (Argument.getKind() == TemplateArgument::Pack)
    return llvm::all_of(Argument.pack_elements(), isQuietArgument);
  if (Argument.getKind() != TemplateArgument::Type)
    return true;
  // An allocator of the user's runs as the container goes.
  const RecordDecl *Record = Argument.getAsType()->getAsRecordDecl();
  if (Record && Record->getDefinition() &&
      !Record->getDefinition()
           ->lookup(&Record->getASTContext().Idents.get("deallocate"))
           .empty())
    return isStd(Record);
  return nameOf(Record) == "allocator" ||
         isQuietToDestroy(Argument.getAsType());
}

bool isQuietToDestroy(QualType T) {
  const QualType Plain = withoutBounds(T);
  const CXXRecordDecl *Class = Plain->getAsCXXRecordDecl();
  if (!Class || (Class->hasDefinition() && Class->hasTrivialDestructor()) ||
      isSmartPointer(Plain))
    return true;
  if (const auto *Template = dyn_cast<ClassTemplateSpecializationDecl>(Class);
      Template && isStd(Class)) {
    const StringRef Name = nameOf(Class);
    const QualType Element = elementType(Plain);
    // An element of the user's own class may hold this container again.
    if (!Element.isNull() && Element->isRecordType() &&
        !isStd(Element->getAsRecordDecl()) && !isSmartPointer(Element))
      return !Element->isIncompleteType() && !Element.isDestructedType();
    return (Name == "basic_string" || Name == "optional" || Name == "pair" ||
            !Element.isNull()) &&
           llvm::all_of(Template->getTemplateArgs().asArray(), isQuietArgument);
  }
  return Class->hasDefinition() && !hasOwnDestructor(Plain) &&
         !isOrDerives(Class, [](const RecordDecl &R) {
           return llvm::any_of(R.fields(), [](const FieldDecl *Field) {
             return !isQuietToDestroy(Field->getType());
           });
         });
}

} // namespace clang::tidy::d3d12
