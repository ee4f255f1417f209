// Uses of the pointer's address: as an input array, an output, or both.

#include "checks/model/Types.h"
#include "checks/rewrite/Outputs.h"
#include "checks/rewrite/Rewriter.h"
#include "checks/source/Search.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Preprocessor.h"

namespace clang::tidy::d3d12 {

void Rewriter::replaceAddress(const Use &U, const UnaryOperator &AddressOf,
                              StringRef Member) {
  const std::optional<Span> Whole = spanOf(&AddressOf, Source);
  const std::optional<Span> Inner = spanOf(U.E, Source);
  const bool Keeps = Member == Spelling.Address;
  if (!Inner)
    return refuse(Reason::InMacro, U.E);
  if (!Whole || !Whole->text().starts_with("&")) {
    if (!Keeps)
      return refuse(Reason::InMacro, U.E);
    return decide(U.E, Need::RawView);
  }
  if (Member.empty() && Spelling.Ampersand == SmartOp::Address)
    return decide(U.E, Need::Exact, {Inner->append(Spelling.Get)});
  if (Member.empty())
    return refuse(Reason::NoSpelling, U.E);
  decide(U.E, Need::Exact, {Whole->replace(Inner->text() + Member)});
}

/// Whether another function of its name takes as many arguments, and so may fit
/// what a smart pointer gives for its address.
static bool hasRival(const FunctionDecl &Callee) {
  return llvm::any_of(
      Callee.getDeclContext()->getRedeclContext()->lookup(Callee.getDeclName()),
      [&](const NamedDecl *D) {
        const FunctionDecl *Other = D->getUnderlyingDecl()->getAsFunction();
        return Other && !declaresSameEntity(Other, &Callee) &&
               Other->getMinRequiredArguments() <= Callee.getNumParams() &&
               Other->getNumParams() >= Callee.getMinRequiredArguments();
      });
}

/// The interface that \p E is the `__uuidof` of, which may be a macro.
static const RecordDecl *interfaceNamedBy(const Expr &E) {
  QualType Type;
  const Expr *Inner = E.IgnoreParenImpCasts();
  const auto *Call = dyn_cast<CallExpr>(Inner);
  if (const auto *Operator = dyn_cast<CXXUuidofExpr>(Inner))
    Type = Operator->isTypeOperand()
               ? Operator->getTypeOperandSourceInfo()->getType()
               : Operator->getExprOperand()->getType();
  else if (calleeName(Call).contains("uuidof") && Call->getDirectCallee())
    if (const TemplateArgumentList *Types =
            Call->getDirectCallee()->getTemplateSpecializationArgs();
        Types && Types->get(0).getKind() == TemplateArgument::Type)
      Type = Types->get(0).getAsType();
  return Type.isNull()
             ? nullptr
             : Type->getPointeeOrArrayElementType()->getAsRecordDecl();
}

static bool hasSdkMacro(StringRef Name, const Preprocessor &PP) {
  const MacroInfo *Macro = PP.getMacroInfo(PP.getIdentifierInfo(Name));
  return Macro &&
         PP.getSourceManager().isInSystemHeader(Macro->getDefinitionLoc());
}

/// Whether \p Argument is \p AddressOf with a cast to `void **` that no macro
/// writes.
static bool isCastToVoid(const Expr &Argument, const Expr &AddressOf,
                         SourceText &Source) {
  const auto *Cast = dyn_cast<ExplicitCastExpr>(Argument.IgnoreParenImpCasts());
  return Cast && Cast->getSubExpr()->IgnoreParens() == &AddressOf &&
         Cast->getType()->getPointeeType()->isVoidPointerType() &&
         isOneOf(Source.spelling(Cast->getBeginLoc()),
                 {"(", "reinterpret_cast"});
}

/// The argument before \p Output, if it is the `__uuidof` of what \p U points
/// to. Its text must say so too, since a macro or a typedef may mean something
/// else in another configuration.
const Expr *Rewriter::identifierBefore(const Use &U, const Expr *Output) const {
  const auto *Call = dyn_cast_or_null<CallExpr>(above(Output));
  const Expr *Id = nullptr;
  for (unsigned Index = 1; Call && Index < Call->getNumArgs(); ++Index)
    if (Call->getArg(Index) == Output)
      Id = Call->getArg(Index - 1);
  if (!Id || !declaresSameEntity(interfaceNamedBy(*Id),
                                 pointedInterface(U.E->getType())))
    return nullptr;
  const auto [Operator, Rest] =
      Source.spelling(Id->getSourceRange()).split('(');
  const StringRef Operand = Rest.drop_back(!Rest.empty()).ltrim("* ").rtrim();
  return isOneOf(Operator.rtrim(), {"__uuidof", "_uuidof"}) &&
                 isOneOf(Operand,
                         {Source.spelling(U.E->getSourceRange()),
                          U.E->getType()->getPointeeType().getAsString()})
             ? Id
             : nullptr;
}

/// `__uuidof(*p), (void **)&p` is IID_PPV_ARGS written out, which needs no
/// other edit.
bool Rewriter::useIidMacro(const Use &U, const UnaryOperator &AddressOf,
                           const Expr *Argument) {
  if (!Target.IsWellKnown || Spelling.Ampersand != SmartOp::ResetAddress ||
      !isCastToVoid(*Argument, AddressOf, Source) ||
      !hasSdkMacro("IID_PPV_ARGS", *Unit.Gaps.Seen.PP))
    return false;
  const Expr *Id = identifierBefore(U, Argument);
  if (!Id)
    return false;
  const std::optional<Span> Both = spanOf(
                                {Id->getBeginLoc(), Argument->getEndLoc()},
                                Source),
                            First = spanOf(Id, Source),
                            Address = spanOf(&AddressOf, Source);
  if (!Both || !First || !Address || Both->hasComment() ||
      !Address->text().starts_with("&"))
    return false;
  cover(Id, *First);
  decide(U.E, Need::Exact,
         {Both->replace("IID_PPV_ARGS(" + Address->text() + ")")});
  return true;
}

/// Whether a smart pointer's own `&p` fits where \p AddressOf is \p Argument.
bool Rewriter::fitsAsItIs(const UnaryOperator &AddressOf,
                          const Expr *Argument) const {
  if (Spelling.Ampersand == SmartOp::Address)
    return true;
  if (!Target.IsWellKnown || Spelling.Ampersand != SmartOp::ResetAddress ||
      isArgumentOfRedefined(AddressOf, Source))
    return false;
  if (calleeName(above(outermostCast(&AddressOf))) == "IID_PPV_ARGS_Helper")
    return true;
  const Expr *Written = Argument->IgnoreParenImpCasts();
  if (isa<CStyleCastExpr>(Written))
    return isCastToVoid(*Argument, AddressOf, Source) &&
           Spelling.Get == ".Get()";
  const FunctionDecl *Callee = nullptr;
  const QualType Parameter = parameterFor(above(Argument), Argument, Callee);
  return Written == &AddressOf &&
         Unit.Context.hasSameType(Parameter, AddressOf.getType()) &&
         !(Callee && (Callee->isTemplateInstantiation() || hasRival(*Callee)));
}

/// Whether the old object can go before the call that has \p Argument, as it
/// does with a smart pointer's `&p`.
bool Rewriter::mayReleaseFirst(const Use &U, const Expr *Argument) const {
  const Stmt *Call = above(Argument);
  if (Spelling.Ampersand == SmartOp::Address || mentionsSubject(Call, U.E) ||
      argumentMayRead(Call, &Subject))
    return false;
  // A copy of the pointer, or a view, may be among the other arguments.
  llvm::SmallDenseSet<const Decl *> Copies{&Subject};
  for (const Fact &F : U.In->Code->Graph.Facts)
    if (F.Kind == Op::Copy && Copies.contains(U.In->storageOf(F.Source)) &&
        U.In->storageOf(F.Cell))
      Copies.insert(U.In->storageOf(F.Cell));
  Copies.erase(&Subject);
  return !anyWithin(Call,
                    [&](const Stmt &S) {
                      return isa<DeclRefExpr, MemberExpr>(S) &&
                             Copies.contains(
                                 cast<Expr>(S).getReferencedDeclOfCallee());
                    }) &&
         (alwaysWritesOutput(Call) ||
          forwardsOutput(Call, *Argument, Subject, Unit.Index, Source));
}

void Rewriter::address(const Use &U, const UnaryOperator &AddressOf) {
  const Expr *Argument = outermostCast(&AddressOf);
  const Stmt *Call = above(Argument);
  const bool ThroughHelper =
      isa_and_nonnull<CallExpr>(Call) &&
      cast<CallExpr>(Call)->getNumArgs() == 1 &&
      cast<CallExpr>(Call)->getType()->isPointerType() &&
      cast<CallExpr>(Call)->getType()->getPointeeType()->isPointerType();
  if (ThroughHelper) {
    Argument = outermostCast(cast<Expr>(Call));
    Call = above(Argument);
  }
  const FunctionDecl *Callee = nullptr;
  const QualType Parameter = parameterFor(Call, Argument, Callee);
  if (Parameter.isNull() || !Parameter->isPointerType() ||
      !Parameter->getPointeeType()->isPointerType())
    return refuse(Reason::Address, U.E);
  // ComPtr::operator& releases the object, so an input array needs
  // GetAddressOf().
  if (Parameter->getPointeeType().isConstQualified())
    return replaceAddress(U, AddressOf, Spelling.Address);

  bool Fills = false, MayBeFull = false, Loses = false, OnlyWrites = true;
  for (FactId Id : U.In->factsNaming(U.E)) {
    const Fact &F = U.In->fact(Id);
    const Port *Through = U.In->siteOf(Id).Through;
    Fills |= F.Kind == Op::Acquire;
    MayBeFull |= U.In->happens(EventKind::LiveAtFill, Id);
    Loses |= U.In->happens(EventKind::Lost, Id);
    OnlyWrites &= !Through || llvm::all_of(Through->On, [](const Effect &Does) {
      return Does.Before == Effect::Keeps && Does.Uses == Fate::None;
    });
  }
  if (!Fills || !OnlyWrites)
    return addressForCallee(U, &AddressOf);
  if (MayBeFull && !mayReleaseFirst(U, Argument)) {
    if (Loses)
      return refuse(Reason::Refilled, U.E);
    if (Spelling.Ampersand != SmartOp::Address)
      return replaceAddress(U, AddressOf, Spelling.Address);
  }
  if (useIidMacro(U, AddressOf, Argument))
    return;
  if (fitsAsItIs(AddressOf, Argument))
    return decide(U.E, Need::Exact);
  replaceAddress(U, AddressOf, rawAddress(MayBeFull));
}

/// A callee that is seen to leave the pointer null or owning can work on it
/// raw.
void Rewriter::addressForCallee(const Use &U, const Expr *AddressOf) {
  bool Known = false;
  for (FactId Id : U.In->factsNaming(U.E)) {
    const Port *Through = U.In->siteOf(Id).Through;
    Known |= Through || U.In->fact(Id).has(Fact::ByCallee);
    if (U.In->happens(EventKind::Lost, Id))
      return refuse(Reason::Refilled, U.E);
    if (Through && llvm::any_of(Through->On, [](const Effect &Does) {
          return Does.Before != Effect::Keeps && Does.After == Effect::Same;
        }))
      return refuse(Reason::Escapes, U.E);
  }
  if (!Known)
    return refuse(AddressOf ? Reason::Address : Reason::UnknownUse, U.E);
  if (AddressOf)
    return replaceAddress(U, *cast<UnaryOperator>(AddressOf), Spelling.Address);
  const std::optional<Span> Token = spanOf(U.E, Source);
  if (!Token || U.E->getBeginLoc().isMacroID() || Spelling.Address.empty())
    return decide(U.E, Need::RawView);
  decide(U.E, Need::Exact,
         {Token->replace("*" + Token->text() + Spelling.Address)});
}

} // namespace clang::tidy::d3d12
