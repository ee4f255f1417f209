#include "checks/rewrite/Orders.h"
#include "checks/model/Api.h"
#include "checks/model/Hints.h"
#include "checks/model/Names.h"
#include "llvm/ADT/SetVector.h"

namespace clang::tidy::d3d12 {

void Orders::merge(const Orders &Other) {
  for (const auto &[Name, Overloads] : Other.Bodies)
    Bodies[Name].insert(Overloads.begin(), Overloads.end());
}

static StringRef unqualified(StringRef Name) {
  return Name.substr(Name.find_last_of(" :") + 1);
}

/// What nothing in sight calls may be called for every frame.
static std::set<std::string> entriesOf(const Orders &All) {
  std::set<std::string> Entries;
  for (const std::string &Name : llvm::make_first_range(All.Bodies))
    if (const StringRef Own = unqualified(Name);
        !Own.starts_with("~") && !Own.ends_with_insensitive("main") &&
        !suggests(Own, Hint::TearsDown))
      Entries.insert(Name);
  for (const auto &Overloads : llvm::make_second_range(All.Bodies))
    for (const Orders::Body &Steps : llvm::make_second_range(Overloads))
      for (const Orders::Step &Each : Steps)
        Entries.erase(Each.Name);
  return Entries;
}

namespace {

/// Follows one member through all bodies.
class Follower {
public:
  Follower(const Orders &All, const std::string &Teardown,
           const std::string &Key, const std::set<std::string> &Fillers,
           bool IsGlobal)
      : All(All), Teardown(Teardown), Key(Key), Fillers(Fillers),
        IsGlobal(IsGlobal) {}

  bool reads(const std::string &Function) { return effectOf(Function).Reads; }

  bool leavesEmpty(const std::string &Function) {
    return effectOf(Function).Leaves == Empty;
  }

  bool findsRead() {
    for (const auto &Overloads : llvm::make_second_range(All.Bodies))
      for (const Orders::Body &Steps : llvm::make_second_range(Overloads))
        for (size_t Index = 0; Index != Steps.size(); ++Index)
          if (effectOf(Steps[Index].Name).Leaves == Empty &&
              isReadAfter(Steps, Index))
            return true;
    return llvm::any_of(entriesOf(All), [&](const std::string &Each) {
      return reads(Each) && leavesEmpty(Each);
    });
  }

private:
  /// The worst first.
  enum State { Empty, Same, Full };
  struct Effect {
    /// Before it fills it.
    bool Reads = false;
    State Leaves = Same;
  };

  Effect effectOf(const std::string &Name) {
    if (Name == Key)
      return {true};
    const auto Overloads = All.Bodies.find(Name);
    const bool Fills = Fillers.count(Name);
    // A recursive call adds nothing.
    const auto [Known, IsNew] = Effects.try_emplace(Name);
    if (IsNew && Overloads != All.Bodies.end()) {
      Effect Any{false, Full};
      for (const Orders::Body &Steps :
           llvm::make_second_range(Overloads->second)) {
        const Effect Own = effectOf(Steps, {0, Steps.size()}, nullptr, Fills);
        Any = {Any.Reads || Own.Reads, std::min(Any.Leaves, Own.Leaves)};
      }
      Known->second = Any;
    }
    // No other owner misses what a destructor lets go.
    if (!IsGlobal && StringRef(Name).contains('~'))
      Known->second.Leaves = Same;
    else if (Name == Teardown || Fills)
      Known->second.Leaves = Fills ? Full : Empty;
    return Known->second;
  }

