#include "checks/contracts/Contract.h"

namespace clang::tidy::d3d12 {

void keepPorts(Contract &Known, llvm::function_ref<bool(const Port &)> Keeps) {
  std::vector<Port> Kept;
  SmallVector<uint32_t> Renumbered;
  for (const Port &P : Known.Ports) {
    Renumbered.push_back(Keeps(P) ? Kept.size() : NoId);
    if (Keeps(P))
      Kept.push_back(P);
  }
  for (Port &P : Kept)
    for (Effect &Does : P.On)
      if (Does.After == Effect::Alias && Renumbered[Does.Source] == NoId)
        Does = {Does.Before, Effect::Fresh, Does.Uses,
                Fact::IsUnknown | Fact::MayBeNull};
      else if (Does.After == Effect::Alias)
        Does.Source = Renumbered[Does.Source];
  Known.Ports = std::move(Kept);
}

static void print(const PortPath &Path, llvm::raw_ostream &OS) {
  static constexpr const char *Roots[] = {"argument ", "this", "", "globals",
                                          "result"};
  OS << Roots[Path.Root];
  if (Path.Root == PortPath::Parameter)
    OS << Path.Index + 1;
  else if (Path.Var)
    OS << Path.Var->getDeclName();
  for (const Step &Each : Path.Steps)
    if (Each.Member)
      OS << '.' << Each.Member->getDeclName();
    else if (Each.Kind == Step::Index)
      OS << '[' << Each.Number << ']';
    else
      OS << ".*";
}

static void print(const Effect &Does, ArrayRef<Port> Ports,
                  llvm::raw_ostream &OS) {
  static constexpr const char *Befores[] = {"keeps", "releases", "stores",
                                            "adds a reference", "escapes"};
  static constexpr const char *Afters[] = {"same", "null", "fresh",
                                           "alias of "};
  OS << Befores[Does.Before];
  print(Does.Uses, OS);
  OS << ", then " << Afters[Does.After];
  if (Does.After == Effect::Alias)
    print(Ports[Does.Source].Path, OS);
  print(Does.Flags, OS);
}

void Contract::dump(llvm::raw_ostream &OS) const {
  for (unsigned Each = 0; Each != NumOutcomes; ++Each) {
    if (!mayEndIn(Outcome(Each)))
      continue;
    OS << "on";
    print(setOf(Outcome(Each)), OS);
    OS << ':';
    print(Gpu[Each], OS);
    OS << '\n';
    for (const Port &P : Ports) {
      print(P.Path, OS.indent(2));
      print(P.On[Each], Ports, OS << ": ");
      OS << '\n';
    }
  }
  for (const Guard &G : Guards)
    for (const auto &[Sign, Allowed] : llvm::enumerate(G.Allows)) {
      print(setOf(Outcome(Sign)), OS << "if argument " << G.Index + 1 << " is");
      print(Allowed, OS << ':');
      OS << '\n';
    }
  for (const auto &[Verb, Paths] :
       {std::pair{"writes ", &Writes}, {"exposes ", &Reaches}})
    for (const PortPath &Path : *Paths) {
      print(Path, OS << Verb);
      OS << '\n';
    }
  for (const FieldDecl *Field : OtherFields)
    OS << "writes any " << Field->getDeclName() << '\n';
  OS << (Quiet ? "is quiet\n" : "") << (HasGap ? "has a gap\n" : "");
}

} // namespace clang::tidy::d3d12
