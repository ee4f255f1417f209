#include "checks/FixDealer.h"
#include "checks/CheckNames.h"
#include "checks/Visibility.h"
#include "checks/rewrite/Leftovers.h"
#include "checks/rewrite/LocalReleases.h"
#include "checks/rewrite/Mends.h"
#include "checks/rewrite/Planner.h"
#include "checks/rewrite/Teardowns.h"

namespace clang::tidy::d3d12 {

namespace {

class FixDealer {
public:
  FixDealer(UnitAnalysis &Unit, Visibility &Shown, Applier For)
      : Unit(Unit), Shown(Shown), For(For),
        SelfContained(For != Applier::Tidy) {}

  Carried deal(std::vector<Warning> &Warnings) {
    std::set<std::string> Wanted;
    for (Warning &W : Warnings) {
      W.Fix = planMend(W.What.Cure, Unit);
      if (!W.Fix.empty() && !claim(W.Fix))
        W.Fix.clear();
      auto &Those = Carriers[W.What.Subject];
      if (isCuredByRewrite(W.What) && (Those.empty() || SelfContained) &&
          Shown.isShown(W.What.Which, W.What.Where.Loc)) {
        Those.push_back(&W);
        Wanted.insert(W.What.Subject);
      }
    }
    if (!Wanted.empty() ||
        llvm::any_of(Warnings, [](const Warning &W) { return isLeak(W.What); }))
      dealRewrites(Warnings, Wanted);
    for (Warning &W : Warnings) {
      if (W.What.Refusal)
        W.What.Notes.push_back(*W.What.Refusal);
      if (!W.Fix.empty())
        Dealt[W.What.Subject].insert(W.What.Where);
      withholdIfSwitchedOff(W);
      if (!SelfContained)
        moveDistantEdits(W);
    }
    return std::move(Dealt);
  }

private:
  bool mayRewrite() const {
    return Unit.Context.getLangOpts().CPlusPlus &&
           !Unit.Opts.OnlyInsertReleases;
  }

  void dealRewrites(std::vector<Warning> &Warnings,
                    const std::set<std::string> &Wanted) {
    Planner Plans(Unit);
    if (mayRewrite())
      for (const Planner::Group &Group :
           Plans.plan(Wanted, /*WholeProject=*/false))
        give(Group, Plans);
    insertReleases(Warnings, Plans);
    if (SelfContained)
      for (Warning &W : Warnings)
        tidyUp(W);
    else
      tidyUp(Warnings);
    for (auto &[File, Uses] : Declarations) {
      llvm::sort(Uses.first);
      if (const std::optional<Edit> Include =
              Plans.Target.include(Uses.first)) {
        Uses.second->Fix.push_back(*Include);
        Including.insert(Uses.second);
      }
    }
  }

  void withholdIfSwitchedOff(Warning &W) {
    const auto Barred = llvm::find_if(
        W.Fix, [&](const Edit &E) { return !Shown.mayEdit(E.Begin.File); });
    if (Barred == W.Fix.end())
      return;
    W.What.Notes.push_back({Barred->Begin, SwitchedOffNote.str()});
    W.Fix.clear();
  }

  bool isDistant(const Edit &E, const Finding &F) {
    constexpr unsigned SnippetLines = 16;
    const SourceManager &SM = Unit.Source.SM;
    return E.Begin.File == F.Where.File &&
           SM.getSpellingLineNumber(E.Begin.Loc) + SnippetLines <=
               SM.getSpellingLineNumber(F.Where.Loc) &&
           Shown.isShown(F.Which, E.Begin.Loc);
  }

  void moveDistantEdits(Warning &W) {
    if (W.Fix.empty() || !Shown.isShown(W.What.Which, W.What.Where.Loc))
      return;
    if (const Edit Last = W.Fix.back();
        Including.contains(&W) && isDistant(Last, W.What)) {
      W.Distant.push_back(
          {{Last.Begin, "the fixes below need this include"}, {Last}});
      W.Fix.pop_back();
    }
    const Edit *First = nullptr;
    for (const Edit &Each : W.Fix)
      if (Each.Begin.File == W.What.Where.File && (!First || Each < *First))
        First = &Each;
    if (!First || !isDistant(*First, W.What))
      return;
    const unsigned Line =
        Unit.Source.SM.getSpellingLineNumber(W.What.Where.Loc);
    Note Remark{First->Begin, "the fix for the warning in line " +
                                  std::to_string(Line) + " starts here"};
    W.Distant.push_back({std::move(Remark), std::exchange(W.Fix, {})});
  }

