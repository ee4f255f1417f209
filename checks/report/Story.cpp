#include "checks/report/Story.h"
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
  else if (F.has(IsFailed))
    Text = "assuming " + Who + " fails";
  else if (F.has(IsHolder))
    Text = "an object that holds references is made here";
  else if (F.has(IsHandle))
    Text = Who + " opens it here";
  else if (F.has(IsBorrowed))
    Text = Who + " only lends it here";
  else if (F.Kind == Op::Acquire && F.has(MayBeNull))
    Text = Who + " can return an owned reference here";
  return {positionOf(Id), Text};
}

std::string Story::decision(FactId Id) const {
  const Fact &F = Function.fact(Id);
  const Site &S = Function.siteOf(Id);
  if (F.Kind == Op::Set) {
    const StringRef Callee = calleeName(S.At);
    return (Callee.empty() ? "this call" : quoted(Callee)) + " fails";
  }
  if (const Cell &C = Function.cell(F.Cell);
      C.Kind != CellKind::Scalar && !C.Name.empty())
    return quoted(C.Name) + (F.Value.isZero() ? " is null" : " is not null");
  const StringRef Text = Source.spelling(S.At->getSourceRange());
  const bool Fits = !Text.empty() && Text.size() <= 48 &&
                    Text.find_first_of("\r\n'") == StringRef::npos;
  return (Fits ? quoted(Text) : "this condition") +
         (*S.Holds ? " is true" : " is false");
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

} // namespace clang::tidy::d3d12
