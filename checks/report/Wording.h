#ifndef D3D12_TIDY_REPORT_WORDING_H
#define D3D12_TIDY_REPORT_WORDING_H

#include "checks/model/Types.h"
#include "checks/report/Story.h"
#include "checks/source/Keys.h"
#include "checks/source/UnitIndex.h"

namespace clang::tidy::d3d12 {

/// The means to turn the events of one function into findings.
class Wording {
public:
  Wording(const FunctionAnalysis &Function, const UnitIndex &Unit,
          SourceText &Source, std::vector<Finding> &Findings)
      : Function(Function), Unit(Unit), Source(Source), Tell(Function, Source),
        Findings(Findings) {}

protected:
  std::string name(CellId Id) const {
    const std::string &Name = Function.cell(Id).Name;
    return Name.empty() ? "a temporary" : quoted(Name);
  }
  /// A loop variable or a reference goes by its own name.
  std::string name(CellId Id, const Expr *Spelled) const {
    const auto *Ref = dyn_cast_or_null<DeclRefExpr>(Spelled);
    return Ref ? quoted(nameOf(Ref->getDecl())) : name(Id);
  }
  std::string nameAt(const Event &E) const {
    return name(E.Cell, Function.fact(E.At).has(Fact::ByCallee)
                            ? nullptr
                            : Function.siteOf(E.At).Operand);
  }
  /// Says \p What of the pointer that owns the object, and then through which
  /// copy, reference or loop variable the event comes.
  std::string ofOwner(const Event &E, StringRef What) const {
    const FactId Copy = Tell.firstCopy(E);
    const CellId Id = Copy == NoId ? E.Cell : Function.fact(Copy).Source;
    const std::string Alias = nameAt(E);
    if (Function.cell(Id).Name.empty() || name(Id) == Alias)
      return Alias + What.str();
    return name(Id) + What.str() + ", here through " + Alias;
  }
  bool isSmart(CellId Id) const {
    return Id != NoId && Function.cell(Id).Kind == CellKind::Smart;
  }

  std::string topic(CellId Id, StringRef Cause) const {
    const ValueDecl *Storage = Function.storageOf(Id);
    return Storage ? storageKey(*Storage, Source) + " " + Cause.str() : "";
  }

  Finding &add(Check Which, Position Where, std::string Text,
               CellId Subject = NoId) {
    Finding &New = Findings.emplace_back(
        Finding{Which, std::move(Where), std::move(Text)});
    if (const ValueDecl *Storage = Function.storageOf(Subject);
        Storage && isRewritableType(Storage->getType()))
      New.Subject = storageKey(*Storage, Source);
    if (const auto *Var =
            dyn_cast_or_null<VarDecl>(Function.storageOf(Subject));
        Var && Var->hasLocalStorage())
      New.Local = Var;
    New.Topic = topic(Subject, New.Text);
    return New;
  }

  /// A warning at the event, with a note at the related fact and the way there.
  Finding &addWithStory(Check Which, const Event &E, std::string Text,
                        std::string Earlier = "") {
    Finding &New = add(Which, Tell.positionOf(E.At), std::move(Text), E.Cell);
    if (E.Related != NoId)
      New.Notes.push_back(Earlier.empty() ? Tell.origin(E.Related)
                                          : Note{Tell.positionOf(E.Related),
                                                 std::move(Earlier)});
    if (E.Related == NoId || !Function.fact(E.Related).has(Fact::IsFailed))
      Tell.addDecisions(Tell.factsAfter(E.Related, E), New.Notes);
    return New;
  }

  const FunctionAnalysis &Function;
  const UnitIndex &Unit;
  SourceText &Source;
  const Story Tell;
  std::vector<Finding> &Findings;
};

} // namespace clang::tidy::d3d12

#endif
