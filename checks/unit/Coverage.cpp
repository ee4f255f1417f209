#include "checks/unit/Coverage.h"
#include "checks/model/SmartPointers.h"
#include "checks/model/Types.h"
#include "checks/unit/UnitAnalysis.h"

namespace clang::tidy::d3d12 {

StringRef describe(Shortfall Why) {
  switch (Why) {
  case Shortfall::None:
    return "";
  case Shortfall::Gap:
    return "it uses a declaration that is missing or does not compile";
  case Shortfall::TooManyPaths:
    return "it has too many distinct paths";
  case Shortfall::NestedTooDeeply:
    return "an expression is nested too deeply";
  case Shortfall::Unsupported:
    return "it has a statement that is not supported";
  case Shortfall::CallsTooDeep:
    return "its calls are nested too deeply";
  }
  llvm_unreachable("all shortfalls are worded");
}

/// For text that has no types. This decides a count, and never a finding.
static bool looksLikeCom(StringRef Name) {
  static constexpr StringRef Prefixes[] = {"ID3D", "IDXGI", "IDxc", "IDXCore",
                                           "ID2D1"};
  return isOneOf(Name, {"IUnknown", "ComPtr", "CComPtr", "com_ptr",
                        "IID_PPV_ARGS", "QueryInterface"}) ||
         llvm::any_of(Prefixes,
                      [&](StringRef P) { return Name.starts_with(P); });
}

static bool holdsPointers(QualType Type) {
  Type = Type.getNonReferenceType();
  while (!elementType(Type).isNull())
    Type = elementType(Type);
  return isInterfacePointer(Type) || isSmartPointer(Type);
}

namespace {

class Census {
public:
  explicit Census(UnitAnalysis &Unit) : Unit(Unit) {}

  Coverage take() {
    findPointers();
    for (const FunctionDecl *Function : Unit.Index.Functions)
      if (const Shortfall Why = Unit.shortfallOf(*Function);
          Unit.Index.WithPointers.contains(Function) || Why > Shortfall::Gap)
        add(*Function, Why);
    for (const FunctionDecl *Function : Unit.Gaps.Definitions)
      if (const FunctionGaps *Gaps = Unit.Gaps.of(*Function);
          Gaps && hidesPointer(*Function, Gaps->Names))
        add(*Function, Shortfall::Gap);
    for (const Phrase &Text : Unit.Gaps.Outer)
      addDropped(Text);
    return std::move(All);
  }

private:
  void findPointers() {
    for (const ValueDecl *D : llvm::concat<const ValueDecl *const>(
             llvm::make_first_range(Unit.Index.References),
             Unit.Index.ClassObjects))
      if (Unit.Gaps.Seen.mayHaveGaps() && holdsPointers(D->getType()))
        Pointers[nameOf(D)].push_back(D);
    auto Mentions = [](const Word &W) { return looksLikeCom(W.Text); };
    for (const auto &[D, Text] : Unit.Gaps.BrokenValues)
      if (llvm::any_of(Text, Mentions))
        Untyped[nameOf(D)].push_back(D->getParentFunctionOrMethod());
    // A field whose declaration was dropped: `Ptr<ID3D12Fence> name;`.
    for (ArrayRef<Word> Text : Unit.Gaps.Outer)
      for (; Text.size() > 3; Text = Text.drop_front())
        if (Mentions(Text[0]) && isOneOf(Text[1].Text, {">", ">>", "*"}) &&
            isOneOf(Text[3].Text, {";", "=", "{", "["}))
          Untyped[Text[2].Text].push_back(nullptr);
  }

  /// Whether a gap in \p Function does something to a pointer that is not seen.
  bool hidesPointer(const FunctionDecl &Function, const Touches &Names) const {
    auto IsInScope = [&](const DeclContext *Home) {
      return !Home || Home->Encloses(&Function);
    };
    return llvm::any_of(Names, [&](const auto &Entry) {
      const StringRef Name = Entry.getKey();
      const bool Matters = Entry.getValue() == Touch::Takes ||
                           !Unit.Index.WithPointers.contains(&Function);
      return looksLikeCom(Name) ||
             llvm::any_of(Untyped.lookup(Name), IsInScope) ||
             llvm::any_of(Pointers.lookup(Name), [&](const ValueDecl *D) {
               return Matters && IsInScope(D->getParentFunctionOrMethod());
             });
    });
  }

  void add(const FunctionDecl &Function, Shortfall Why) {
    const Position Body =
        Unit.Source.position(Function.getBody()->getBeginLoc());
    CoveredFunction &Entry = All[Body];
    if (!Entry.Cause.empty())
      return;
    const FunctionGaps *Gaps = Unit.Gaps.of(Function);
    const Position Cause = Unit.Source.position(
        Why != Shortfall::Gap || !Gaps ? Function.getLocation()
        : Gaps->Jump.isValid()         ? Gaps->Jump
                                       : Gaps->First);
    Entry = {Function.getNameAsString(), describe(Why).str(),
             Cause.File == Body.File ? Cause.Offset : Body.Offset,
             Unit.Source.position(Function.getEndLoc()).Offset,
             Why == Shortfall::Gap};
  }

  /// A body is a pair of braces that follows a parenthesis in its statement.
  void addDropped(ArrayRef<Word> Text) {
    const Word *Name = nullptr, *Brace = nullptr;
    bool HasPointers = false;
    int Depth = 0;
    for (const Word &W : Text) {
      HasPointers |= looksLikeCom(W.Text) || Untyped.contains(W.Text) ||
                     llvm::any_of(Pointers.lookup(W.Text), [](auto *D) {
                       return !D->getParentFunctionOrMethod();
                     });
      if (W.Text == "(" && !Name && &W != Text.begin())
        Name = &W - 1;
      if (W.Text == "{" && Name && Depth++ == 0)
        Brace = &W;
      if (W.Text == "}" && Depth)
        --Depth;
      if (Depth || !isOneOf(W.Text, {";", "{", "}"}))
        continue;
      if (Brace && HasPointers)
        All[Unit.Source.position(Brace->Loc)] = {
            Name->Text.str(), describe(Shortfall::Gap).str(),
            Unit.Source.position(Name->Loc).Offset,
            Unit.Source.position(W.Loc).Offset, /*HasGap=*/true};
      Name = Brace = nullptr;
      HasPointers = false;
    }
  }

  UnitAnalysis &Unit;
  Coverage All;
  llvm::StringMap<SmallVector<const ValueDecl *, 1>> Pointers;
  /// The pointers that have no type, each with its function if it has one.
  llvm::StringMap<SmallVector<const DeclContext *, 1>> Untyped;
};

} // namespace

Coverage coverageOf(UnitAnalysis &Unit) { return Census(Unit).take(); }

} // namespace clang::tidy::d3d12
