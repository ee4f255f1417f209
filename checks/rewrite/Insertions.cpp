#include "checks/rewrite/Insertions.h"
#include "checks/model/Types.h"
#include "clang/AST/StmtCXX.h"
#include "clang/Basic/SourceManager.h"

namespace clang::tidy::d3d12 {

std::string plainRelease(StringRef Pointer, QualType Type) {
  const RecordDecl *Interface = pointedInterface(Type);
  const bool HasTable = llvm::any_of(Interface->fields(), [](const auto *Each) {
    return nameOf(Each) == "lpVtbl";
  });
  return HasTable ? (Pointer + "->lpVtbl->Release(" + Pointer + ")").str()
                  : (Pointer + "->Release()").str();
}

static SourceLocation anchorOf(const Stmt &At, const SourceManager &SM) {
  return SM.getExpansionLoc(isa<CompoundStmt>(At) ? At.getEndLoc()
                                                  : At.getBeginLoc());
}

bool hasRoom(const Stmt &At, UnitAnalysis &Unit) {
  // A macro will do if it stands for this statement alone.
  if (isa<CompoundStmt>(At)
          ? At.getEndLoc().isMacroID()
          : At.getBeginLoc().isMacroID() &&
                (!spanOf(&At, Unit.Source) ||
                 Unit.Source.SM.isMacroArgExpansion(At.getBeginLoc())))
    return false;
  const Stmt *Parent = Unit.Index.parentOf(&At);
  if (isa<CompoundStmt>(At) ||
      isa_and_nonnull<CompoundStmt, LabelStmt, SwitchCase>(Parent))
    return !isa_and_nonnull<LabelStmt, SwitchCase>(Parent) ||
           isa<CompoundStmt>(At) ||
           isa_and_nonnull<CompoundStmt>(Unit.Index.parentOf(Parent));
  // It needs braces.
  const std::optional<Span> Own = spanOf(&At, Unit.Source);
  return Own && isa_and_nonnull<IfStmt>(Parent) &&
         !Parent->getBeginLoc().isMacroID() &&
         Own->withSemicolon().End != Own->End &&
         !Own->File->hasConditional(
             Unit.Source.position(Parent->getBeginLoc()).Offset, Own->End);
}

namespace {

class Speller {
public:
  Speller(const Stmt &At, UnitAnalysis &Unit)
      : At(At), Unit(Unit),
        Anchor(*spanOf(anchorOf(At, Unit.Source.SM), Unit.Source)),
        File(*Anchor.File), Offset(Anchor.Begin.Offset),
        NewLine(File.lineEnding(Offset)) {
    const Stmt *Root = &At;
    while (Unit.Index.parentOf(Root))
      Root = Unit.Index.parentOf(Root);
    const auto *Body = dyn_cast<CompoundStmt>(Root);
    if (!Body || Body->body_empty())
      return;
    if (StringRef Inner = indentOf(Body->body_front()->getBeginLoc());
        Inner.consume_front(indentOf(Body->getEndLoc())) && !Inner.empty())
      Level = Inner;
    BracesOnOwnLine = startsLine(offsetOf(Body->getBeginLoc()));
  }

  void add(const Insertion &Each) {
    const bool Braces = Each.TestsForNull && Each.Statements.size() > 1;
    if (Each.TestsForNull)
      Lines.push_back("if (" + Each.Pointer + ")" +
                      (Braces && !BracesOnOwnLine ? " {" : ""));
    if (Braces && BracesOnOwnLine)
      Lines.emplace_back("{");
    for (const std::string &Statement : Each.Statements)
      Lines.push_back((Each.TestsForNull ? Level.str() : "") + Statement + ";");
    if (Braces)
      Lines.emplace_back("}");
  }

  Edits edits() const {
    const Stmt *Parent = Unit.Index.parentOf(&At);
    const std::string Indent = File.indentAt(Offset).str();
    const std::string Break = startsLine(Offset) ? NewLine.str() + Indent : " ";
    if (isa<CompoundStmt>(At))
      return {Anchor.replace(joined(Break, startsLine(Offset) ? Level : "") +
                             Anchor.text())};
    const Edit Before = Anchor.replace(joined(Break, "") + Anchor.text());
    if (!isa<IfStmt>(Parent))
      return {Before};

    const Span Whole = spanOf(&At, Unit.Source)->withSemicolon();
    if (!startsLine(Offset))
      return {Anchor.replace("{ " + Before.Text), Whole.append(" }")};
    const FileText::Word &Last = File.Words[File.wordFrom(Offset) - 1];
    const Span Head = Anchor.at(Last.Offset, Last.Offset + Last.Text.size());
    const std::string Outer = (NewLine + indentOf(Parent->getBeginLoc())).str();
    // A comment after the statement stays on its line.
    const unsigned End =
        std::min(File.Text.find_first_of("\r\n", Whole.End), File.Text.size());
    const bool HasComment =
        File.Text.slice(Whole.End, End).ltrim().starts_with("//");
    return {Head.append(BracesOnOwnLine ? Outer + "{" : " {"), Before,
            HasComment ? Anchor.at(End, End).replace(Outer + "}")
                       : Whole.append(Outer + "}")};
  }

private:
  unsigned offsetOf(SourceLocation Loc) const {
    return Unit.Source.position(Loc).Offset;
  }
  StringRef indentOf(SourceLocation Loc) const {
    return File.indentAt(offsetOf(Loc));
  }
  bool startsLine(unsigned Where) const {
    return File.lineStart(Where) + File.indentAt(Where).size() == Where;
  }
  std::string joined(StringRef Break, StringRef Deeper) const {
    std::string Text;
    for (const StringRef Line : Lines)
      Text += (Deeper + (Break == " " ? Line.ltrim() : Line) + Break).str();
    return Text;
  }

  const Stmt &At;
  UnitAnalysis &Unit;
  const Span Anchor;
  const FileText &File;
  const unsigned Offset;
  const StringRef NewLine;
  StringRef Level = "  ";
  bool BracesOnOwnLine = false;
  std::vector<std::string> Lines;
};

} // namespace

Edits spell(ArrayRef<Insertion> All, UnitAnalysis &Unit) {
  llvm::MapVector<const Stmt *, SmallVector<const Insertion *>> ByPlace;
  for (const Insertion &Each : All)
    ByPlace[Each.At].push_back(&Each);
  Edits Changes;
  for (const auto &[At, Those] : ByPlace) {
    Speller Text(*At, Unit);
    for (const Insertion *Each : Those)
      Text.add(*Each);
    llvm::append_range(Changes, Text.edits());
  }
  return normalize(Changes) ? Edits() : Changes;
}

} // namespace clang::tidy::d3d12