  /// Of the steps in \p Range, after the one that has \p Emptied it, if any.
  Effect effectOf(ArrayRef<Orders::Step> Steps, std::pair<size_t, size_t> Range,
                  const Orders::Step *Emptied, bool InFiller = false) {
    Effect Whole;
    size_t FullUntil = 0;
    for (size_t Index = Range.first; Index < Range.second; ++Index) {
      const Orders::Step &Each = Steps[Index];
      const bool IsOfOther = Emptied && !Emptied->Object.empty() &&
                             !Each.Object.empty() &&
                             Each.Object != Emptied->Object;
      if (IsOfOther && Each.IsApart && Emptied->IsApart)
        continue;
      const Effect Own = InFiller && Each.MayFill && Each.Name == Key
                             ? Effect{false, Full}
                             : effectOf(Each.Name);
      Whole.Reads |= Own.Reads && Index >= FullUntil;
      if (Own.Leaves == Empty) {
        Whole.Leaves = Empty;
        Emptied = &Each;
        FullUntil = 0;
      } else if (Own.Leaves == Full && !IsOfOther) {
        // What is filled in a branch is full beyond it if it was emptied there.
        auto IsAsSure = [&](unsigned Orders::Step::*Limit) {
          return !(Each.*Limit) || (Emptied && Emptied->*Limit == Each.*Limit);
        };
        const bool Lasts =
            Each.MayFill || (IsAsSure(&Orders::Step::BranchEnd) &&
                             IsAsSure(&Orders::Step::Guard));
        FullUntil =
            Lasts ? Steps.size() : std::max<size_t>(FullUntil, Each.BranchEnd);
        Whole.Leaves = Lasts ? Full : Whole.Leaves;
      }
    }
    return Whole;
  }

  bool isReadAfter(ArrayRef<Orders::Step> Steps, size_t Index) {
    const Orders::Step &Own = Steps[Index];
    auto Between = [&](size_t Begin, size_t End) {
      return effectOf(Steps, {Begin, End}, &Own);
    };
    return Between(Index + 1, Own.End).Reads ||
           (Between(Index + 1, Own.LoopEnd).Leaves != Full &&
            Between(Own.LoopBegin, Own.LoopEnd).Reads);
  }

