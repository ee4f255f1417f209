#include "checks/owners/Takers.h"
#include "llvm/ADT/SetVector.h"

namespace clang::tidy::d3d12::vm {

/// The node of what goes into the parameter \p Index. The next number is for
/// what comes out through it.
static Name parameterOf(const Routine &Function, size_t Index) {
  return reinterpret_cast<uintptr_t>(&Function) * 256 + 2 + Index % 127 * 2;
}

static Name resultOf(const Routine &Function) {
  return reinterpret_cast<uintptr_t>(&Function) * 256;
}

/// Finds the edges of one function.
class Takers::Survey {
public:
  Survey(Takers &All, const Routine &In) : All(All), In(In) {}

  void run() {
    // The first pass finds what the locals may hold.
    for (const bool IsLast : {false, true}) {
      AddsEdges = IsLast;
      Registers.assign(In.Body.Registers, {});
      Registers[ResultRegister].Nodes = {{resultOf(In)}};
      for (size_t Index = 0; Index != In.Body.Parameters.size(); ++Index)
        Registers[FirstArgument + Index].Nodes = {
            {parameterOf(In, Index), true}};
      for (const Instruction &I : In.Body.Code)
        if (Origin Result = step(I); I.Kind == Op::Copy)
          merge(Registers[I.Dest].Nodes, Result.Nodes);
        else if (I.Dest)
          Registers[I.Dest] = std::move(Result);
    }
  }

private:
  struct Node {
    Name Id;
    bool IsParameter = false;
    /// The value is only a part of what the node holds.
    bool IsAround = false;
  };
  using NodeSet = llvm::SmallVector<Node, 2>;
  /// Where a value, or what it points to, may have come from.
  struct Origin {
    NodeSet Nodes;
    /// The local that it is the address of.
    std::optional<uint32_t> Local;
  };

  void merge(NodeSet &Into, const NodeSet &From) {
    constexpr size_t MaxNodes = 12;
    for (const Node &Each : From)
      if (Node *Old = llvm::find_if(
              Into, [&](const Node &Own) { return Own.Id == Each.Id; });
          Old != Into.end())
        Old->IsAround &= Each.IsAround;
      else if (Into.size() < MaxNodes)
        Into.push_back(Each);
      else
        flow({Each}, 0);
  }

  void flow(const NodeSet &From, Name To) {
    for (const Node &Each : From)
      if (AddsEdges && Each.Id != To)
        All.Edges[Each.Id].push_back(
            {To, &In, Each.IsParameter, Each.IsAround});
  }

  /// Callers that are out of sight only borrow a plain interface pointer. They
  /// may take over what comes by any other type, or through a function pointer.
  void handOut(const NodeSet &From, bool IsPlain) {
    if (!AddsEdges || !(In.isMentioned() || (In.Uses.empty() && !IsPlain)))
      return;
    for (const Node &Each : From)
      if (!Each.IsAround && !Each.IsParameter)
        All.Edges[Each.Id].push_back({0, nullptr, false});
  }

  void store(const Origin &To, const NodeSet &From) {
    if (To.Local)
      return merge(Locals[*To.Local], From);
    for (const Node &Each : To.Nodes)
      if (!Each.IsAround)
        flow(From, Each.Id + Each.IsParameter);
  }

  Origin storage(const Instruction &I) {
    Origin Part = Registers[I.A];
    if (!I.Class)
      return I.Kind == Op::Field ? Part : Origin();
    if (!I.has(Trait::Pointer))
      return {};
    All.Labels[I.Class] = I.Label;
    for (Node &Each : Part.Nodes)
      Each.IsAround = true;
    Part.Nodes.push_back({I.Class});
    return {Part.Nodes};
  }

  static bool isParameter(const Origin &Value) {
    return Value.Nodes.size() == 1 && Value.Nodes.front().IsParameter;
  }

  /// A hook hands all its arguments on, through a pointer.
  bool callsOriginal(const Instruction &I) const {
    return I.has(Trait::Indirect) && I.has(Trait::Status) &&
           I.Arguments.size() == In.Body.Parameters.size() &&
           llvm::all_of(I.Arguments, [&](const Argument &Each) {
             return isParameter(Registers[Each.Value]);
           });
  }

  Origin call(const Instruction &I) {
    NodeSet Result;
    bool IsSeen = I.Kind == Op::Call && !All.Code.mayLeaveSight(I);
    for (const Routine *Callee : All.Code.targets(I)) {
      IsSeen &= Callee->Body.Form == Function::Whole;
      if (!Callee->may(Effect::Moves | Effect::Passes) &&
          !I.has(Trait::Pointer))
        continue;
      merge(Result, {{resultOf(*Callee)}});
      for (const auto &[Index, Each] : llvm::enumerate(I.Arguments)) {
        flow(Registers[Each.Value].Nodes, parameterOf(*Callee, Index));
        if (Each.Access != Argument::Reads)
          store(Registers[Each.Value], {{parameterOf(*Callee, Index) + 1}});
      }
    }
    const bool MayTake = !IsSeen && !callsOriginal(I);
    for (const Argument &Each : I.Arguments)
      if (MayTake && (!I.A || I.Kind == Op::Call) && !I.is(ApiStep::Clear) &&
          Each.Access < Argument::Fills &&
          (I.has(Trait::Takes) || I.is(ApiStep::CloseHandle) ||
           (Each.Access == Argument::Writes && I.Kind == Op::Call)))
        flow(Registers[Each.Value].Nodes, 0);
    store(Registers[I.B], Result);
    return {Result};
  }

