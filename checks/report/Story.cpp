#include "checks/report/Story.h"
#include "checks/model/Hints.h"
#include "checks/model/Types.h"
#include "checks/source/Search.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/SourceManager.h"

namespace clang::tidy::d3d12 {

Position Story::positionOf(FactId Id) const {
  const Site &S = Function.siteOf(Id);
  const auto *Call = dyn_cast_or_null<CXXMemberCallExpr>(S.At);
  const bool Acquires = Function.fact(Id).Kind == Op::Acquire;
  return Source.position(Call && Acquires ? Call->getExprLoc() : S.Loc);
}

Position Story::operandOf(FactId Id) const {
  const Expr *Operand = Function.siteOf(Id).Operand;
  return Operand && Function.fact(Id).Kind == Op::Acquire
             ? Source.position(Operand->getBeginLoc())
             : positionOf(Id);
}

std::vector<FactId> Story::factsAfter(FactId From, const Event &E) const {
  std::vector<FactId> Facts;
  for (const BlockId &B : E.Path) {
    const Block &Each = Function.Code->Graph.Blocks[B];
    for (FactId Id = Each.Begin; Id != Each.End; ++Id) {
      if (Id == E.At && &B == &E.Path.back())
        break;
      if (Id == From)
        Facts.clear();
      else
        Facts.push_back(Id);
    }
  }
  return Facts;
}

Note Story::origin(FactId Id) const {
  const Fact &F = Function.fact(Id);
  const StringRef Callee = calleeName(Function.siteOf(Id).At);
  const std::string Who = Callee.empty() ? "this call" : quoted(Callee);
  std::string Text = Who + " returns an owned reference here";
  if (F.Kind == Op::AddRef)
    Text = Who + " adds a reference here";
  else if (F.has(Fact::IsFailed))
    Text = "assuming " + Who + " fails";
  else if (F.has(Fact::IsHandle))
    Text = Who + " opens it here";
  else if (F.has(Fact::IsBorrowed))
    Text = Who + " only lends it here";
  else if (F.Kind == Op::Acquire && F.has(Fact::MayBeNull))
    Text = Who + " can return an owned reference here";
  return {positionOf(Id), Text};
}

StringRef Story::macroAround(SourceLocation Loc) const {
  while (Source.SM.isMacroArgExpansion(Loc))
    Loc = Source.SM.getImmediateSpellingLoc(Loc);
  return Loc.isMacroID() ? Source.spelling(Source.SM.getFileLoc(Loc)) : "";
}

const Expr *Story::failedStatus(FactId Id) const {
  const Site &S = Function.siteOf(Id);
  const auto *Test = dyn_cast_or_null<Expr>(S.At);
  if (!Test || !S.Holds)
    return nullptr;
  auto AsStatus = [](const Expr *E) {
    return isHResult(E->IgnoreParenImpCasts()->getType().getUnqualifiedType())
               ? E->IgnoreParenCasts()
               : nullptr;
  };
  const auto *Compare = dyn_cast<BinaryOperator>(Test->IgnoreParenImpCasts());
  if (!Compare || !Compare->isComparisonOp())
    return *S.Holds ? AsStatus(Test) : nullptr;
  const ASTContext &Context = Function.Code->Function.getASTContext();
  const Expr *Status = Compare->getLHS(), *Bound = Compare->getRHS();
  BinaryOperatorKind Kind = Compare->getOpcode();
  if (Compare->isValueDependent() || Kind == BO_Cmp)
    return nullptr;
  if (Status->isEvaluatable(Context)) {
    std::swap(Status, Bound);
    Kind = BinaryOperator::reverseComparisonOp(Kind);
  }
  Expr::EvalResult Value;
  if (!Bound->EvaluateAsInt(Value, Context))
    return nullptr;
  const llvm::APSInt &Limit = Value.Val.getInt();
  const bool HoldsForOk =
      Limit.isZero()       ? Kind == BO_EQ || Kind == BO_LE || Kind == BO_GE
      : Limit.isNegative() ? Kind == BO_NE || Kind == BO_GT || Kind == BO_GE
                           : Kind == BO_NE || Kind == BO_LT || Kind == BO_LE;
  return HoldsForOk == *S.Holds ? nullptr : AsStatus(Status);
}

std::string Story::decision(FactId Id) const {
  const Fact &F = Function.fact(Id);
  const Site &S = Function.siteOf(Id);
  if (F.Kind == Op::Set) {
    const StringRef Callee = calleeName(S.At);
    const auto *Call = dyn_cast_or_null<Expr>(S.At);
    const bool Asks = Call && Call->getType()->isBooleanType() &&
                      suggests(Callee, Hint::Asks);
    return (Callee.empty() ? "this call" : quoted(Callee)) +
           (Asks ? " returns false" : " fails");
  }
  if (const Cell &C = Function.cell(F.Cell);
      C.Kind != CellKind::Scalar && !C.Name.empty())
    return quoted(C.Name) + (F.Value.isZero() ? " is null" : " is not null");
  if (const StringRef Callee = calleeName(failedStatus(Id)); !Callee.empty())
    return quoted(Callee) + " fails";
  const StringRef Text = Source.spelling(S.At->getSourceRange());
  if (isa<ConstantExpr>(S.At) && !Text.empty())
    return "the case is " + std::string(*S.Holds ? "" : "not ") + quoted(Text);
  const bool Fits = !Text.empty() && Text.size() <= 48 &&
                    Text.find_first_of("\r\n'") == StringRef::npos;
  std::string What = Fits ? quoted(Text) : "this condition";
  if (const StringRef Macro = macroAround(S.Loc); !Fits && !Macro.empty())
    What = "the test in " + quoted(Macro);
  const auto *Test = Fits ? dyn_cast<Expr>(S.At) : nullptr;
  const QualType Type =
      Test ? Test->IgnoreParenImpCasts()->getType() : QualType();
  if (Test && Type->isPointerType())
    return What + (*S.Holds ? " is not null" : " is null");
  if (Test && isHResult(Type.getUnqualifiedType()))
    return What + (*S.Holds ? " is not S_OK" : " is S_OK");
  return What + (*S.Holds ? " is true" : " is false");
}

void Story::addDecisions(ArrayRef<FactId> Facts,
                         std::vector<Note> &Notes) const {
  FactId Failure = NoId, Last = NoId;
  llvm::SmallDenseSet<CellId> Decided;
  for (FactId Id : Facts) {
    const Fact &F = Function.fact(Id);
    const std::optional<bool> Holds = Function.siteOf(Id).Holds;
    // A test of a status only repeats the outcome of its call.
    if (F.Kind == Op::Set && Holds) {
      Decided.insert(F.Cell);
      if (!*Holds)
        Failure = Last = Id;
    } else if (F.Kind == Op::Copy && Decided.contains(F.Source)) {
      Decided.insert(F.Cell);
    } else if (F.written() != NoId) {
      Decided.erase(F.Cell);
    } else if (F.Kind == Op::Assume && Holds && !Decided.contains(F.Cell)) {
      Last = Id;
    }
  }
  for (FactId Id : {Failure == Last ? NoId : Failure, Last})
    if (Id != NoId)
      Notes.push_back({Source.position(Function.siteOf(Id).Loc),
                       "assuming " + decision(Id)});
}

/// A `throw` in what \p Call calls, or in the callees of that.
static const Stmt *throwBehind(const Stmt &Call) {
  constexpr size_t MaxCallees = 16;
  llvm::SetVector<const Stmt *> Bodies;
  const Stmt *Throw = nullptr;
  auto Visit = [&](const Stmt &S) {
    const FunctionDecl *Callee = nullptr;
    if (const auto *Construct = dyn_cast<CXXConstructExpr>(&S))
      Callee = Construct->getConstructor();
    else if (const auto *Plain = dyn_cast<CallExpr>(&S))
      Callee = Plain->getDirectCallee();
    if (Callee && Callee->getBody() && !isStd(Callee))
      Bodies.insert(Callee->getBody());
    Throw = dyn_cast<CXXThrowExpr>(&S);
    return Throw != nullptr;
  };
  if (Visit(Call))
    return nullptr;
  for (size_t Index = 0; Index < std::min(Bodies.size(), MaxCallees); ++Index)
    if (anyWithin(Bodies[Index], Visit))
      break;
  return Throw;
}

void Story::addHiddenExit(FactId Id, std::vector<Note> &Notes) const {
  const Stmt &Exit = *Function.siteOf(Id).At;
  auto Add = [&](SourceLocation Loc, std::string Text) {
    if (Position Where = Source.position(Loc); !Where.File.empty())
      Notes.push_back({std::move(Where), std::move(Text)});
  };
  const StringRef Name = calleeName(&Exit);
  const std::string Callee = Name.empty() ? "a function" : quoted(Name);
  if (const StringRef Macro = macroAround(Exit.getBeginLoc()); !Macro.empty()) {
    Add(Source.SM.getSpellingLoc(Exit.getBeginLoc()),
        "the macro " + quoted(Macro) +
            (isa<ReturnStmt>(Exit)     ? " returns"
             : isa<CXXThrowExpr>(Exit) ? " throws"
             : isa<Expr>(Exit)         ? " calls " + Callee
                                       : " jumps") +
            " here");
  }
  if (const Stmt *Throw = throwBehind(Exit))
    Add(Throw->getBeginLoc(), (Name.empty() ? "it" : Callee) + " throws here");
}

bool Story::restsOnTwoAnswers(const Event &E) const {
  auto Asks = [](const Stmt &S) {
    const auto *Call = dyn_cast<CXXMemberCallExpr>(&S);
    const CXXMethodDecl *Method = Call ? Call->getMethodDecl() : nullptr;
    return suggests(calleeName(&S), Hint::Asks) ||
           (isStd(Method) && calleeName(&S).starts_with("value"));
  };
  std::map<std::pair<StringRef, bool>, const Stmt *> Answers;
  for (FactId Id : factsAfter(NoId, E)) {
    const Site &Test = Function.siteOf(Id);
    if (Function.fact(Id).Kind != Op::Assume || !Test.Holds ||
        !anyWithin(Test.At, Asks))
      continue;
    const StringRef Text = Source.spelling(Test.At->getSourceRange());
    Answers[{Text, *Test.Holds}] = Test.At;
    if (const Stmt *Other = Answers[{Text, !*Test.Holds}];
        Other && Other != Test.At && !Text.empty())
      return true;
  }
  return false;
}

FactId Story::firstCopy(const Event &E) const {
  FactId First = NoId;
  CellId Holder = E.Cell;
  const std::vector<FactId> Facts = factsAfter(NoId, E);
  for (FactId Id : llvm::reverse(Facts)) {
    const Fact &F = Function.fact(Id);
    // A pointer that is given a reference of its own is no alias.
    if (F.Cell == Holder &&
        (F.Kind == Op::AddRef || (F.written() == Holder && F.Kind != Op::Copy)))
      break;
    if (F.written() != Holder)
      continue;
    Holder = F.Source;
    if (const Cell &From = Function.cell(Holder);
        From.Where != Home::Temporary && !From.Name.empty())
      First = Id;
  }
  return First;
}

} // namespace clang::tidy::d3d12
