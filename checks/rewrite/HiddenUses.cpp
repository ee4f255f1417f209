// Code that is in the file and not in the AST: an inactive #if block, an
// argument that a macro drops, a decltype, a template that nothing
// instantiates.

#include "checks/model/Hints.h"
#include "checks/model/Types.h"
#include "checks/rewrite/Hazards.h"
#include "clang/AST/DeclCXX.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/StringExtras.h"

namespace clang::tidy::d3d12 {

/// Whether a token before \p Word, in its statement, passes \p Test.
static bool follows(const FileText &File, size_t Word,
                    llvm::function_ref<bool(StringRef)> Test) {
  for (; Word && !isOneOf(File.wordAt(Word - 1), {";", "{", "}"}); --Word)
    if (Test(File.wordAt(Word - 1)))
      return true;
  return false;
}

static bool stores(StringRef Token) {
  return isOneOf(Token, {"=", "return", "throw"});
}

/// Whether the value that ends at \p Last is assigned, returned or put in a
/// container.
static bool isKept(const FileText &File, size_t Last) {
  auto Inserts = [](StringRef Token) {
    return Token == "insert" || Token.starts_with("push") ||
           Token.starts_with("emplace");
  };
  const StringRef Next = File.wordAt(Last + 1);
  return Next == ";"
             ? follows(File, Last, stores)
             : isOneOf(Next, {")", ","}) && follows(File, Last, Inserts);
}

/// `p->Method(`, `if (p)` and `assert(p != nullptr)` mean the same after the
/// rewrite.
static bool isHarmless(const FileText &File, size_t Word) {
  const StringRef Next = File.wordAt(Word + 1), After = File.wordAt(Word + 2);
  if (Next == "->")
    return !isOneOf(After, {"Release", "AddRef"}) &&
           !(After == "GetBufferPointer" &&
             (follows(File, Word, stores) || isKept(File, Word + 4)));
  if (isOneOf(Next, {"==", "!="}))
    return After == "nullptr";
  const StringRef Before = File.wordAt(Word - 1), Asker = File.wordAt(Word - 2);
  return isOneOf(Next, {")", "&&", "||"}) &&
         (isOneOf(Before, {"!", "&&", "||"}) ||
          (Before == "(" && (Asker == "if" || Asker == "assert")));
}

/// The class whose methods name \p Field without an object.
static const CXXRecordDecl *classOf(const FieldDecl &Field) {
  const RecordDecl *Record = Field.getParent();
  while (Record->isAnonymousStructOrUnion() && Record->getParent()->isRecord())
    Record = cast<RecordDecl>(Record->getParent());
  return dyn_cast<CXXRecordDecl>(Record);
}

/// Whether the name of \p Field, by itself at \p Loc, means something else:
/// above its class, or in a method of another class with a field of that name.
static bool isNamesake(const FieldDecl &Field, SourceLocation Loc,
                       const UnitIndex &Index) {
  const SourceManager &SM = Field.getASTContext().getSourceManager();
  const DeclContext *Outermost = Field.getParent();
  while (Outermost->getLexicalParent()->isRecord())
    Outermost = Outermost->getLexicalParent();
  if (SM.isBeforeInTranslationUnit(Loc, cast<Decl>(Outermost)->getBeginLoc()))
    return true;
  auto Surrounds = [&](const CXXMethodDecl *Method) {
    const Stmt *Body = Method->getBody();
    return Body &&
           SM.isPointWithin(Loc, Body->getBeginLoc(), Body->getEndLoc());
  };
  auto Hides = [&](const ValueDecl *D) {
    const auto *Other = dyn_cast<FieldDecl>(D);
    return Other && Other->getDeclName() == Field.getDeclName() &&
           Other->getLocation() != Field.getLocation() && classOf(*Other) &&
           llvm::any_of(classOf(*Other)->methods(), Surrounds);
  };
  return llvm::any_of(llvm::make_first_range(Index.References), Hides) ||
         llvm::any_of(Index.ClassObjects, Hides);
}

/// Whether text outside the class of \p Field, as in `int name = 0;`, declares
/// that name in a scope that is still open at \p Word.
static bool isShadowed(const FieldDecl &Field, const FileText &File,
                       size_t Word) {
  const SourceManager &SM = Field.getASTContext().getSourceManager();
  if (SM.isPointWithin(File.locationOf(Word), Field.getParent()->getBeginLoc(),
                       Field.getParent()->getEndLoc()))
    return false;
  int Depth = 0;
  for (size_t At = Word;
       At > 1 &&
       !File.hasConditional(File.Words[At].Offset, File.Words[Word].Offset);
       --At) {
    const StringRef Text = File.wordAt(At);
    Depth = std::max(0, Depth + (Text == "}") - (Text == "{"));
    const StringRef Type = File.wordAt(At - 1 - (File.wordAt(At - 1) == "*"));
    if (Depth == 0 && Text == nameOf(&Field) &&
        isOneOf(File.wordAt(At + 1), {"=", ";", "{"}) &&
        llvm::isAlpha(Type.front()) &&
        !isOneOf(Type,
                 {"return", "co_return", "else", "do", "delete", "throw"}))
      return true;
  }
  return false;
}

/// Whether \p Loc lies after \p S, in its function and before a sure return.
static bool mayFollow(SourceLocation Loc, const Stmt &S, UnitAnalysis &Unit) {
  const Position At = Unit.Source.position(Loc);
  return Unit.Source.position(S.getBeginLoc()) < At &&
         At < Unit.Source.position(reachOf(S, Unit.Index).getEndLoc());
}

std::optional<Hazard> Hazards::hiddenWord(const ValueDecl &D,
                                          const FileText &File, unsigned Word,
                                          bool IsDetached,
                                          Positions &Compared) const {
  const SourceLocation Loc = File.locationOf(Word);
  const auto *Field = dyn_cast<FieldDecl>(&D);
  const StringRef Before = File.wordAt(Word - 1), Next = File.wordAt(Word + 1);
  const bool HasObject = isOneOf(Before, {".", "->"});
  if (Unit.Index.isCompiled(Loc) || Next == "::" || (!Field && HasObject))
    return std::nullopt;
  // A hidden use after a release would find null where it found the object.
  const bool IsLocal = !Field && cast<VarDecl>(D).isLocalVarDecl();
  const bool FollowsEnding =
      (!IsLocal && IsDetached) ||
      llvm::any_of(Endings.lookup(&D), [&](const Stmt *Ending) {
        return Ending ? mayFollow(Loc, *Ending, Unit) : IsLocal;
      });
  if ((isHarmless(File, Word) && !FollowsEnding) ||
      (Field && !HasObject && Before != "::" &&
       (isNamesake(*Field, Loc, Unit.Index) || isShadowed(*Field, File, Word))))
    return std::nullopt;
  if (isInactive(File, Word, Unit.Index))
    return Hazard{Reason::Inactive, Loc};
  // In an assertion that is compiled away, a comparison still needs its Get().
  const bool IsOperand =
      (isOneOf(Before, {"==", "!="}) &&
       isOneOf(Next, {")", ",", "&&", "||", "?"})) ||
      (isOneOf(Next, {"==", "!="}) && isOneOf(Before, {"(", ",", "&&", "||"}));
  if (!IsOperand || !IsLocal || FollowsEnding)
    return Hazard{Reason::NotCompiled, Loc};
  Compared.push_back(Loc);
  return std::nullopt;
}

/// Whether a call of the getter at \p Word does more than use the object.
static bool takesResult(const FileText &File, unsigned Word) {
  return File.wordAt(Word + 1) == "(" &&
         ((File.wordAt(Word + 3) == "->" && !isHarmless(File, Word + 2)) ||
          suggests(File.wordAt(Word - 4), Hint::Takes) ||
          isKept(File, Word + 2));
}

static bool copiesObject(const FileText &File, unsigned Word) {
  return File.Words[Word].InConditional && File.wordAt(Word - 1) != "&" &&
         isKept(File, Word);
}

/// Whether the class at \p Word is measured, or an object of it declared.
static bool dependsOnLayout(const FileText &File, unsigned Word) {
  return File.wordAt(Word - 2) == "sizeof" ||
         (isOneOf(File.wordAt(Word + 2), {"=", ";"}) &&
          llvm::isAlpha(File.wordAt(Word + 1).front()));
}

/// Whether \p Macro has several definitions, and one with `sizeof`.
static bool mayMeasure(StringRef Macro, UnitAnalysis &Unit) {
  return llvm::any_of(Unit.Index.Files, [&](FileID Id) {
    const FileText &Home = Unit.Source.of(Id);
    return Home.Definitions.lookup(Macro) > 1 &&
           llvm::any_of(Home.MacrosNaming.lookup("sizeof"),
                        [&](const FileText::Mention &Each) {
                          return Each.Macro == Macro;
                        });
  });
}

/// An inactive block may get at a field without its name: through its getter,
/// or in an object of its class that it copies or puts in a union.
std::optional<Hazard>
Hazards::hiddenThroughOthers(const FieldDecl &Field,
                             ArrayRef<FileID> Files) const {
  const bool IsCopyable = !hasOwnDestructor(typeOf(*Field.getParent()));
  llvm::SmallSetVector<StringRef, 4> Getters, Objects;
  for (const Reference &Use : Unit.Index.References.lookup(&Field))
    if (Use.In && isInterfacePointer(Use.In->getReturnType()) &&
        isa_and_nonnull<ReturnStmt>(
            Unit.Index.parentOf(Unit.Index.parentOf(Use.E))))
      Getters.insert(nameOf(Use.In));
  for (const ValueDecl *Object : Unit.Index.ClassObjects)
    if (IsCopyable &&
        Object->getType().getNonReferenceType()->getAsRecordDecl() ==
            Field.getParent())
      Objects.insert(nameOf(Object));
  const StringRef Class = classNameOf(*Field.getParent());
  for (FileID Id : Files) {
    const FileText &File = Unit.Source.of(Id);
    SmallVector<unsigned> Words;
    auto Add = [&](ArrayRef<StringRef> Names, auto Test) {
      for (StringRef Name : Names)
        for (unsigned Word : File.occurrences(Name))
          if (Test(File, Word) && isInactive(File, Word, Unit.Index))
            Words.push_back(Word);
    };
    Add(Getters.getArrayRef(), takesResult);
    Add(Objects.getArrayRef(), copiesObject);
    if (IsCopyable)
      Add(Class, dependsOnLayout);
    for (unsigned Word : File.occurrences(Class))
      if (File.wordAt(Word - 1) == "(" &&
          mayMeasure(File.wordAt(Word - 2), Unit))
        Words.push_back(Word);
    if (!Words.empty())
      return Hazard{Reason::Inactive, File.locationOf(Words.front())};
  }
  return std::nullopt;
}

/// A callee's inactive block may release or keep its argument.
void Hazards::noteArguments(const FunctionAnalysis &Function) {
  for (const Passing &Each : Function.Code->Passings) {
    const FunctionDecl *Callee =
        Each.Callee ? Each.Callee->getDefinition() : nullptr;
    const ValueDecl *Given = Function.storageOf(Each.Cell);
    if (!Callee || !Given || !Callee->getBody() ||
        *Each.Argument >= Callee->getNumParams())
      continue;
    const Position From =
        Unit.Source.position(Callee->getBody()->getBeginLoc());
    const FileText &File = Unit.Source.around(From.Loc);
    for (unsigned Word : File.occurrences(
             nameOf(Callee->getParamDecl(*Each.Argument)), From.Offset,
             Unit.Source.position(Callee->getEndLoc()).Offset))
      if ((isOneOf(File.wordAt(Word + 2), {"Release", "AddRef"}) ||
           suggests(File.wordAt(Word - 2), Hint::Takes) ||
           isKept(File, Word)) &&
          isInactive(File, Word, Unit.Index))
        barBoth(Given, Hazard{Reason::Inactive, File.locationOf(Word)});
  }
}

/// A macro that names \p D may be used in a block that is not compiled, or be
/// defined in one.
std::optional<Hazard> Hazards::hiddenInMacro(const ValueDecl &D,
                                             ArrayRef<FileID> Users,
                                             unsigned Begin,
                                             unsigned End) const {
  auto IsCompiled = [&](SourceLocation Use) {
    return llvm::any_of(
        Unit.Index.References.lookup(&D), [&](const Reference &Each) {
          return Unit.Source.SM.getExpansionLoc(Each.E->getExprLoc()) == Use;
        });
  };
  for (FileID Id : Unit.Index.Files) {
    const FileText &Home = Unit.Source.of(Id);
    for (const auto &[Macro, Offset] : Home.MacrosNaming.lookup(nameOf(&D)))
      for (FileID User : Users) {
        const FileText &File = Unit.Source.of(User);
        for (unsigned Word : File.occurrences(Macro, Begin, End))
          if ((isInactive(File, Word, Unit.Index) ||
               !Unit.Index.isCompiled(Home.Start.getLocWithOffset(Offset))) &&
              !IsCompiled(File.locationOf(Word)))
            return Hazard{Reason::Inactive, File.locationOf(Word)};
      }
  }
  return std::nullopt;
}

std::optional<Hazard> Hazards::hiddenUse(const ValueDecl &D, bool IsDetached,
                                         Positions &Compared) {
  SourceText &Source = Unit.Source;
  const auto *Var = dyn_cast<VarDecl>(&D);
  const bool IsLocal = Var && Var->isLocalVarDecl();
  SmallVector<FileID> Files;
  unsigned Begin = 0, End = ~0U;
  if (IsLocal || !isShared(D))
    Files.push_back(Source.SM.getFileID(Source.SM.getFileLoc(D.getLocation())));
  else
    llvm::append_range(Files, Unit.Index.Files);
  if (IsLocal) {
    Begin = Source.position(Var->getLocation()).Offset;
    End = Source.position(scopeEnd(*Var, Unit.Index)).Offset;
    // Another branch of the same #if may declare it in another way.
    const Stmt *Block = Unit.Index.parentOf(Unit.Index.Statements.lookup(Var));
    if (const Position Start =
            Source.position(Block ? Block->getBeginLoc() : Var->getBeginLoc());
        Source.around(Start.Loc).hasConditional(Start.Offset, Begin) &&
        Source.around(Start.Loc).hasConditional(Begin, End))
      Begin = Start.Offset;
  }
  for (FileID Id : Files) {
    const FileText &File = Source.of(Id);
    for (unsigned Word : File.occurrences(nameOf(&D), Begin, End))
      if (auto Obstacle = hiddenWord(D, File, Word, IsDetached, Compared))
        return Obstacle;
  }
  if (const auto *Field = dyn_cast<FieldDecl>(&D))
    if (auto Obstacle = hiddenThroughOthers(*Field, Files))
      return Obstacle;
  return hiddenInMacro(D, Files, Begin, End);
}

std::optional<Hazard> Hazards::hiddenPart(const VarDecl &Root,
                                          const FieldDecl &Field) {
  const Position Begin = Unit.Source.position(Root.getLocation());
  const unsigned End = Unit.Source.position(scopeEnd(Root, Unit.Index)).Offset;
  const FileText &File = Unit.Source.around(Begin.Loc);
  Positions Compared;
  for (unsigned Word : File.occurrences(nameOf(&Field), Begin.Offset, End))
    if (auto Obstacle =
            hiddenWord(Field, File, Word, /*IsDetached=*/false, Compared))
      return Obstacle;
  return hiddenInMacro(Field, Unit.Source.SM.getFileID(Begin.Loc), Begin.Offset,
                       End);
}

} // namespace clang::tidy::d3d12
