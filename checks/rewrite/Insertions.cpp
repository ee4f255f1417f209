#include "checks/rewrite/Insertions.h"
#include "checks/model/Types.h"
#include "checks/source/Search.h"
#include "clang/AST/StmtCXX.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Regex.h"

namespace clang::tidy::d3d12 {

std::string plainRelease(QualType Type) {
  const RecordDecl *Interface = pointedInterface(Type);
  const bool HasTable = llvm::any_of(Interface->fields(), [](const auto *Each) {
    return nameOf(Each) == "lpVtbl";
  });
  if (!HasTable)
    return "%->Release()";
  const std::string Macro = nameOf(Interface).str() + "_Release";
  return Interface->getASTContext().Idents.get(Macro).hasMacroDefinition()
             ? Macro + "(%)"
             : "%->lpVtbl->Release(%)";
}

StringRef nullLiteral(const ASTContext &Context) {
  return Context.getLangOpts().CPlusPlus11 ? "nullptr" : "NULL";
}

std::string nulling(const ASTContext &Context) {
  return ("% = " + nullLiteral(Context)).str();
}

bool writesMore(const Stmt &Release, const Expr *Pointer,
                const FunctionDecl &In) {
  if (!Release.getBeginLoc().isMacroID())
    return false;
  const SourceManager &SM = In.getASTContext().getSourceManager();
  auto NameIn = [](const Expr *E) {
    return E ? E->IgnoreParenCasts()->getReferencedDeclOfCallee() : nullptr;
  };
  return anyWithin(In.getBody(), [&](const Stmt &S) {
    const auto *Unary = dyn_cast<UnaryOperator>(&S);
    const auto *Binary = dyn_cast<BinaryOperator>(&S);
    return ((Unary && Unary->isIncrementDecrementOp()) ||
            (Binary && Binary->isAssignmentOp() &&
             NameIn(Binary->getLHS()) != NameIn(Pointer))) &&
           SM.getExpansionLoc(S.getBeginLoc()) ==
               SM.getExpansionLoc(Release.getBeginLoc());
  });
}

std::string asCallWith(StringRef Text, StringRef Pointer) {
  StringRef Rest = Text.drop_while([](char C) {
                         return llvm::isAlnum(C) || C == '_' || C == ':';
                       })
                       .ltrim(' ');
  if (!Rest.consume_front("("))
    return "";
  Rest = Rest.ltrim(" &");
  const StringRef Head = Text.drop_back(Rest.size());
  return Rest.consume_front(Pointer) && Rest.ltrim(' ') == ")"
             ? (Head + "%" + Rest).str()
             : "";
}

std::string checkedRelease(const FunctionAnalysis &In, FactId Id,
                           SourceText &Source) {
  const Site &Own = In.siteOf(Id);
  const auto *Call = dyn_cast_or_null<CallExpr>(Own.At);
  const FunctionDecl *Callee = Call ? Call->getDirectCallee() : nullptr;
  if (!Call || !Own.Operand ||
      (In.fact(Id).has(Fact::ByCallee) &&
       !(Callee && Callee->getPrimaryTemplate())))
    return "";
  const CharSourceRange Whole =
      Source.SM.getExpansionRange(Call->getSourceRange());
  const StringRef Text = Source.spelling(Whole.getAsRange());
  const std::optional<Span> Pointer =
      spanOf(Own.Operand->IgnoreParenCasts(), Source);
  const std::string Pattern = Pointer ? asCallWith(Text, Pointer->text()) : "";
  if (Pattern.empty() || writesMore(*Call, Own.Operand, In.Code->Function))
    return "";

  bool Tests = false, Nulls = false;
  for (FactId Each = 0; Each != In.Code->Graph.Facts.size(); ++Each) {
    const Fact &F = In.fact(Each);
    const Stmt *At = F.Site == NoId ? nullptr : In.siteOf(Each).At;
    if (!At ||
        !Source.SM.isPointWithin(Source.SM.getExpansionLoc(At->getBeginLoc()),
                                 Whole.getBegin(), Whole.getEnd()))
      continue;
    if (F.isLoud() || F.Kind == Op::Jump ||
        (F.has(Fact::Dereferences) && !Tests))
      return "";
    if (F.Cell != In.fact(Id).Cell)
      continue;
    Tests |= Each <= Id && (F.Kind == Op::Assume || F.has(Fact::MayBeNull));
    Nulls |= Each > Id && F.nulls();
  }
  return Tests && Nulls ? Pattern : "";
}

std::string checkedRelease(const FunctionAnalysis &In, SourceText &Source) {
  for (const auto &[Id, F] : llvm::enumerate(In.Code->Graph.Facts))
    if (F.Kind == Op::Release)
      if (std::string Text = checkedRelease(In, Id, Source); !Text.empty())
        return Text;
  return "";
}

LoopKind loopsOf(const ASTContext &Context) {
  const LangOptions &Language = Context.getLangOpts();
  return Language.CPlusPlus11 ? LoopKind::ByRange
         : Language.C99       ? LoopKind::ByIndex
                              : LoopKind::None;
}

Release inEach(const std::string &Array, const std::string &Rest,
               LoopKind Loops, const std::set<std::string> &Taken) {
  assert(Loops != LoopKind::None && "the language has such a loop");
  auto IsTaken = [&](const std::string &Name) {
    return Taken.count(Name) ||
           llvm::Regex("(^|[^[:alnum:]_])" + Name + "([^[:alnum:]_]|$)")
               .match(Array);
  };
  std::string Item = Loops == LoopKind::ByRange ? "item" : "i";
  while (IsTaken(Item))
    if (Item == "i" || Item == "j")
      ++Item.front();
    else
      Item += Item.back();
  if (Loops == LoopKind::ByRange)
    return {Item + Rest, {}, false, "for (auto &" + Item + " : " + Array + ")"};
  return {Array + "[" + Item + "]" + Rest,
          {},
          false,
          llvm::formatv(
              "for (size_t {0} = 0; {0} < sizeof({1}) / sizeof({1}[0]); ++{0})",
              Item, Array)};
}

std::string Layout::spell(const Release &What) const {
  // With braces, since a macro may stand for several statements.
  if (!What.Guard.empty() || !What.Loop.empty()) {
    const Layout Body{Break == " " ? Break : Break + Level, Level,
                      BracesOnOwnLine, IsTerse};
    Release Inner = What;
    std::string Head = std::exchange(Inner.Guard, "");
    if (Head.empty())
      Head = std::exchange(Inner.Loop, "");
    else if (Inner.Loop.empty() && std::exchange(Inner.TestsForNull, false))
      Head = "if (" + Head + " && " + What.Pointer + ")";
    else
      Head = "if (" + Head + ")";
    return Head + (BracesOnOwnLine ? Break : " ") + "{" + Body.Break +
           Body.spell(Inner) + Break + "}";
  }
  if (IsTerse && What.TestsForNull)
    return Layout{" "}.spell(What);
  const bool Braces = What.TestsForNull && What.Statements.size() > 1;
  const std::string Inner =
      What.TestsForNull && Break != " " ? Break + Level : Break;
  SmallVector<std::string> Lines;
  if (What.TestsForNull)
    Lines.push_back("if (" + What.Pointer + ")");
  if (Braces)
    Lines.back() += (BracesOnOwnLine ? Break : " ") + "{";
  for (const StringRef Statement : What.Statements)
    Lines.push_back(llvm::join(llvm::split(Statement, '%'), What.Pointer) +
                    ";");
  return llvm::join(Lines, Inner) + (Braces ? Break + "}" : "");
}

const Stmt *statementOf(const Stmt *S, const UnitIndex &Index) {
  for (; S; S = Index.parentOf(S)) {
    const Stmt *Parent = Index.parentOf(S);
    const auto *Binary = dyn_cast_or_null<BinaryOperator>(Parent);
    const auto *If = dyn_cast_or_null<IfStmt>(Parent);
    if (If && If->getCond() == S)
      return If->getInit() ? nullptr : If;
    if (isa_and_nonnull<AbstractConditionalOperator>(Parent) ||
        (Binary && (Binary->isLogicalOp() || Binary->isCommaOp())))
      return nullptr;
    if (!isa_and_nonnull<Expr, DeclStmt>(Parent))
      return isa<Expr, DeclStmt>(S) ? S : nullptr;
  }
  return nullptr;
}

Span anchorOf(const Stmt &At, SourceText &Source) {
  return *spanOf(Source.SM.getExpansionLoc(
                     isa<CompoundStmt>(At) ? At.getEndLoc() : At.getBeginLoc()),
                 Source);
}

Position placeBefore(const Stmt &At, SourceText &Source) {
  const Span Anchor = anchorOf(At, Source);
  StringRef Before = Anchor.File->Text.take_front(Anchor.Begin.Offset);
  Before = Before.rtrim(" \t");
  Before.consume_back("\n");
  Before.consume_back("\r");
  return movedTo(Anchor.Begin, Before.size());
}

static bool startsLine(const Span &Token) {
  const unsigned Offset = Token.Begin.Offset;
  return Token.File->lineStart(Offset) + Token.File->indentAt(Offset).size() ==
         Offset;
}

static StringRef indentOf(SourceLocation Loc, SourceText &Source) {
  return Source.around(Loc).indentAt(Source.position(Loc).Offset);
}

/// By how many more of the blocks of tests and loops start a line than end one.
static int leadOfOwnLineBraces(const FileText &File) {
  int Lead = 0;
  for (StringRef Line : llvm::split(File.Text, '\n')) {
    const StringRef Code = Line.trim();
    if (Code == "{" && !Line.starts_with("{"))
      ++Lead;
    else if (Code.ends_with(") {") &&
             isOneOf(Code.take_while(llvm::isAlpha), {"if", "for", "while"}))
      --Lead;
  }
  return Lead;
}

Layout layoutAt(const Stmt &At, UnitAnalysis &Unit) {
  SourceText &Source = Unit.Source;
  Layout Result{" "};
  const Stmt *Root = &At;
  while (Unit.Index.parentOf(Root))
    Root = Unit.Index.parentOf(Root);
  if (const auto *Body = dyn_cast<CompoundStmt>(Root);
      Body && !Body->body_empty()) {
    StringRef Inner = indentOf(Body->body_front()->getBeginLoc(), Source);
    if (Inner.consume_front(indentOf(Body->getEndLoc(), Source)) &&
        !Inner.empty())
      Result.Level = Inner;
    const std::optional<Span> Brace = spanOf(Body->getBeginLoc(), Source);
    Result.BracesOnOwnLine =
        Brace && startsLine(*Brace) && leadOfOwnLineBraces(*Brace->File) >= 0;
  }
  if (const Span Anchor = anchorOf(At, Source); startsLine(Anchor))
    Result.Break = (Anchor.File->lineEnding(Anchor.End) +
                    Anchor.File->indentAt(Anchor.End) +
                    (isa<CompoundStmt>(At) ? Result.Level : ""))
                       .str();
  return Result;
}

/// Whether the directives before \p At may tie it to what they follow, as to an
/// `if` of another configuration, or are a pragma for its line.
static bool isTiedByDirective(const Stmt &At, SourceText &Source) {
  const FileText &File = Source.around(At.getBeginLoc());
  unsigned Start = anchorOf(At, Source).Begin.Offset;
  // An #endif leads on to the ends of all its branches.
  int Depth = 0;
  for (const FileText::Directive &Each : llvm::reverse(File.Directives)) {
    if (Each.Begin > Start)
      continue;
    const size_t Next = File.wordFrom(Each.Begin);
    if (!Depth && Next != File.wordFrom(Start))
      break;
    if ((!Depth &&
         File.Text.slice(Each.Begin, Each.End).contains("suppress")) ||
        (Each.Kind != FileText::Directive::If &&
         isOneOf(File.wordAt(Next - 1), {")", "else"})))
      return true;
    Depth = std::max(0, Depth + (Each.Kind == FileText::Directive::EndIf) -
                            (Each.Kind == FileText::Directive::If));
    Start = Each.Begin;
  }
  return false;
}

bool hasRoom(const Stmt &At, UnitAnalysis &Unit) {
  if (isa<CompoundStmt>(At))
    return !At.getEndLoc().isMacroID();
  // A macro will do if it stands for this statement alone.
  const std::optional<Span> Own = spanOf(&At, Unit.Source);
  if (At.getBeginLoc().isMacroID() &&
      (!Own || Unit.Source.SM.isMacroArgExpansion(At.getBeginLoc())))
    return false;
  const Stmt *Parent = Unit.Index.parentOf(&At);
  if (isa_and_nonnull<LabelStmt, SwitchCase>(Parent))
    return isa_and_nonnull<CompoundStmt>(Unit.Index.parentOf(Parent));
  if (isa_and_nonnull<CompoundStmt>(Parent))
    return !isTiedByDirective(At, Unit.Source);
  // It needs braces.
  const auto *If = dyn_cast_or_null<IfStmt>(Parent);
  return Own && If && (If->getThen() == &At || If->getElse() == &At) &&
         !If->getBeginLoc().isMacroID() &&
         Own->withSemicolon().End != Own->End &&
         !Own->File->hasConditional(
             Unit.Source.position(If->getBeginLoc()).Offset, Own->End);
}

std::optional<SavedResult>
savedResultOf(const Stmt &Exit, const FunctionDecl &In, UnitAnalysis &Unit) {
  const auto *Return = dyn_cast<ReturnStmt>(&Exit);
  const QualType Type = In.getReturnType();
  const Stmt *Parent = Unit.Index.parentOf(&Exit);
  // No jump may pass the declaration.
  if (!Return || !Return->getRetValue() || Exit.getBeginLoc().isMacroID() ||
      !(Type->isArithmeticType() || Type->isEnumeralType()) ||
      In.getDeclaredReturnType()->getContainedAutoType() ||
      In.getReturnTypeSourceRange().isInvalid() ||
      loopsOf(Unit.Context) == LoopKind::None ||
      !(isa<IfStmt>(Parent) ||
        (isa<CompoundStmt>(Parent) &&
         cast<CompoundStmt>(Parent)->body_back() == &Exit)))
    return std::nullopt;
  const std::optional<Span> Written = spanOf(In.getReturnTypeSourceRange(),
                                             Unit.Source),
                            Whole = spanOf(&Exit, Unit.Source),
                            Function = spanOf(In.getSourceRange(), Unit.Source);
  if (!Written || !Whole || !Function ||
      Whole->withSemicolon().End == Whole->End ||
      Whole->File->hasConditional(Whole->Begin.Offset, Whole->End))
    return std::nullopt;
  for (const StringRef Name : {"result", "value", "returned"})
    if (Function->File->occurrences(Name, Function->Begin.Offset, Function->End)
            .empty() &&
        !Unit.Context.Idents.get(Name).hadMacroDefinition() &&
        !anyWithin(In.getBody(), [&](const Stmt &S) {
          return isa<DeclRefExpr, MemberExpr>(S) &&
                 nameOf(dyn_cast_or_null<NamedDecl>(
                     cast<Expr>(S).getReferencedDeclOfCallee())) == Name;
        }))
      return SavedResult{Written->text().str(), Name.str()};
  return std::nullopt;
}

/// Puts braces around \p At, whose first token becomes \p First, and which \p
/// After follows.
static Edits withBraces(const Stmt &At, const std::string &First,
                        const std::string &After, const Layout &Style,
                        UnitAnalysis &Unit) {
  const Span Anchor = anchorOf(At, Unit.Source);
  const Span Whole = spanOf(&At, Unit.Source)->withSemicolon();
  if (!startsLine(Anchor))
    return {Anchor.replace("{ " + First), Whole.append(After + " }")};
  const FileText &File = *Anchor.File;
  const FileText::Word &Last =
      File.Words[File.wordFrom(Anchor.Begin.Offset) - 1];
  const Span Head = Anchor.at(Last.Offset, Last.Offset + Last.Text.size());
  const std::string Outer =
      (File.lineEnding(Anchor.End) +
       indentOf(Unit.Index.parentOf(&At)->getBeginLoc(), Unit.Source))
          .str();
  // A comment after the statement stays on its line.
  const unsigned End =
      std::min(File.Text.find_first_of("\r\n", Whole.End), File.Text.size());
  const bool HasComment =
      File.Text.slice(Whole.End, End).ltrim().starts_with("//");
  return {Head.append(Style.BracesOnOwnLine ? Outer + "{" : " {"),
          Anchor.replace(First),
          HasComment ? Anchor.at(End, End).replace(After + Outer + "}")
                     : Whole.append(After + Outer + "}")};
}

/// The edits for \p Those, which all go with \p At.
static Edits spellAt(const Stmt &At, ArrayRef<const Insertion *> Those,
                     UnitAnalysis &Unit) {
  const Layout Style = layoutAt(At, Unit);
  const Span Anchor = anchorOf(At, Unit.Source);
  std::string Text, After;
  const SavedResult *Result = nullptr;
  for (const Insertion *Each : Those) {
    (Each->Result ? After : Text) += Style.spell(Each->What) + Style.Break;
    Result = Each->Result ? &*Each->Result : Result;
  }
  // A closing brace is one level further out.
  if (isa<CompoundStmt>(At) && startsLine(Anchor))
    Text = Style.Level + Text.substr(0, Text.size() - Style.Level.size());
  if (Result)
    After = Style.Break + After + "return " + Result->Name + ";";
  Text +=
      Result ? Result->Type + " " + Result->Name + " =" : Anchor.text().str();
  if (Result && !llvm::isSpace(Anchor.File->Text[Anchor.End]))
    Text += ' ';
  if (!isa<CompoundStmt>(At) && isa<IfStmt>(Unit.Index.parentOf(&At)))
    return withBraces(At, Text, After, Style, Unit);
  if (!Result)
    return {Anchor.replace(Text)};
  return {Anchor.replace(Text),
          spanOf(&At, Unit.Source)->withSemicolon().append(After)};
}

Edits spell(ArrayRef<Insertion> All, UnitAnalysis &Unit) {
  llvm::MapVector<const Stmt *, SmallVector<const Insertion *>> ByPlace;
  Edits Changes;
  for (const Insertion &Each : All) {
    ByPlace[Each.At].push_back(&Each);
    if (Each.Initializer)
      Changes.push_back(*Each.Initializer);
  }
  for (const auto &[At, Those] : ByPlace)
    llvm::append_range(Changes, spellAt(*At, Those, Unit));
  return normalize(Changes) ? Edits() : Changes;
}

} // namespace clang::tidy::d3d12