  /// An edit that stands for those of several fixes makes them one.
  void tidyUp(MutableArrayRef<Warning> Together) {
    std::map<std::string, std::vector<Edit *>> ByFile;
    llvm::DenseMap<const Edit *, Warning *> CarrierOf;
    for (Warning &W : Together)
      for (Edit &Each : W.Fix) {
        ByFile[Each.Begin.File].push_back(&Each);
        CarrierOf[&Each] = &W;
      }
    std::vector<std::pair<Warning *, Warning *>> Joined;
    for (std::vector<Edit *> &List : llvm::make_second_range(ByFile)) {
      llvm::sort(List, llvm::deref<std::less<>>());
      const StringRef Text = Unit.Source.around(List.front()->Begin.Loc).Text;
      closeGaps(List, Text);
      if (For == Applier::Audit)
        continue;
      std::vector<JointEdit> Joints = defaultDestructors(List, Text);
      if (!SelfContained)
        llvm::append_range(Joints, needlessBraces(List, Text));
      for (const JointEdit &Joint : Joints)
        for (Edit *Each : ArrayRef(List).slice(Joint.First, Joint.Count)) {
          *Each = Joint.Instead;
          Joined.emplace_back(CarrierOf[List[Joint.First]], CarrierOf[Each]);
        }
    }
    llvm::DenseMap<Warning *, Warning *> Heirs;
    llvm::DenseSet<Warning *> Grown;
    for (auto [To, From] : Joined) {
      for (Warning **Each : {&To, &From})
        while (Heirs.contains(*Each))
          *Each = Heirs[*Each];
      if (To != From) {
        llvm::append_range(To->Fix, std::exchange(From->Fix, {}));
        Heirs[From] = To;
      }
      Grown.insert(To);
    }
    for (Warning *Each : Grown)
      normalize(Each->Fix);
  }

  using Leaks = SmallVector<Warning *>;

  /// By a local, and its field if that is what leaks.
  using LocalLeaks = llvm::MapVector<decltype(Finding::Part), Leaks>;

  /// For the leaks that no rewrite mends.
  void insertReleases(std::vector<Warning> &Warnings, Planner &Plans) {
    LocalLeaks OfLocals;
    Leaks Others;
    for (Warning &W : Warnings) {
      const Finding &F = W.What;
      const bool IsRewritten = Rewritten.count(F.Subject);
      if (!isLeak(F) || F.Refusal || !Shown.isShown(F.Which, F.Where.Loc) ||
          (IsRewritten ? F.Local != nullptr : !W.Fix.empty()))
        continue;
      // The other files of a project may yet make a field a smart pointer.
      if (F.Part.second && !IsRewritten &&
          (!mayRewrite() ||
           Plans.rulesOut(storageKey(*F.Part.second, Unit.Source))))
        OfLocals[F.Part].push_back(&W);
      else if (F.Local)
        OfLocals[{F.Local, nullptr}].push_back(&W);
      else
        Others.push_back(&W);
    }
    releaseLocals(OfLocals, Plans, Others);
    std::map<std::string, Leaks> OfMembers;
    for (Warning *W : Others)
      if (const Finding &F = W->What; mayBeForTeardown(F))
        OfMembers[F.Subject].push_back(W);
      else if (Unit.Opts.OnlyInsertReleases)
        explain(W, refusal(Reason::NoPlace, F.name(), F.Where));
    if (!OfMembers.empty())
      releaseMembers(OfMembers, Plans);
  }

  /// A field that is lost with its struct, though its teardown releases it, has
  /// missed that teardown.
  bool mayBeForTeardown(const Finding &F) const {
    const auto Facts = Unit.Storage.Storage.find(F.Subject);
    return Facts != Unit.Storage.Storage.end() &&
           !(F.Part.second && Facts->second.is(StorageFacts::TornDown));
  }

