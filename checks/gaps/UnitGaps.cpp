#include "checks/gaps/UnitGaps.h"
#include "checks/model/Names.h"
#include "clang/AST/DeclFriend.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Lex/MacroInfo.h"

namespace clang::tidy::d3d12 {

UnitGaps::UnitGaps(ASTContext &Context, const Preprocessing &Seen,
                   SourceText &Source)
    : Seen(Seen), Source(Source), SM(Source.SM), Tokens(*Seen.PP, Source) {
  if (!Seen.mayHaveGaps())
    return;
  for (const Decl *D : Context.getTraversalScope())
    visit(*D);
  for (const SourceRange &Skipped : Seen.Skipped)
    Tokens.strike({Skipped.getBegin(), Skipped.getEnd().getLocWithOffset(-1)});
  // Its arguments stay where dropEmptyMacros() would leave them.
  for (const auto &[Name, Use] : Seen.Pasted)
    if (Tokens.expandsToNothing(Name))
      Tokens.strike(lacksHeader() ? SourceRange(Use.getBegin()) : Use);
  for (Phrase &Text : Tokens.rest(Seen.Files))
    addDropped(std::move(Text));
  for (const SourceRange &Group : Seen.Undecided)
    addUndecided(Group);
  for (SourceLocation Include : Seen.Missing)
    if (isInFunction(Include))
      Dropped.emplace(SM.getDecomposedLoc(Include),
                      Gap({{"goto", Include}}, Tokens));
  Names.add(OuterNames);
  for (const FunctionDecl *Definition : Definitions)
    if (const FunctionGaps *Gaps = of(*Definition))
      Names.add(Gaps->Names);
}

/// Where the text begins that can have gaps.
static SourceLocation endOfSignature(const FunctionDecl &Function) {
  const FunctionTypeLoc Type = Function.getFunctionTypeLoc();
  return isa<CXXConstructorDecl>(Function) && Type
             ? Type.getEndLoc()
             : Function.getBody()->getBeginLoc();
}

void UnitGaps::visit(const Decl &D) {
  if (!isa<TranslationUnitDecl>(D) &&
      (D.isImplicit() || D.getLocation().isInvalid() ||
       SM.isInSystemHeader(D.getLocation())))
    return;
  const Decl *Inner = nullptr;
  if (const auto *Template = dyn_cast<RedeclarableTemplateDecl>(&D))
    Inner = Template->getTemplatedDecl();
  else if (const auto *Friend = dyn_cast<FriendDecl>(&D))
    Inner = Friend->getFriendDecl();
  if (Inner) {
    Tokens.strike({D.getBeginLoc(), Inner->getLocation()});
    return visit(*Inner);
  }
  if (const auto *Function = dyn_cast<FunctionDecl>(&D))
    return visitFunction(*Function);

  const auto *Class = dyn_cast<RecordDecl>(&D);
  if (const auto *Instance = dyn_cast<ClassTemplateSpecializationDecl>(&D);
      Instance && !Instance->isExplicitSpecialization())
    Class = nullptr;
  if (Class && Class->getBraceRange().isValid()) {
    Classes.push_back(Class);
    Tokens.strike({D.getBeginLoc(), Class->getBraceRange().getBegin()});
  } else if (isa<NamespaceDecl, LinkageSpecDecl, ExportDecl>(D)) {
    Tokens.strike({D.getBeginLoc(), D.getLocation()});
  } else if (!isa<TranslationUnitDecl>(D)) {
    return visitLeaf(D);
  }
  for (const Decl *Member : cast<DeclContext>(D).noload_decls())
    visit(*Member);
}

void UnitGaps::visitLeaf(const Decl &D) {
  const Expr *Init = nullptr;
  if (const auto *Var = dyn_cast<VarDecl>(&D))
    Init = Var->getInit();
  else if (const auto *Field = dyn_cast<FieldDecl>(&D))
    Init = Field->getInClassInitializer();
  if (isa<VarDecl, FieldDecl>(D) && isBroken(D))
    BrokenValues.emplace_back(cast<ValueDecl>(&D),
                              Tokens.phraseOf(D.getSourceRange()));
  if (Init && Init->containsErrors())
    Names.add(Gap(Tokens.phraseOf(Init->getSourceRange()), Tokens).Names);
  // `struct S { ... } s;` has the text of its class within it.
  const auto *Declarator = dyn_cast<DeclaratorDecl>(&D);
  const TagDecl *Tag =
      Declarator ? Declarator->getType()->getAsTagDecl() : nullptr;
  Tokens.strike(
      {Tag && Tag->isEmbeddedInDeclarator() ? D.getLocation() : D.getBeginLoc(),
       D.getEndLoc()});
}

void UnitGaps::visitFunction(const FunctionDecl &Function) {
  for (const ParmVarDecl *Parameter : Function.parameters())
    if (isBroken(*Parameter))
      visitLeaf(*Parameter);
  if (!Function.doesThisDeclarationHaveABody() || !Function.getBody() ||
      Function.isDefaulted()) {
    Tokens.strike(Function.getSourceRange());
    if (Function.isLateTemplateParsed() || Function.hasSkippedBody())
      strikeBracesAfter(Function.getEndLoc());
    return;
  }
  const BodyParts Parts(Function);
  Tokens.strike({Function.getBeginLoc(), endOfSignature(Function)});
  for (const SourceRange &Text : Parts.Parsed)
    Tokens.strike(Text);
  Definitions.push_back(&Function);
  llvm::append_range(Definitions, Parts.Nested);
  Bodies[SM.getDecomposedLoc(
      SM.getExpansionRange(Function.getBody()->getEndLoc()).getEnd())] =
      SM.getDecomposedExpansionLoc(endOfSignature(Function)).second;
}

/// For a body that Clang has put off, as it does a template's for MSVC.
void UnitGaps::strikeBracesAfter(SourceLocation Loc) {
  if (Loc.isMacroID())
    return;
  const FileText &File = Source.around(Loc);
  int Depth = 0;
  for (size_t Index = File.wordFrom(SM.getFileOffset(Loc));
       Index < File.Words.size(); ++Index) {
    const StringRef Each = File.wordAt(Index);
    Depth += (Each == "{") - (Each == "}");
    // A constructor's initializers may have braces too.
    if (Each == "}" && Depth <= 0 &&
        !isOneOf(File.wordAt(Index + 1), {",", "{"}))
      return Tokens.strike({Loc, File.locationOf(Index)});
  }
}

bool UnitGaps::isInFunction(SourceLocation Loc) const {
  const std::pair<FileID, unsigned> Place = SM.getDecomposedExpansionLoc(Loc);
  const auto Next = Bodies.lower_bound(Place);
  return Next != Bodies.end() && Next->first.first == Place.first &&
         Next->second <= Place.second;
}

/// Leaves out the macros that expand to nothing, with their arguments.
static void dropEmptyMacros(Phrase &Text, const Ledger &Tokens,
                            bool WithArguments) {
  int Depth = 0;
  bool Opens = false;
  llvm::erase_if(Text, [&](const Word &W) {
    if (Depth || (std::exchange(Opens, false) && W.Text == "(")) {
      Depth += (W.Text == "(") - (W.Text == ")");
      return true;
    }
    const bool IsPragma = isOneOf(W.Text, {"_Pragma", "__pragma"});
    if (!IsPragma && !Tokens.expandsToNothing(W.Text))
      return false;
    Opens =
        IsPragma || (WithArguments && Tokens.macro(W.Text)->isFunctionLike());
    return true;
  });
}

void UnitGaps::addDropped(Phrase Text) {
  // A missing header may have been meant to give the macro a body.
  dropEmptyMacros(Text, Tokens, /*WithArguments=*/!lacksHeader());
  Text.erase(Text.begin(), llvm::find_if_not(Text, [](const Word &W) {
               return isOneOf(W.Text, {";", ")", ":", "]"});
             }));
  Gap New(Text, Tokens);
  if (New.Names.begin() == New.Names.end() && !New.Jumps)
    return;
  if (isInFunction(New.Loc)) {
    Dropped.emplace(SM.getDecomposedExpansionLoc(New.Loc), std::move(New));
    return;
  }
  OuterNames.add(New.Names);
  Outer.push_back(std::move(Text));
}

/// The branch that was skipped may be the one that the real build takes.
void UnitGaps::addUndecided(SourceRange Group) {
  if (isInFunction(Group.getBegin())) {
    Gap New(Tokens.phraseOf(Group), Tokens);
    New.MayNotReturn = false;
    New.Loc = Group.getBegin();
    Dropped.emplace(SM.getDecomposedLoc(New.Loc), std::move(New));
    return;
  }
  for (const SourceRange &Skipped : Seen.Skipped)
    if (SM.isWrittenInSameFile(Skipped.getBegin(), Group.getBegin()) &&
        (Skipped.getBegin() < Group.getEnd() &&
         Group.getBegin() < Skipped.getEnd()) &&
        (Skipped.getBegin() < Group.getBegin() ||
         Group.getEnd() < Skipped.getEnd()))
      OuterNames.add(Gap(Tokens.phraseOf(Skipped), Tokens).Names);
}

const FunctionGaps *UnitGaps::of(const FunctionDecl &Definition) {
  if (!Seen.mayHaveGaps() || !Definition.getBody() ||
      SM.isInSystemHeader(Definition.getLocation()))
    return nullptr;
  auto [Entry, IsNew] = Known.try_emplace(&Definition);
  if (!IsNew)
    return Entry->second.get();
  const SourceRange Text(endOfSignature(Definition),
                         Definition.getBody()->getEndLoc());
  std::vector<Gap> Within;
  if (Text.isValid() && !Definition.isImplicit()) {
    const auto Last =
        SM.getDecomposedLoc(SM.getExpansionRange(Text.getEnd()).getEnd());
    for (auto Each =
             Dropped.lower_bound(SM.getDecomposedExpansionLoc(Text.getBegin()));
         Each != Dropped.end() && Each->first <= Last; ++Each)
      if (SM.isPointWithin(Each->second.Loc, Text.getBegin(), Text.getEnd()))
        Within.push_back(Each->second);
  }
  // The end of the file has cut off the rest, which may do anything.
  if (const SourceLocation End = Text.getEnd();
      End.isValid() && End.isFileID() && !Definition.isImplicit() &&
      !Definition.isDefaulted() && isa<CompoundStmt>(Definition.getBody()) &&
      *SM.getCharacterData(End) != '}')
    Within.push_back(Gap({{"goto", End}}, Tokens));
  auto Gaps = std::make_unique<FunctionGaps>(Definition, BodyParts(Definition),
                                             Within, Tokens);
  if (!Gaps->empty())
    Entry->second = std::move(Gaps);
  return Entry->second.get();
}

} // namespace clang::tidy::d3d12
