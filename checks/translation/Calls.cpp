// Calls: of the user's functions, of the SDK's, and of other libraries'.

#include "checks/model/Api.h"
#include "checks/model/Hints.h"
#include "checks/model/Taught.h"
#include "checks/source/Constants.h"
#include "checks/source/Search.h"
#include "checks/translation/ApiTable.h"
#include "checks/translation/Translator.h"
#include "llvm/ADT/Sequence.h"

namespace clang::tidy::d3d12::vm {

Trait traitsOfCall(const FunctionDecl &Callee, Shapes &Types) {
  Trait All = Trait::None;
  const auto *Method = dyn_cast<CXXMethodDecl>(&Callee);
  const bool HasObject = Method && Method->isImplicitObjectMemberFunction();
  if (HasObject && Types.reachesQueue(typeOf(*Method->getParent())))
    All |= Trait::Reaches;
  for (const ParmVarDecl *Each : Callee.parameters()) {
    if (Types.reachesQueue(Each->getType()) ||
        (Each->getType()->isVoidPointerType() &&
         !Each->getType()->getPointeeType().isConstQualified()))
      All |= Trait::Reaches;
    if (isText(Each->getType()))
      All |= Trait::Text;
    if (Types.matters(Each->getType()))
      All |= Trait::Holds;
    if (Types.mayPoint(Each->getType()))
      All |= Trait::Pointer;
  }
  if (HasObject && Types.matters(typeOf(*Method->getParent())))
    All |= Trait::Pointer;
  if (isa<CXXConstructorDecl>(Callee) ||
      suggests(nameOf(&Callee), Hint::Takes) ||
      suggests(nameOf(&Callee), Hint::Keeps))
    All |= Trait::Takes;
  // One that takes nothing and gives nothing can only act on globals.
  if (suggests(nameOf(&Callee), Hint::Waits) ||
      (!HasObject && Callee.param_empty() &&
       Callee.getReturnType()->isVoidType()))
    All |= Trait::Hinted;
  return All;
}

Instruction possibleCall(const FunctionDecl &Callee, bool InLoop,
                         Catalogue &Names) {
  Instruction New{Op::Call};
  New.Label = Names.keyOf(Callee);
  New.Traits = traitsOfCall(Callee, Names.Types) | Trait::Borrows |
               (InLoop ? Trait::InLoop : Trait::None);
  if (const auto *Method = dyn_cast<CXXMethodDecl>(&Callee);
      Method && Method->isVirtual()) {
    New.Traits |= Trait::Virtual;
    New.Number = int64_t(Catalogue::selectorOf(*Method));
    New.Class = Names.classKey(typeOf(*Method->getParent()));
  }
  return New;
}

/// A callback may do anything, unless all that it is given is a message.
static Trait traitsOfIndirect(const Invocation &C, Shapes &Types) {
  bool HasText = false;
  for (const Operand &Each : C.Arguments) {
    if (Types.mayPoint(Each.Type) || Types.reachesQueue(Each.Type))
      return Trait::Indirect | Trait::Pointer | Trait::Takes;
    HasText |= isText(Each.Type);
  }
  return HasText ? Trait::Text : Trait::Indirect;
}

static bool returnsStatus(QualType T) {
  return !T.isNull() && T->isIntegerType() && T->getAs<TypedefType>() &&
         isHResult(T.getUnqualifiedType());
}

/// The `->` of ATL's smart pointers, and of WRL's in a debug build, gives a
/// class that is derived from the interface only in order to hide its AddRef.
static QualType unmasked(QualType T) {
  const CXXRecordDecl *Class = T->getAsCXXRecordDecl();
  return isOneOf(nameOf(Class),
                 {"_NoAddRefReleaseOnCComPtr", "RemoveIUnknownBase"}) &&
                 isa<ClassTemplateSpecializationDecl>(Class)
             ? typeArguments(T).front()
             : T;
}

Invocation Translator::describe(const CallExpr &E) {
  Invocation C{E.getDirectCallee()};
  const Expr *Callee = E.getCallee()->IgnoreParenImpCasts();
  const auto *Member = dyn_cast<MemberExpr>(Callee);
  const auto *Method = dyn_cast_or_null<CXXMethodDecl>(C.Callee);
  C.Name = Member ? nameOf(Member->getMemberDecl()) : nameOf(C.Callee);
  C.Result = E.getType();
  C.IsDiscarded = Discarded == &E;
  ArrayRef<const Expr *> Arguments(E.getArgs(), E.getNumArgs());
  const bool ThroughVtable =
      !C.Callee && Member && !Arguments.empty() &&
      nameOf(dyn_cast<RecordDecl>(Member->getMemberDecl()->getDeclContext()))
          .ends_with("Vtbl");
  const Expr *Object = nullptr;
  if (const auto *Call = dyn_cast<CXXMemberCallExpr>(&E)) {
    Object = Call->getImplicitObjectArgument();
  } else if (ThroughVtable || (isa<CXXOperatorCallExpr>(E) && Method &&
                               !Method->isExplicitObjectMemberFunction())) {
    Object = Arguments.front();
    Arguments = Arguments.drop_front();
  } else if (!C.Callee) {
    C.Pointer = value(E.getCallee());
  }

  QualType Signature =
      C.Callee ? C.Callee->getType() : E.getCallee()->getType();
  if (Signature->isPointerType())
    Signature = Signature->getPointeeType();
  if (const auto *Prototype = Signature->getAs<FunctionProtoType>())
    llvm::append_range(C.Parameters,
                       Prototype->getParamTypes().drop_front(ThroughVtable));
  if (Object && (!Method || Method->isInstance())) {
    // The class that the source names says more than the base that is called.
    QualType Type = Object->IgnoreParenImpCasts()->getType();
    if (Type->isArrayType() ||
        !Type->isPointerType() != !Object->getType()->isPointerType())
      Type = Object->getType();
    C.Object = operand(Object);
    if (Type->isPointerType()) {
      C.Object = {C.Object->Value, unmasked(Type->getPointeeType()), true};
    } else {
      C.Object->Type = Type;
    }
  }
  for (const Expr *Each : Arguments)
    C.Arguments.push_back(Each->getType()->isBooleanType() ? decision(Each)
                                                           : operand(Each));
  if (!Arguments.empty()) {
    C.Addressed = Arguments.front()->IgnoreParenCasts()->getType();
    if (Arguments.size() > 1)
      C.Copied = Arguments[1]->IgnoreParenCasts()->getType();
    C.EndsInOwnInterface =
        C.Name == "QueryInterface" &&
        anyWithin(Arguments.back(), [&](const Stmt &S) {
          const RecordDecl *Own =
              isa<Expr>(S) ? pointedInterface(cast<Expr>(S).getType())
                           : nullptr;
          return Own && nameOf(Own) != "IUnknown" && !Types.isSdkInterface(Own);
        });
    C.EndsInSmart =
        Arguments.back()->getType()->isPointerType() &&
        anyWithin(Arguments.back(), [&](const Stmt &S) {
          return isa<Expr>(S) && Types.isSmart(cast<Expr>(S).getType());
        });
  }
  // MSVC lets a static method hide a virtual one, which Clang has it override.
  C.IsVirtual = C.Object && Method && Method->isVirtual() &&
                !(Member && Member->hasQualifier()) &&
                !isa<CXXDestructorDecl>(Method);
  Code.Here = E.getExprLoc();
  return C;
}

Register Translator::adapt(const Operand &From, QualType Parameter) {
  if (Parameter.isNull())
    return From.Value;
  const QualType Wanted = Parameter.getNonReferenceType();
  if (!Parameter->isReferenceType() && Types.isScalar(Wanted))
    return scalar(From);
  // A library that forwards an argument may have to convert it.
  if (From.IsAddress && Types.of(From.Type) == Types.of(Wanted) &&
      (Parameter->isReferenceType() || From.IsMoved))
    return From.Value;
  const Register Converted = Code.temporary();
  construct(Wanted.getUnqualifiedType(), Converted, From);
  return Converted;
}

Argument Translator::passed(const Operand &What, QualType Parameter) {
  const QualType Type = Parameter.isNull() ? What.Type : Parameter;
  const QualType Inner = Type->getPointeeType();
  const bool MayWrite =
      Inner.isNull()
          ? !Types.isScalar(Type) ? !isApiStruct(Type) : isIterator(Type)
          : !Inner.isConstQualified() && !isInterfacePointer(Type);
  return {What.Value, MayWrite ? Argument::Writes : Argument::Reads, NoRegister,
          isInterfacePointer(Parameter) ||
              (!Parameter.isNull() && isHandle(Parameter)),
          !MayWrite && !Parameter.isNull() && isInterfacePointer(Inner)};
}

/// Whether the parameter at \p Index takes the address of an interface pointer,
/// in order to fill it.
static bool isOutput(const Invocation &C, size_t Index) {
  if (Index >= C.Parameters.size() || !C.Parameters[Index]->isPointerType())
    return false;
  const QualType Inner = C.Parameters[Index]->getPointeeType();
  return !Inner.isConstQualified() &&
         (isInterfacePointer(Inner) || (Inner->isVoidPointerType() && Index &&
                                        isGuid(C.Parameters[Index - 1])));
}

static bool hasOutput(const Invocation &C) {
  return llvm::any_of(llvm::seq(C.Arguments.size()),
                      [&](size_t Index) { return isOutput(C, Index); });
}

/// Of two blobs, the second is for messages.
static Argument::AccessKind outputKind(const Invocation &C, size_t Index) {
  const bool IsBlob =
      nameOf(pointedInterface(C.Parameters[Index]->getPointeeType()))
          .ends_with("Blob");
  if (!IsBlob || !Index || !isOutput(C, Index - 1))
    return Argument::Fills;
  return serializesRootSignature(C.Parameters) ? Argument::Complains
                                               : Argument::Explains;
}

/// The first argument of a method, or none.
static std::vector<Argument> objectOf(const Invocation &C) {
  if (!C.Object)
    return {};
  const auto *Method = dyn_cast_or_null<CXXMethodDecl>(C.Callee);
  return {{C.Object->Value,
           Method && Method->isConst() ? Argument::Reads : Argument::Writes}};
}

Register Translator::userCall(const Invocation &C) {
  std::vector<Argument> Arguments = objectOf(C);
  const auto *Method = dyn_cast_or_null<CXXMethodDecl>(C.Callee);
  for (const auto &[Index, Each] : llvm::enumerate(C.Arguments)) {
    const QualType Parameter =
        Index < C.Parameters.size() ? C.Parameters[Index] : QualType();
    Arguments.push_back(passed({adapt(Each, Parameter), Each.Type}, Parameter));
    // A name that says so is needed, since it may as well take one pointer for
    // another.
    if (isOutput(C, Index) && returnsStatus(C.Result) && C.Callee &&
        suggests(C.Name, Hint::Gives) &&
        !taughtAbout(*C.Callee, Opts).changesOwnership())
      Arguments.back().Access = outputKind(C, Index);
  }
  // What `va_arg` gives is not followed. After a format, it is only printed.
  if (const ArrayRef<Operand> Rest =
          ArrayRef(C.Arguments)
              .drop_front(std::min(C.Parameters.size(), C.Arguments.size()));
      C.Callee && !Rest.empty() && llvm::none_of(C.Parameters, isText))
    libraryCall({nullptr, "", std::nullopt, SmallVector<Operand, 4>(Rest)});
  const Name Key = C.Callee ? Names.keyOf(*C.Callee) : 0;
  const Name Class = C.IsVirtual ? Names.classKey(C.Object->Type) : 0;
  Instruction &New = Code.define(Op::Call, C.Code, C.Into);
  New.Label = Key;
  New.Arguments = std::move(Arguments);
  New.Traits =
      C.Callee ? traitsOfCall(*C.Callee, Types) : traitsOfIndirect(C, Types);
  if (C.Code)
    New.Traits |= Trait::Pointer | Trait::Takes;
  if (hasOutput(C) && !C.EndsInSmart)
    New.Traits |= Trait::Keeps;
  if (C.Callee && (!Opts.AssumeBorrowedArguments ||
                   taughtAbout(*C.Callee, Opts).changesOwnership()))
    New.Traits |= Trait::Takes;
  if (C.IsVirtual) {
    New.Traits |= Trait::Virtual;
    New.Number = int64_t(Catalogue::selectorOf(*Method));
    New.Class = Class;
  }
  if (Loops)
    New.Traits |= Trait::InLoop;
  if (returnsStatus(C.Result))
    New.Traits |= Trait::Status | (C.IsDiscarded ? Trait::None : Trait::Used);
  return New.Dest;
}

/// Marks the subscript from which \p Used has just been read, if any.
static void markOnlyUsed(std::vector<Instruction> &Code, Register Used) {
  bool IsRead = false;
  for (Instruction &I : llvm::reverse(Code)) {
    if (I.Dest != Used)
      continue;
    if (I.Kind == Op::Advance && IsRead)
      I.Traits |= Trait::Borrows;
    if (I.Kind != (IsRead ? Op::Field : Op::Load))
      return;
    IsRead = true;
    Used = I.A;
  }
}

/// Any method of the SDK but IUnknown's only uses its object and its arguments.
static void markUses(std::vector<Instruction> &Code, ApiStep Step,
                     Register Object, ArrayRef<Argument> Arguments) {
  if (!Object || (Step >= ApiStep::AddRef && Step <= ApiStep::Query))
    return;
  markOnlyUsed(Code, Object);
  for (const Argument &Each : Arguments)
    if (Each.IsObject)
      markOnlyUsed(Code, Each.Value);
}

/// Whether a copy goes to all of its target, or to an offset that is spelled
/// out.
static bool hasFixedTarget(ArrayRef<Instruction> Code,
                           const Instruction &Copy) {
  const size_t Target = Copy.Number;
  if (Target + 1 >= Copy.Arguments.size() || !Copy.Arguments[Target].IsObject)
    return false;
  const Argument &Next = Copy.Arguments[Target + 1];
  return Next.IsObject || llvm::any_of(Code, [&](const Instruction &I) {
           return I.Kind == Op::Constant && I.Dest == Next.Value;
         });
}

/// Whether the argument at \p Index is the array of a context's getter, and so
/// follows its length.
static bool fillsSlots(const Invocation &C, size_t Index) {
  return C.Object && Index && C.Result->isVoidType() && isOutput(C, Index) &&
         C.Parameters[Index - 1]->isUnsignedIntegerType();
}

Register Translator::apiCall(const Invocation &C, const ApiEntry *Entry) {
  const bool Fills = hasOutput(C);
  const ApiStep Step = Entry                ? Entry->Step
                       : C.Object && !Fills ? ApiStep::Inspect
                                            : ApiStep::Other;
  std::vector<Argument> Arguments;
  for (const auto &[Index, Each] : llvm::enumerate(C.Arguments)) {
    Argument &New = Arguments.emplace_back(passed(
        Each, Index < C.Parameters.size() ? C.Parameters[Index] : QualType()));
    if (isOutput(C, Index))
      New.Access = Step == ApiStep::Query && C.EndsInOwnInterface
                       ? Argument::Writes
                       : outputKind(C, Index);
    if (fillsSlots(C, Index) ||
        (Step == ApiStep::Record && Index && int(Index) == Entry->Subject + 1))
      New.Length = C.Arguments[Index - 1].Value;
  }
  Register Object = C.Object ? C.Object->Value : NoRegister;
  if (Step == ApiStep::Record && !Object && !Arguments.empty()) {
    Object = Arguments.front().Value;
    Arguments.erase(Arguments.begin());
  }
  markUses(Out.Code, Step, Object, Arguments);
  const Name Class = C.Object ? Names.classKey(C.Object->Type) : 0;
  Instruction &New = Code.define(Op::Api, Object, C.Into);
  New.Detail = uint8_t(Step);
  New.Arguments = std::move(Arguments);
  New.Class = Class;
  New.Label = Names.spell(C.Name);
  New.Number = Entry ? Entry->Subject : -1;
  New.Index = C.Pointer;
  if (Fills || (Step == ApiStep::Clear && Types.matters(C.Addressed)))
    New.Traits |= Trait::Pointer;
  if (Fills && !C.EndsInSmart)
    New.Traits |= Trait::Keeps;
  if (!C.IsDiscarded)
    New.Traits |= Trait::Used;
  if ((!C.Object && !Entry && C.Callee && suggests(C.Name, Hint::Takes)) ||
      C.Name == "SetPrivateData")
    New.Traits |= Trait::Takes;
  if (returnsStatus(C.Result))
    New.Traits |= Trait::Status;
  if (Fills && (makesNewObject(C.Name) || Step == ApiStep::Enumerate) &&
      (C.Object || C.Name.starts_with("D3D")))
    New.Traits |= Trait::New;
  if (Entry && Entry->IsVital)
    New.Traits |= Trait::Vital;
  if (Step == ApiStep::RecordCopy && hasFixedTarget(Out.Code, New))
    New.Traits |= Trait::Stable;
  return New.Dest;
}

Register Translator::libraryCall(const Invocation &C) {
  std::vector<Argument> Arguments = objectOf(C);
  const auto *Method = dyn_cast_or_null<CXXMethodDecl>(C.Callee);
  Trait Traits = Trait::None;
  for (const auto &[Index, Each] : llvm::enumerate(C.Arguments)) {
    const QualType Parameter = C.Callee && Index < C.Callee->getNumParams()
                                   ? C.Callee->getParamDecl(Index)->getType()
                                   : QualType();
    Arguments.push_back(passed(Each, Parameter));
    if (C.Object && Types.matters(Each.Type))
      Traits |= Trait::Holds;
    Traits |= pointerTrait(Each.Type);
    if (isText(Each.Type) && C.Callee &&
        (C.Callee->isExternC() || C.Callee->isVariadic()))
      Traits |= Trait::Text;
    // A library may call a lambda at once, or keep it.
    if (const auto *Class = Each.Type->getAsCXXRecordDecl();
        Class && Class->isLambda()) {
      Arguments.back().Access = Argument::Writes;
      const Name Key = Names.keyOf(*Class->getLambdaCallOperator());
      Code.emit(Op::Mention).Label = Key;
    }
  }
  const StringRef Class = Method ? nameOf(Method->getParent()) : "";
  const bool Blocks =
      C.Callee &&
      (isStd(C.Callee)
           ? C.Name.starts_with("wait") || C.Name == "join" ||
                 C.Name == "acquire" || Class.contains("future") ||
                 C.Name == "invoke" || Class.contains_insensitive("bind")
           : suggests(C.Name, Hint::Waits) &&
                 (Method ||
                  hasAny(traitsOfCall(*C.Callee, Types), Trait::Reaches)));
  if (Blocks)
    Code.emit(Op::Api).Detail = uint8_t(ApiStep::WaitForAll);
  if (returnsStatus(C.Result))
    Traits |= Trait::Status;
  if (C.Object)
    Traits |= pointerTrait(C.Object->Type);
  if (!C.IsDiscarded)
    Traits |= Trait::Used;
  // By COM's conventions, a function only uses what it is given.
  if (!C.Callee || Method || isStd(C.Callee) ||
      taughtAbout(*C.Callee, Opts).changesOwnership() ||
      suggests(C.Name, Hint::Takes) || C.Name == "DuplicateHandle")
    Traits |= Trait::Takes;
  Instruction &New = Code.define(Op::Api, NoRegister, C.Into);
  New.Arguments = std::move(Arguments);
  New.Label = Names.spell(C.Name);
  New.Traits = Traits;
  return New.Dest;
}

/// Of the DirectX Tool Kit, or of AMD's D3D12 Memory Allocator.
static const ApiEntry *findLibraryMethod(const CXXMethodDecl &Method) {
  return isInNamespace(Method, "DirectX") || isInNamespace(Method, "D3D12MA")
             ? findApi(nameOf(Method.getParent()), nameOf(&Method))
             : nullptr;
}

Register Translator::call(const CallExpr &E, Register Into) {
  const FunctionDecl *Callee = E.getDirectCallee();
  const StringRef Name = nameOf(Callee);
  if (Name.contains("uuidof") || isa<CXXPseudoDestructorExpr>(E.getCallee()))
    return Code.unknown();
  if (Callee && Callee->isConstexpr() && E.isPRValue() &&
      E.getType()->isIntegralOrEnumerationType() && E.isEvaluatable(Context))
    return folded(E);
  if (apiRole(Name, /*IsMethod=*/false) == ApiRole::WrapsError &&
      E.getNumArgs())
    if (const int64_t Error = constantOf(E.getArg(0), Context).value_or(0);
        Error > 0)
      return Code.constant(wrappedError(Error));

  Invocation C = describe(E);
  C.Into = Into;
  // One of the user's may throw.
  if (const bool Asserts = apiRole(Name, /*IsMethod=*/false) == ApiRole::Aborts;
      Asserts ||
      (Callee && Callee->isNoReturn() && !Names.isFollowed(*Callee))) {
    Code.emit(Op::Stop).Traits = Asserts ? Trait::Hinted : Trait::None;
    return Code.unknown();
  }
  if (Callee && taughtAbout(*Callee, Opts).WaitsForGpu)
    Code.emit(Op::Api).Detail = uint8_t(ApiStep::WaitForAll);
  if (const std::optional<Register> Result = modelledCall(C))
    return *Result;

  const auto *Method = dyn_cast_or_null<CXXMethodDecl>(Callee);
  const RecordDecl *Interface =
      C.Object ? pointedInterface(Context.getPointerType(C.Object->Type))
               : nullptr;
  if (Interface && (Types.isSdkInterface(Interface) ||
                    isOneOf(C.Name, {"AddRef", "Release", "QueryInterface"})))
    return apiCall(C, findApi(nameOf(Interface), C.Name));
  if (const ApiEntry *Entry = Method ? findLibraryMethod(*Method) : nullptr)
    return apiCall(
        Interface ? C : Invocation{Callee, C.Name, std::nullopt, C.Arguments},
        Entry);
  if (const ApiEntry *Entry =
          Callee && !Method && !isStd(Callee) ? findApi("", Name) : nullptr;
      Entry && (Types.isLibrary(*Callee) || Callee->isExternC() ||
                Entry->Step <= ApiStep::Record))
    return apiCall(C, Entry);
  if (Callee && Names.isFollowed(*Callee) && !Callee->getBuiltinID() &&
      !(Callee->isExternC() && Name.starts_with("D3D") &&
        !Name.contains('_'))) {
    const Register Result = userCall(C);
    if (Callee->isNoReturn())
      Code.emit(Op::Stop);
    return Result;
  }
  if (!Method && hasOutput(C) && returnsStatus(C.Result))
    return apiCall(C, nullptr);
  // What a pointer or a std::function calls may be anything.
  if (!Callee || (Method && Method->getOverloadedOperator() == OO_Call &&
                  nameOf(Method->getParent()).contains_insensitive("func"))) {
    if (C.Object && Types.of(C.Object->Type) == Shape::Function)
      C.Code = Code.load(Code.field(C.Object->Value, "@code"));
    C.Callee = nullptr;
    C.IsVirtual = false;
    return userCall(C);
  }
  return libraryCall(C);
}

} // namespace clang::tidy::d3d12::vm
