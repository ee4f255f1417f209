// What a function does to its caller's references, by outcome.

#ifndef D3D12_TIDY_CONTRACTS_CONTRACT_H
#define D3D12_TIDY_CONTRACTS_CONTRACT_H

#include "checks/facts/Facts.h"
#include "clang/AST/Decl.h"
#include <array>

namespace clang::tidy::d3d12 {

/// One step from an object to a part of it.
struct Step {
  enum StepKind : uint8_t { Root, Field, Deref, Index, AnyIndex } Kind = Root;
  const FieldDecl *Member = nullptr;
  int64_t Number = 0;
};

/// Storage that a callee shares with its caller.
struct PortPath {
  enum RootKind : uint8_t { Parameter, This, Variable, Globals, Result };
  RootKind Root = Parameter;
  unsigned Index = 0;
  const VarDecl *Var = nullptr; ///< A global, or a variable that is captured.
  SmallVector<Step, 2> Steps;
  /// For each step, while the path is on its way to another file.
  std::vector<std::string> FieldNames;

  bool passesField() const {
    return llvm::any_of(Steps, [](const Step &Each) { return Each.Member; });
  }
  /// Whether it is a parameter, what that points to, or an element of it.
  bool isArgument() const { return Root == Parameter && !passesField(); }
};

struct Effect {
  /// What becomes of the object that the port held.
  enum BeforeKind : uint8_t { Keeps, Releases, Stores, AddsRef, Escapes };
  /// What the port holds afterwards.
  enum AfterKind : uint8_t { Same, Null, Fresh, Alias };

  BeforeKind Before = Keeps;
  AfterKind After = Same;
  /// The fates that move no reference. With Null, the outcome comes about only
  /// if the port was null.
  Fate Uses = Fate::None;
  /// For Fresh, those of the Acquire.
  Fact::Flag Flags = Fact::None;
  /// For Alias, the port whose object it gets.
  unsigned Source = 0;

  bool operator==(const Effect &Other) const {
    return std::tie(Before, After, Uses, Flags, Source) ==
           std::tie(Other.Before, Other.After, Other.Uses, Other.Flags,
                    Other.Source);
  }
  /// Whether it has any of \p Wanted.
  bool uses(Fate Wanted) const { return hasAny(Uses, Wanted); }
  bool isNeutral() const { return Before == Keeps && After == Same; }
  bool givesReference() const {
    return After == Fresh && !hasAny(Flags, Fact::IsUnknown | Fact::IsBorrowed);
  }
};

struct Port {
  PortPath Path;
  bool ByValue = false;
  std::array<Effect, NumOutcomes> On;
  /// Where the callee overwrites the port without a release, and its name
  /// there.
  const Expr *BlindFill = nullptr;
  std::string Name;
  /// It may fill this argument, release that object and leave the pointer.
  bool MayDangle = false;

  bool isNeutral() const {
    return llvm::all_of(On, std::mem_fn(&Effect::isNeutral));
  }
};

struct Contract {
  /// A status parameter, and the outcomes when it is negative, zero, positive.
  struct Guard {
    unsigned Index;
    std::array<OutcomeSet, 3> Allows;
  };

  OutcomeSet Outcomes = OutcomeSet::None;
  std::vector<Port> Ports;
  std::vector<Guard> Guards;
  /// What else it writes, and what it lets unseen code reach.
  std::vector<PortPath> Writes, Reaches;
  /// The pointer fields that it changes in objects that the caller cannot name.
  std::vector<const FieldDecl *> OtherFields;
  std::array<GpuStep, NumOutcomes> Gpu{};
  /// It calls nothing but AddRef and Release.
  bool Quiet = false;
  /// Some of it, or of a callee, did not compile.
  bool HasGap = false;
  /// From another file: only its parameters and result are described.
  bool Imported = false;

  bool mayEndIn(Outcome Which) const { return includes(Outcomes, Which); }
  void dump(llvm::raw_ostream &OS) const;
};

/// What came from a port that goes is then unknown.
void keepPorts(Contract &Known, llvm::function_ref<bool(const Port &)> Keeps);

} // namespace clang::tidy::d3d12

#endif
