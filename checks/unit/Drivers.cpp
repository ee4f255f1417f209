#include "checks/unit/Drivers.h"
#include "checks/lifecycle/Passages.h"
#include "checks/lifecycle/Verdicts.h"
#include "checks/model/Names.h"
#include "checks/report/LeakFindings.h"
#include "checks/report/PathFindings.h"
#include "checks/unit/UnitAnalysis.h"

namespace clang::tidy::d3d12 {

namespace {

class Drivers {
public:
  explicit Drivers(UnitAnalysis &Unit) : Unit(Unit) {
    for (const FunctionDecl *Function : Unit.Index.Functions)
      for (const Event &E : analyse(*Function).Events)
        if (E.isFault() && E.Kind != EventKind::UncheckedUse &&
            E.Kind != EventKind::LostExtra)
          llvm::for_each(marksOf(analyse(*Function), E),
                         [&](Mark M) { Blamed.insert(M); });
  }

  void run() {
    llvm::SetVector<const CXXRecordDecl *> Classes;
    for (const FunctionDecl *Function : Unit.Index.Functions) {
      const FunctionAnalysis &Own = analyse(*Function);
      if (Own.Code->NeedsDriver && Unit.sizeOf(*Function) &&
          !Function->isDependentContext())
        drive(lowerDriver(*Function, Unit.Opts, Unit));
      if (const auto *Method = dyn_cast<CXXMethodDecl>(Function))
        Classes.insert(Method->getParent());
    }
    auto Analyse = [&](const FunctionDecl &F) -> auto & { return analyse(F); };
    for (const CXXRecordDecl *Class : Classes)
      for (const Life &Plan : livesOf(*Class, Analyse))
        drive(lowerDriver(Plan, Unit.Opts, Unit));
  }

private:
  /// A statement or a variable, and whether it is a leak that it is blamed for.
  using Mark = std::pair<const void *, unsigned>;

  const FunctionAnalysis &analyse(const FunctionDecl &Function) {
    return *Unit.analysisOf(Function);
  }

  static SmallVector<Mark, 2> marksOf(const FunctionAnalysis &In,
                                      const Event &E) {
    const bool IsLeak =
        E.Kind == EventKind::Lost || E.Kind == EventKind::LostExtra;
    SmallVector<Mark, 2> Marks;
    if (const FactId Id = IsLeak ? E.Related : E.At;
        Id != NoId && In.siteOf(Id).At)
      Marks.emplace_back(In.siteOf(Id).At, IsLeak);
    if (E.Cell == NoId)
      return Marks;
    const VarDecl *Var = In.Code->Where[In.Code->Where.rootOf(E.Cell)].Var;
    if (Var && Var->hasLocalStorage() && !isa<ParmVarDecl>(Var))
      Marks.emplace_back(Var, IsLeak);
    return Marks;
  }

  void drive(std::unique_ptr<Lowered> Code) {
    FunctionAnalysis Driver(std::move(Code), Unit.Opts);
    if (Driver.isGivenUp() || Driver.Code->FirstGap.isValid())
      return;
    keepRealFaults(Driver,
                   [&](const FunctionDecl &F) -> auto & { return analyse(F); });
    std::vector<Event> Faults;
    llvm::copy_if(Driver.Events, std::back_inserter(Faults),
                  std::mem_fn(&Event::isFault));
    llvm::erase_if(Driver.Events, std::mem_fn(&Event::isFault));
    std::vector<Mark> New;
    for (const Event &E : Faults) {
      const SmallVector<Mark, 2> Marks = marksOf(Driver, E);
      if (llvm::any_of(Marks, [&](Mark M) { return Blamed.contains(M); }))
        continue;
      Driver.Events.push_back(E);
      report(Driver, E);
      Driver.Events.pop_back();
      llvm::append_range(New, Marks);
    }
    Blamed.insert(New.begin(), New.end());
  }

  /// Words \p E, which is the one fault among the events.
  void report(const FunctionAnalysis &Driver, const Event &E) {
    std::vector<Finding> Worded;
    findLeaks(Driver, Unit.Index, Unit.Source, Worded);
    findPathFaults(Driver, Unit.Index, Unit.Source, Worded);
    const ValueDecl *Storage = Driver.storageOf(E.Cell);
    const auto Facts =
        isa_and_nonnull<FieldDecl>(Storage)
            ? Unit.Storage.Storage.find(storageKey(*Storage, Unit.Source))
            : Unit.Storage.Storage.end();
    const bool HasFacts = Facts != Unit.Storage.Storage.end() &&
                          !Facts->second.Name.empty() &&
                          !Facts->second.is(StorageFacts::Smart);
    for (Finding &Each : Worded) {
      addCalls(Driver, E, Each.Notes);
      // A rewrite goes by what each function shows by itself.
      Each.Cure = {};
      Each.Subject = HasFacts ? Each.Subject : "";
      if (HasFacts)
        Facts->second.Driven.push_back(
            {std::move(Each), assumedCalls(Driver, E)});
      else
        Unit.Findings.push_back(std::move(Each));
    }
  }

  /// The calls that the project has to make for the fault to be real. It needs
  /// none if nothing can release the reference, or if one call is enough.
  static std::vector<std::string> assumedCalls(const FunctionAnalysis &Driver,
                                               const Event &E) {
    std::vector<std::string> Keys;
    const llvm::SetVector<uint32_t> Calls = outermostCalls(Driver, E);
    if ((E.Kind == EventKind::Lost && !E.has(Overwritten)) ||
        Calls.size() < 2 ||
        isa<CXXConstructorDecl>(Driver.Code->Frames[Calls.front()].Function))
      return Keys;
    for (uint32_t Number : Calls)
      if (const Frame &Call = Driver.Code->Frames[Number];
          Call.Stage == Frame::First || Call.Stage == Frame::Second)
        if (Call.Function->getOverloadedOperator() != OO_Equal)
          Keys.push_back(callersKey(*Call.Function));
    return Keys;
  }

  static llvm::SetVector<uint32_t>
  outermostCalls(const FunctionAnalysis &Driver, const Event &E) {
    llvm::SetVector<uint32_t> Calls;
    for (FactId Id : {E.Related, E.At})
      if (Id != NoId && Driver.siteOf(Id).Frame != NoId)
        Calls.insert(Driver.Code->Frames[Driver.siteOf(Id).Frame].Outermost);
    return Calls;
  }

  /// Names the outermost calls that the two ends of the fault lie in.
  void addCalls(const FunctionAnalysis &Driver, const Event &E,
                std::vector<Note> &Notes) {
    const llvm::SetVector<uint32_t> Calls = outermostCalls(Driver, E);
    for (uint32_t Number : Calls) {
      const Frame &Call = Driver.Code->Frames[Number];
      const std::string Name = quoted(Call.Function->getNameAsString());
      const StringRef Lead = Number == Calls.front() ? "" : "and then ";
      Notes.push_back(
          Call.Call.isValid()
              ? Note{Unit.Source.position(Call.Call),
                     (Lead + Name + " runs here").str()}
              : Note{Unit.Source.position(Call.Function->getLocation()),
                     (Lead + "assuming " + Name + " runs").str()});
    }
  }

  UnitAnalysis &Unit;
  llvm::DenseSet<Mark> Blamed;
};

} // namespace

void runDrivers(UnitAnalysis &Unit) { Drivers(Unit).run(); }

} // namespace clang::tidy::d3d12
