#include "checks/gaps/FunctionGaps.h"
#include "checks/model/SmartPointers.h"
#include "checks/model/Types.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Lex/Lexer.h"

namespace clang::tidy::d3d12 {

/// Whether the statement \p S runs on into a block, as a loop or a scope guard
/// does whose macro is not known.
static bool headsBlock(const Stmt &S, const SourceManager &SM,
                       const LangOptions &Language) {
  const std::optional<Token> Next =
      Lexer::findNextToken(S.getEndLoc(), SM, Language);
  return isa<Expr>(S) && Next && Next->is(tok::l_brace);
}

bool isPlainValue(QualType T) {
  T = T.getNonReferenceType();
  return T->isArithmeticType() || T->isEnumeralType() || isText(T);
}

/// One of the SDK's structs that has only numbers, as that of a texture does.
static bool isPlainDescription(QualType T) {
  T = T.getNonReferenceType();
  return isApiStruct(T) && nameOf(T->getAsRecordDecl()).contains("_DESC") &&
         !refersToData(T) && !holdsInterfaces(T);
}

/// All that \p Word may stand for in \p Function.
static SmallVector<const NamedDecl *> meaningsOf(StringRef Word,
                                                 const FunctionDecl &Function) {
  SmallVector<const NamedDecl *> Found;
  const DeclarationName Name(&Function.getASTContext().Idents.get(Word));
  auto Add = [&](const DeclContext &In) {
    llvm::append_range(Found, In.getRedeclContext()->lookup(Name));
    return false;
  };
  for (const DeclContext *In = &Function; In; In = In->getParent())
    if (const auto *Class = dyn_cast<RecordDecl>(In))
      isOrDerives(Class, Add);
    else if (!In->isFunctionOrMethod())
      Add(*In);
    else
      for (const Decl *D : In->decls())
        if (nameOf(dyn_cast<NamedDecl>(D)) == Word)
          Found.push_back(cast<NamedDecl>(D));
  return Found;
}

/// Whether it is like `log::error("...", status)`. A name with a qualifier is
/// no macro, which might jump or name a local.
static bool isMessage(const Gap &Text, const FunctionDecl &Function) {
  const SourceManager &SM = Function.getASTContext().getSourceManager();
  auto IsPlain = [&](const NamedDecl *D) {
    return isa<VarDecl, FieldDecl, EnumConstantDecl>(D)
               ? !D->isInvalidDecl() &&
                     (isPlainValue(cast<ValueDecl>(D)->getType()) ||
                      isPlainDescription(cast<ValueDecl>(D)->getType()))
               : isa<TypedefNameDecl, NamespaceDecl>(D) &&
                     SM.isInSystemHeader(D->getCanonicalDecl()->getLocation());
  };
  return Text.HasText && !Text.Jumps && !Text.IsBare &&
         llvm::all_of(Text.Unqualified.keys(), [&](StringRef Word) {
           const auto Meanings = meaningsOf(Word, Function);
           return Meanings.empty() ? Text.Names.of(Word) == Touch::Qualifies
                                   : llvm::all_of(Meanings, IsPlain);
         });
}

FunctionGaps::FunctionGaps(const FunctionDecl &Function, const BodyParts &Parts,
                           ArrayRef<Gap> Dropped, Ledger &Tokens)
    : Function(Function), SM(Function.getASTContext().getSourceManager()) {
  for (const Stmt *S : Parts.Broken) {
    Gap New(Tokens.phraseOf(S->getSourceRange()), Tokens);
    // The jumps within an expression are those of its lambdas.
    New.Jumps = headsBlock(*S, SM, Function.getLangOpts()) &&
                !isa<CXXConstructorDecl>(Function);
    // Clang takes `unknown::Fatal(text);` to declare `text`.
    const auto *Declared = dyn_cast<DeclStmt>(S);
    New.MayNotReturn &= !Declared || (*Declared->decl_begin())->isInvalidDecl();
    New.Loc = S->getBeginLoc();
    add(*S, Instead, std::move(New));
  }
  for (const Gap &Each : Dropped)
    place(Each);
  findUndecided(Parts.Branches);
}

ArrayRef<Gap> FunctionGaps::at(const Stmt *S, Placement Where) const {
  const auto Found = Placed.find({S, Where});
  return Found == Placed.end() ? ArrayRef<Gap>() : ArrayRef(Found->second);
}

void FunctionGaps::add(const Stmt &S, Placement Where, Gap New) {
  Names.add(New.Names);
  // A name that is declared is no macro.
  if (New.IsBare && New.Roots.size() == 1)
    New.IsBare = meaningsOf(New.Roots.begin()->getKey(), Function).empty();
  HasBareName |= New.IsBare;
  if (First.isInvalid())
    First = New.Loc;
  if (FirstObstacle.isInvalid() && !isMessage(New, Function))
    FirstObstacle = New.Loc;
  if (New.Jumps)
    Jump = New.Loc;
  Placed[{&S, Where}].push_back(std::move(New));
}

void FunctionGaps::place(const Gap &Dropped) {
  auto Precedes = [&](const Stmt *S) {
    return S->getBeginLoc().isValid() &&
           SM.isBeforeInTranslationUnit(Dropped.Loc, S->getBeginLoc());
  };
  auto Surrounds = [&](const Stmt *S) {
    return S && S->getSourceRange().isValid() && !Precedes(S) &&
           !SM.isBeforeInTranslationUnit(S->getEndLoc(), Dropped.Loc);
  };
  const Stmt *S = Function.getBody();
  if (Precedes(S))
    return add(*S, Before, Dropped);
  while (!isa<Expr, DeclStmt>(S)) {
    const auto Inner = llvm::find_if(S->children(), Surrounds);
    if (Inner == S->child_end())
      break;
    S = *Inner;
  }
  if (const auto *Block = dyn_cast<CompoundStmt>(S)) {
    const auto *Next = llvm::find_if(Block->body(), Precedes);
    return Next == Block->body_end() ? add(*S, After, Dropped)
                                     : add(**Next, Before, Dropped);
  }
  Gap Within = Dropped;
  // In an expression or a declaration, a jump is one of a lambda.
  Within.Jumps &= !isa<Expr, DeclStmt>(S);
  Within.MayNotReturn &= isa<NullStmt>(S);
  const auto *Declared = dyn_cast<DeclStmt>(S);
  const auto *Last =
      Declared ? dyn_cast<VarDecl>(*(Declared->decl_end() - 1)) : nullptr;
  const bool IsInitializer =
      Last && SM.isBeforeInTranslationUnit(Last->getEndLoc(), Dropped.Loc);
  if (IsInitializer)
    Within.Names.add(nameOf(Last), Touch::Takes);
  add(*S, IsInitializer ? Instead : Before, std::move(Within));
}

/// Whether it can matter to a reference that \p Root runs.
static bool bearsOnReferences(const Stmt *Root) {
  for (SmallVector<const Stmt *> Pending{Root}; !Pending.empty();) {
    const Stmt *S = Pending.pop_back_val();
    if (!S)
      continue;
    const auto *E = dyn_cast<Expr>(S);
    const auto *Member = dyn_cast<MemberExpr>(S);
    if (isa<ReturnStmt, GotoStmt, BreakStmt, ContinueStmt, CXXThrowExpr>(S) ||
        (E && !E->getType().isNull() &&
         (isInterfacePointer(E->getType()) || isSmartPointer(E->getType()) ||
          isHandle(E->getType()))))
      return true;
    // To call a method on an interface leaves its count alone.
    if (!Member || !isInterfacePointer(Member->getBase()->getType()) ||
        isOneOf(nameOf(Member->getMemberDecl()), {"AddRef", "Release"}))
      llvm::append_range(Pending, S->children());
  }
  return false;
}

void FunctionGaps::findUndecided(ArrayRef<const IfStmt *> Branches) {
  llvm::StringMap<const IfStmt *> TestedBy;
  for (const IfStmt *If : Branches)
    for (const Gap &Test : at(If->getCond(), Instead)) {
      if (!bearsOnReferences(If->getThen()) &&
          !bearsOnReferences(If->getElse()))
        continue;
      if (!Test.Calls)
        Undecided.insert(If);
      for (const auto &Name : Test.Names)
        if (Name.getValue() == Touch::Takes && Name.getKey() != "HRESULT" &&
            !TestedBy.try_emplace(Name.getKey(), If).second)
          Undecided.insert(If);
    }
}

bool mayEndProgram(
    const Stmt *S, const FunctionGaps *Gaps,
    llvm::function_ref<bool(const FunctionDecl &)> MayNotReturn) {
  auto GapsAt = [&](FunctionGaps::Placement Where) {
    return Gaps ? Gaps->at(S, Where) : ArrayRef<Gap>();
  };
  while (S) {
    ArrayRef<Gap> Last = GapsAt(isa<CompoundStmt>(S) ? FunctionGaps::After
                                : isa<NullStmt>(S)   ? FunctionGaps::Before
                                                     : FunctionGaps::Instead);
    if (!Last.empty())
      return Last.back().MayNotReturn;
    if (const auto *Block = dyn_cast<CompoundStmt>(S))
      S = Block->body_empty() ? nullptr : Block->body_back();
    else if (const auto *Loop = dyn_cast<DoStmt>(S))
      S = Loop->getBody();
    else if (const auto *Case = dyn_cast<SwitchCase>(S))
      S = Case->getSubStmt();
    else
      break;
  }
  const auto *E = dyn_cast_or_null<Expr>(S);
  const auto *Call = E ? dyn_cast<CallExpr>(E->IgnoreImplicit()) : nullptr;
  return Call && Call->getDirectCallee() &&
         MayNotReturn(*Call->getDirectCallee());
}

} // namespace clang::tidy::d3d12
