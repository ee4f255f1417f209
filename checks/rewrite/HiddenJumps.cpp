// Control flow that another configuration has, and the AST lacks.

#include "checks/model/Types.h"
#include "checks/rewrite/Hazards.h"
#include "clang/Basic/SourceManager.h"

namespace clang::tidy::d3d12 {

namespace {

/// The text of the function that has a local.
class LocalText {
public:
  LocalText(const VarDecl &Var, UnitAnalysis &Unit)
      : Var(Var), Unit(Unit), Function(*cast<Decl>(Var.getDeclContext())),
        File(Unit.Source.around(Function.getBeginLoc())),
        Start(offsetOf(Function.getBeginLoc())),
        Declared(offsetOf(Var.getLocation())),
        ScopeEnd(offsetOf(scopeEnd(Var, Unit.Index))),
        End(offsetOf(Function.getEndLoc())) {}

  /// The first of \p Names between those offsets, in any configuration.
  SourceLocation any(ArrayRef<StringRef> Names, unsigned From,
                     unsigned To) const {
    for (const StringRef Name : Names)
      if (const ArrayRef<unsigned> Words = File.occurrences(Name, From, To);
          !Words.empty())
        return File.locationOf(Words.front());
    return {};
  }

  /// The same in the blocks that are not compiled.
  SourceLocation inactive(ArrayRef<StringRef> Names, unsigned From,
                          unsigned To) const {
    for (const StringRef Name : Names)
      for (const unsigned Word : File.occurrences(Name, From, To))
        if (const SourceLocation Loc = File.locationOf(Word);
            !Unit.Index.isCompiled(Loc) && isInactive(File, Word, Unit.Index))
          return Loc;
    return {};
  }

  /// The macros that have a `goto` in one of their definitions.
  SmallVector<StringRef> jumpingMacros() const {
    SmallVector<StringRef> Names;
    for (const FileID Id : Unit.Index.Files)
      for (const FileText::Mention &Each :
           Unit.Source.of(Id).MacrosNaming.lookup("goto"))
        Names.push_back(Each.Macro);
    return Names;
  }

  bool hasLabelInScope() const {
    return llvm::any_of(Var.getDeclContext()->decls(), [&](const Decl *D) {
      return isa<LabelDecl>(D) && Declared <= offsetOf(D->getLocation()) &&
             offsetOf(D->getLocation()) <= ScopeEnd;
    });
  }

  /// Whether a `case` after the local would be one of a `switch` around it.
  bool isInSwitchBlock() const {
    const Stmt *Above = Unit.Index.parentOf(Unit.Index.Statements.lookup(&Var));
    while (isa_and_nonnull<LabelStmt, SwitchCase>(Above))
      Above = Unit.Index.parentOf(Above);
    return isa_and_nonnull<SwitchStmt>(Unit.Index.parentOf(Above));
  }

  const VarDecl &Var;
  UnitAnalysis &Unit;
  const Decl &Function;
  const FileText &File;
  const unsigned Start, Declared, ScopeEnd, End;

private:
  unsigned offsetOf(SourceLocation Loc) const {
    return Unit.Source.position(Loc).Offset;
  }
};

} // namespace

/// Where a jump that no path shows may enter or leave the scope of the local.
static SourceLocation crossing(const LocalText &Text) {
  const bool MayDiffer = Text.File.hasConditional(Text.Start, Text.ScopeEnd);
  SourceLocation Loc = Text.any({"setjmp", "longjmp"}, Text.Start, Text.End);
  if (Loc.isInvalid() && (MayDiffer || Text.hasLabelInScope()))
    Loc = Text.any(Text.jumpingMacros(), Text.Start, Text.Declared);
  if (Loc.isInvalid() && MayDiffer)
    Loc = Text.inactive({"goto"}, Text.Start, Text.Declared);
  if (Loc.isInvalid() && MayDiffer && Text.isInSwitchBlock())
    Loc = Text.inactive({"case", "default"}, Text.Declared, Text.ScopeEnd);
  return Loc;
}

/// It can jump past the declaration, or leave while the GPU is working.
std::optional<Hazard> Hazards::hiddenExit(const VarDecl &Var) {
  const LocalText Text(Var, Unit);
  if (const SourceLocation Loc = crossing(Text); Loc.isValid())
    return Hazard{Reason::JumpsPast, Loc};
  if (!Text.File.hasConditional(Text.Start, Text.End))
    return std::nullopt;
  if (const SourceLocation Loc = Text.inactive({"__try"}, Text.Start, Text.End);
      Loc.isValid())
    return Hazard{Reason::StructuredTry, Loc};
  if (const SourceLocation Loc = Text.inactive(
          {"FreeLibrary", "CoUninitialize"}, Text.Declared, Text.ScopeEnd);
      Loc.isValid())
    return Hazard{Reason::Unloads, Loc};
  const SourceLocation Submit =
      Text.any({"ExecuteCommandLists"}, Text.Declared, Text.ScopeEnd);
  const RecordDecl *Held = heldInterface(Var.getType());
  if (Submit.isInvalid() ||
      !(Held ? isGpuObject(Held) : holdsInterfaces(Var.getType())))
    return std::nullopt;
  const SourceLocation Loc =
      Text.inactive({"ExecuteCommandLists", "return", "throw", "goto"},
                    Unit.Source.position(Submit).Offset, Text.ScopeEnd);
  return Loc.isValid() ? std::optional(Hazard{Reason::InFlight, Loc})
                       : std::nullopt;
}

/// It may come to a release after a label with the local unset, or released.
std::optional<Hazard> Hazards::hiddenGoto(const VarDecl &Var) {
  if (!Var.hasLocalStorage())
    return std::nullopt;
  const LocalText Text(Var, Unit);
  if (!Text.hasLabelInScope())
    return std::nullopt;
  SmallVector<StringRef> Jumps = Text.jumpingMacros();
  Jumps.push_back("goto");
  const SourceLocation Loc = Text.inactive(Jumps, Text.Declared, Text.ScopeEnd);
  return Loc.isValid() ? std::optional(Hazard{Reason::MayNotOwn, Loc})
                       : std::nullopt;
}

} // namespace clang::tidy::d3d12