  /// Releases may share a place and its braces, so a function's are one fix.
  struct FunctionFix {
    Insertions Releases;
    Leaks Mended;
    /// The rewrites that need those releases, and their declarations.
    Edits Rewrites;
    std::vector<Position> Declared;
  };

  /// False unless \p Local can be a smart pointer that is emptied by hand.
  bool rewriteDespiteUnload(const VarDecl &Local, Planner &Plans,
                            FunctionFix &Into) {
    const std::string Key = storageKey(Local, Unit.Source);
    const std::optional<Plan> Rewrite =
        mayRewrite() ? Plans.planDespiteUnload(Key) : std::nullopt;
    const Insertions Resets =
        Rewrite ? emptyBeforeUnloads(Local, Unit) : Insertions();
    if (Resets.empty())
      return false;
    Into.Releases.append(Resets);
    llvm::append_range(Into.Rewrites, flatten(*Rewrite).value_or(Edits()));
    Into.Declared.push_back(declarationOf(Key, Plans));
    return true;
  }

  /// Adds to \p Left those that a teardown may yet mend.
  void releaseLocals(const LocalLeaks &All, Planner &Plans, Leaks &Left) {
    llvm::MapVector<const DeclContext *, FunctionFix> Fixes;
    for (const auto &[Part, Those] : llvm::reverse(All)) {
      const auto [Local, Field] = Part;
      FunctionFix &Fix = Fixes[Local->getDeclContext()];
      const std::optional<Hazard> Obstacle =
          !Field && rewriteDespiteUnload(*Local, Plans, Fix)
              ? std::nullopt
              : releaseLocal(*Local, Field, Unit, Plans.hazards(),
                             Fix.Releases);
      if (!Obstacle)
        Fix.Mended.append(Those);
      else if (Field && mayBeForTeardown(Those.front()->What))
        Left.append(Those);
      else
        explain(Those, refusal(Obstacle->Why,
                               Field ? Field->getName() : Local->getName(),
                               Unit.Source.position(Obstacle->Loc)));
    }
    for (const FunctionFix &Each : llvm::make_second_range(Fixes)) {
      Edits Fix = spell(Each.Releases, Unit);
      if (Fix.empty())
        continue;
      llvm::append_range(Fix, Each.Rewrites);
      if (!normalize(Fix))
        giveReleases(Fix, Each.Mended, Each.Declared, Plans);
    }
  }

  void releaseMembers(const std::map<std::string, Leaks> &All, Planner &Plans) {
    std::set<std::string> Keys;
    MemberRewrites Smart;
    for (const std::string &Key : llvm::make_first_range(All)) {
      Keys.insert(Key);
      if (Rewritten.count(Key))
        Smart.Made[Key] = {};
      else if (auto Rewrite =
                   mayRewrite() ? Plans.planDespiteUnload(Key) : std::nullopt)
        Smart.Waiting[Key] = std::move(*Rewrite);
    }
    std::map<Edits, std::pair<Leaks, std::vector<Position>>> Fixes;
    for (const auto &[Key, Changes] :
         planTeardowns(Keys, noteTeardowns(Unit, Plans.hazards()), Unit.Storage,
                       /*WholeProject=*/false, Smart)) {
      if (Changes.Refusal) {
        if (!Rewritten.count(Key))
          explain(All.at(Key), *Changes.Refusal);
        continue;
      }
      auto &[Mended, Declared] = Fixes[flatten(Changes).value_or(Edits())];
      Mended.append(All.at(Key));
      if (Smart.Waiting.count(Key) && Changes.Uses.size() > 1)
        Declared.push_back(declarationOf(Key, Plans));
    }
    for (const auto &[Fix, Own] : Fixes)
      giveReleases(Fix, Own.first, Own.second, Plans);
  }