  const Orders &All;
  const std::string &Teardown, &Key;
  const std::set<std::string> &Fillers;
  const bool IsGlobal;
  std::map<std::string, Effect> Effects;
};

} // namespace

bool Orders::mayReadAround(const std::string &Teardown, const std::string &Key,
                           const std::set<std::string> &Fillers,
                           bool IsGlobal) const {
  Follower Own(*this, Teardown, Key, Fillers, IsGlobal);
  return Own.reads(Teardown) || Own.findsRead();
}

/// The first of \p Steps for \p Object that names \p Key, or the same in a
/// callee.
static const Orders::Step *
firstMention(const Orders &All, ArrayRef<Orders::Step> Steps, StringRef Object,
             const std::string &Key, std::set<std::string> &Entered) {
  for (const Orders::Step &Each : Steps) {
    if (Each.Object != Object)
      continue;
    if (Each.Name == Key)
      return &Each;
    const auto Overloads = All.Bodies.find(Each.Name);
    if (Overloads == All.Bodies.end() || !Entered.insert(Each.Name).second)
      continue;
    for (const Orders::Body &Inner : llvm::make_second_range(Overloads->second))
      if (const Orders::Step *Found =
              firstMention(All, Inner, "", Key, Entered))
        return Found;
  }
  return nullptr;
}

static bool isReadNext(const Orders &All, const std::string &Teardown,
                       const std::string &Key) {
  for (const auto &Overloads : llvm::make_second_range(All.Bodies))
    for (const ArrayRef<Orders::Step> Steps :
         llvm::make_second_range(Overloads))
      for (const auto &[Index, Call] : llvm::enumerate(Steps)) {
        if (Call.Name != Teardown)
          continue;
        // A second teardown is for another owner, or does not happen.
        std::set<std::string> Entered{Teardown};
        const Orders::Step *Next =
            firstMention(All,
                         Steps.take_front(std::max<size_t>(Call.End, Index + 1))
                             .drop_front(Index + 1),
                         Call.Object, Key, Entered);
        if (Next && !Next->MayFill)
          return true;
      }
  return false;
}

bool Orders::mayReadAfter(const std::string &Function,
                          const std::string &Key) const {
  if (suggests(unqualified(Function), Hint::TearsDown))
    return isReadNext(*this, Function, Key);
  std::set<std::string> Writers;
  for (const auto &[Name, Overloads] : Bodies)
    for (const Body &Steps : llvm::make_second_range(Overloads))
      if (Name != Function && llvm::any_of(Steps, [&](const Step &Each) {
            return Each.MayFill && Each.Name == Key;
          }))
        Writers.insert(Name);
  Follower Own(*this, Function, Key, Writers, /*IsGlobal=*/false);
  const std::set<std::string> Entries = entriesOf(*this);
  return Own.findsRead() || (llvm::any_of(Entries,
                                          [&](const auto &Each) {
                                            return Own.leavesEmpty(Each);
                                          }) &&
                             llvm::any_of(Entries, [&](const auto &Each) {
                               return Own.reads(Each);
                             }));
}

bool Orders::outlasts(const std::string &Key, const std::string &Teardown,
                      const std::set<std::string> &Released,
                      const std::set<std::string> &Fillers,
                      bool IsGlobal) const {
  Follower Own(*this, Teardown, Key, Fillers, IsGlobal);
  const std::set<std::string> Readers = entriesOf(*this);
  const bool IsLeftEmpty = llvm::any_of(
      Readers, [&](const std::string &Each) { return Own.leavesEmpty(Each); });
  return llvm::any_of(Readers, [&](const std::string &Each) {
    return (IsLeftEmpty || StringRef(Each).starts_with(Through)) &&
           Own.reads(Each) &&
           llvm::none_of(Released, [&](const std::string &Sibling) {
             return mayRead({Each}, Sibling);
           });
  });
}

bool Orders::isAlwaysBeside(const std::string &Function,
                            const std::set<std::string> &Others) const {
  bool IsCalled = false;
  for (const auto &Overloads : llvm::make_second_range(Bodies))
    for (const Body &Steps : llvm::make_second_range(Overloads))
      for (const Step &Call : Steps) {
        auto IsBeside = [&](const Step &Each) {
          return Others.count(Each.Name) && Each.Object == Call.Object &&
                 Each.Guard == Call.Guard && Each.BranchEnd == Call.BranchEnd &&
                 Each.End == Call.End;
        };
        if (Call.Name == Function && llvm::none_of(Steps, IsBeside))
          return false;
        IsCalled |= Call.Name == Function;
      }
  return IsCalled;
}

bool Orders::alwaysPrecedes(const std::string &First,
                            const std::string &Last) const {
  llvm::SetVector<std::string, std::vector<std::string>, std::set<std::string>>
      Callers;
  Callers.insert(First);
  Callers.insert(Last);
  for (size_t Index = 0; Index != Callers.size(); ++Index) {
    const std::string Callee = Callers[Index];
    bool IsCalled = false;
    for (const auto &[Name, Overloads] : Bodies)
      for (const Body &Steps : llvm::make_second_range(Overloads))
        if (llvm::any_of(
                Steps, [&](const Step &Each) { return Each.Name == Callee; })) {
          IsCalled = true;
          Callers.insert(Name);
        }
    if (StringRef(Callee).starts_with(Through) ||
        (!IsCalled && !isEntryPoint(unqualified(Callee))))
      return false;
  }
  return !mayReadAround(Last, First, {}, /*IsGlobal=*/true);
}

bool Orders::mayRead(const std::set<std::string> &Functions,
                     const std::string &Key) const {
  const std::string NoTeardown;
  const std::set<std::string> NoFillers;
  Follower Reader(*this, NoTeardown, Key, NoFillers, /*IsGlobal=*/false);
  return llvm::any_of(
      Functions, [&](const std::string &Each) { return Reader.reads(Each); });
}

} // namespace clang::tidy::d3d12