  Origin step(const Instruction &I) {
    const Origin &A = Registers[I.A], &B = Registers[I.B];
    switch (I.Kind) {
    case Op::Declare:
    case Op::Local:
      return {Locals.lookup(I.Index), I.Index};
    case Op::Global:
    case Op::Field:
      return storage(I);
    case Op::First:
    case Op::Advance:
    case Op::Insert:
    case Op::Find:
      return A;
    case Op::Load:
    case Op::Copy:
      return {A.Nodes};
    case Op::Assign:
      if (I.has(Trait::Holds) && !A.Local &&
          (I.A == ResultRegister || llvm::any_of(A.Nodes, [](const Node &Each) {
             return Each.IsParameter && !Each.IsAround;
           })))
        handOut(B.Nodes, /*IsPlain=*/false);
      [[fallthrough]];
    case Op::Store:
    case Op::Splice:
      // A number that it is given, such as a key, is no object.
      if (I.Kind != Op::Store || I.has(Trait::Pointer | Trait::Holds) ||
          A.Local || !isParameter(B))
        store(A, B.Nodes);
      return {};
    case Op::Return:
      handOut(A.Nodes, I.has(Trait::Counted));
      flow(A.Nodes, resultOf(In));
      return {};
    case Op::Smart:
      if (SmartStep(I.Detail) == SmartStep::Expose)
        return {};
      if (SmartStep(I.Detail) == SmartStep::Adopt)
        flow(B.Nodes, 0);
      [[fallthrough]];
    case Op::Delete:
    case Op::Free:
      flow(A.Nodes, 0);
      return {};
    case Op::Api:
      if (I.is(ApiStep::Release))
        flow(A.Nodes, 0);
      [[fallthrough]];
    case Op::Call:
      return call(I);
    case Op::Gap:
      All.Unread[I.Label].push_back(&In);
      return {};
    default:
      return {};
    }
  }

  Takers &All;
  const Routine &In;
  std::vector<Origin> Registers;
  llvm::DenseMap<uint32_t, NodeSet> Locals;
  bool AddsEdges = false;
};

Takers::Takers(const Linked &Code, const Sight &Seen) : Code(Code), Seen(Seen) {
  for (const Routine &Each : Code.Routines) {
    if (Each.Body.Form == Function::Whole)
      Survey(*this, Each).run();
    else if (Each.Body.Form == Function::Opaque)
      for (const Name Label : Each.Body.Writes)
        Unread[Label].push_back(&Each);
    // Another file may release what a getter gives it.
    if (const Kind *Of = Code.kind(Each.Body.Owner, Each.Body.At.File);
        !Seen.IsWhole && Each.Body.IsPublic && Of && Of->Declared.InHeader)
      Edges[resultOf(Each)].push_back({0, nullptr, false});
  }
}

bool Takers::leadsToRelease(Name From,
                            llvm::function_ref<bool(const Routine *)> By,
                            bool OfPart) const {
  // Each node with whether the way to it has passed such a function.
  llvm::SmallSetVector<std::pair<Name, unsigned>, 16> Reached;
  Reached.insert({From, !By});
  for (size_t Next = 0; Next != Reached.size(); ++Next) {
    const auto [Node, HasPassed] = Reached[Next];
    const auto Out = Edges.find(Node);
    if (Out == Edges.end())
      continue;
    for (const Edge &Each : Out->second) {
      if (Each.IsOfPart && !OfPart)
        continue;
      const bool Passes = HasPassed || (!Each.IsForCaller && By(Each.In));
      if (!Each.To && Passes)
        return true;
      Reached.insert({Each.To, Passes});
    }
  }
  return false;
}

bool Takers::mayTake(const AccessPath &Path, Name Header,
                     llvm::function_ref<bool(const Routine *)> By) const {
  return llvm::all_of(Path, [&](Name Key) {
    const Name Label = Labels.lookup(Key);
    return leadsToRelease(Key, By, /*OfPart=*/Key != Path.back()) ||
           (Label && llvm::any_of(Unread.lookup(Label), By)) ||
           (By(nullptr) &&
            Seen.MayNameUnseen(Code.spelling(Label), Code.spelling(Header)));
  });
}

bool Takers::takesArgument(const Routine &Function) const {
  const auto &Body = Function.Body;
  for (size_t Index = 0; Index != Body.Parameters.size(); ++Index)
    if (!(Body.Owner && Index == Body.OwnerAt) &&
        leadsToRelease(parameterOf(Function, Index), nullptr, /*OfPart=*/true))
      return true;
  return false;
}

} // namespace clang::tidy::d3d12::vm