  /// \p Declared are the declarations that \p Fix rewrites.
  void giveReleases(const Edits &Fix, ArrayRef<Warning *> Mended,
                    const std::vector<Position> &Declared,
                    const Planner &Plans) {
    if (Fix.empty() || !claim(Fix))
      return;
    for (Warning *W : Mended) {
      if (Refused.contains(W))
        W->What.Notes.pop_back();
      if (!SelfContained && W != *llvm::min_element(Mended))
        continue;
      W->Fix.insert(W->Fix.begin(), Fix.begin(), Fix.end());
      if (!Declared.empty())
        include(*W, Declared, Plans);
    }
  }

  /// Why there is no rewrite says more, if one was tried.
  void explain(ArrayRef<Warning *> Those, const Note &Why) {
    if (llvm::none_of(Those, [&](Warning *W) { return Refused.contains(W); }))
      for (Warning *W : Those)
        W->What.Notes.push_back(Why);
  }

  /// Two fixes that touch the same text would both be dropped.
  bool claim(const Edits &Fix) {
    if (SelfContained)
      return true;
    for (const Edit &Each : Fix) {
      const auto Next = Claimed.lower_bound(Each);
      Edits Around{Each};
      if (Next != Claimed.end())
        Around.push_back(*Next);
      if (Next != Claimed.begin())
        Around.push_back(*std::prev(Next));
      if (Claimed.count(Each) || normalize(Around))
        return false;
    }
    Claimed.insert(Fix.begin(), Fix.end());
    return true;
  }

  Position declarationOf(const std::string &Key, const Planner &Plans) {
    return Unit.Source.position(
        Plans.subjects().at(Key).front()->getBeginLoc());
  }

  /// Sees to the #include for the declarations \p All, which \p W rewrites.
  void include(Warning &W, std::vector<Position> All, const Planner &Plans) {
    llvm::sort(All);
    if (!SelfContained) {
      auto &[Uses, Carrier] = Declarations[All.front().File];
      llvm::append_range(Uses, All);
      Carrier = Carrier ? std::min(Carrier, &W) : &W;
    } else if (const std::optional<Edit> Include = Plans.Target.include(All)) {
      W.Fix.push_back(*Include);
    }
  }

  void give(const Planner::Group &Group, const Planner &Plans) {
    const ValueDecl &Lead = *Plans.subjects().at(Group.Keys.front()).front();
    std::vector<Position> All;
    All.reserve(Group.Keys.size());
    for (const std::string &Key : Group.Keys)
      All.push_back(declarationOf(Key, Plans));
    std::optional<Note> Refusal = Group.Changes.Refusal;
    const Edits Fix =
        Refusal ? Edits() : flatten(Group.Changes).value_or(Edits());
    if (!Refusal && (Fix.empty() || !claim(Fix)))
      Refusal = refusal(Reason::Collides, Lead.getName(), All.front());
    for (const std::string &Key : Group.Keys)
      for (Warning *W : Carriers[Key]) {
        if (Refusal) {
          W->What.Notes.push_back(*Refusal);
          Refused.insert(W);
          continue;
        }
        W->Fix = Fix;
        Rewritten.insert(Group.Keys.begin(), Group.Keys.end());
        for (const std::string &Each : Group.Keys)
          Dealt[Each].insert(W->What.Where);
        include(*W, All, Plans);
        if (!SelfContained)
          return;
      }
  }

  UnitAnalysis &Unit;
  Visibility &Shown;
  const Applier For;
  const bool SelfContained;
  std::map<std::string, std::vector<Warning *>> Carriers;
  std::set<Edit> Claimed;
  std::set<std::string> Rewritten;
  Carried Dealt;
  /// Those whose last note says why there is no rewrite.
  llvm::DenseSet<const Warning *> Refused;
  /// Those whose last edit is an #include.
  llvm::DenseSet<const Warning *> Including;
  /// By file, the rewritten declarations and the warning that adds the include.
  std::map<std::string, std::pair<std::vector<Position>, Warning *>>
      Declarations;
};

} // namespace

Carried dealFixes(std::vector<Warning> &Warnings, UnitAnalysis &Unit,
                  Visibility &Shown, Applier For) {
  return FixDealer(Unit, Shown, For).deal(Warnings);
}

} // namespace clang::tidy::d3d12
