#include "checks/rewrite/Syntax.h"
#include "checks/lowering/Lowered.h"
#include "checks/model/Names.h"
#include "checks/model/SmartPointers.h"
#include "checks/model/Types.h"
#include "checks/rewrite/Edit.h"
#include "checks/source/Search.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Lexer.h"
#include "llvm/Support/Regex.h"

namespace clang::tidy::d3d12 {

bool isNull(const Expr *E, ASTContext &Context) {
  if (const auto *List = dyn_cast<InitListExpr>(E->IgnoreImplicit()))
    return llvm::all_of(
        List->inits(), [&](const Expr *Part) { return isNull(Part, Context); });
  if (const auto *Construct = dyn_cast<CXXConstructExpr>(E))
    return Construct->getNumArgs() == 0;
  return isa<ImplicitValueInitExpr, CXXScalarValueInitExpr>(E) ||
         E->IgnoreParenCasts()->isNullPointerConstant(
             Context, Expr::NPC_ValueDependentIsNotNull);
}

QualType parameterFor(const Stmt *Call, const Expr *Argument,
                      const FunctionDecl *&Callee) {
  const FunctionProtoType *Prototype = nullptr;
  ptrdiff_t Index = -1;
  auto Find = [&](auto Arguments) {
    const auto Found = llvm::find(Arguments, Argument);
    return Found == Arguments.end() ? -1
                                    : std::distance(Arguments.begin(), Found);
  };
  Callee = nullptr;
  if (const auto *Construct = dyn_cast_or_null<CXXConstructExpr>(Call)) {
    Callee = Construct->getConstructor();
    Index = Find(Construct->arguments());
  } else if (const auto *Plain = dyn_cast_or_null<CallExpr>(Call)) {
    Callee = Plain->getDirectCallee();
    Index = Find(Plain->arguments()) - (isa<CXXOperatorCallExpr>(Plain) &&
                                        isa_and_nonnull<CXXMethodDecl>(Callee));
    if (const QualType Pointee =
            Plain->getCallee()->getType()->getPointeeType();
        !Pointee.isNull())
      Prototype = Pointee->getAs<FunctionProtoType>();
  }
  if (Callee)
    Prototype = Callee->getType()->getAs<FunctionProtoType>();
  return Prototype && Index >= 0 && Index < Prototype->getNumParams()
             ? Prototype->getParamType(Index)
             : QualType();
}

bool alwaysWritesOutput(const Stmt *Call) {
  const auto *Plain = dyn_cast_or_null<CallExpr>(Call);
  if (Plain && pointsToSdkFunction(Plain->getCallee()->getType()))
    return true;
  // In C, a method is a field of the interface's table.
  const auto *Callee =
      dyn_cast_or_null<NamedDecl>(Plain ? Plain->getCalleeDecl() : nullptr);
  if (!isa_and_nonnull<FunctionDecl, FieldDecl>(Callee))
    return false;
  // A copy of the SDK need not be a system header.
  const auto *Function = dyn_cast<FunctionDecl>(Callee);
  const StringRef Name = nameOf(Callee);
  const bool IsApiName = Name.starts_with("D3D") || Name.contains("DXGI") ||
                         Name.starts_with("Dxc");
  return Callee->getASTContext().getSourceManager().isInSystemHeader(
             Callee->getLocation()) ||
         (Function && Function->isExternC() && IsApiName) ||
         isSdkName(nameOf(dyn_cast<RecordDecl>(Callee->getDeclContext())));
}

static bool mayRead(const Stmt *Root, const Decl &Member, unsigned Depth) {
  return anyWithin(Root, [&](const Stmt &S) {
    const auto *Call = dyn_cast<CallExpr>(&S);
    const FunctionDecl *Callee = Call ? Call->getDirectCallee() : nullptr;
    if (!Callee || Member.getASTContext().getSourceManager().isInSystemHeader(
                       Callee->getLocation()))
      return false;
    if (!Callee->hasBody() || !Depth)
      return isa<VarDecl>(Member)
                 ? !isa<CXXMethodDecl>(Callee)
                 : Callee->getDeclContext()->Equals(Member.getDeclContext());
    return anyWithin(Callee->getBody(),
                     [&](const Stmt &Inner) {
                       return isa<DeclRefExpr, MemberExpr>(Inner) &&
                              declaresSameEntity(
                                  cast<Expr>(Inner).getReferencedDeclOfCallee(),
                                  &Member);
                     }) ||
           mayRead(Callee->getBody(), Member, Depth - 1);
  });
}

bool argumentMayRead(const Stmt *Call, const Decl *Member) {
  const auto *Plain = dyn_cast_or_null<CallExpr>(Call);
  const auto *Var = dyn_cast_or_null<VarDecl>(Member);
  return Plain && Member && !(Var && Var->hasLocalStorage()) &&
         llvm::any_of(Plain->arguments(), [&](const Expr *Each) {
           return mayRead(Each, *Member, /*Depth=*/2);
         });
}

const RecordDecl *heldInterface(QualType Holder) {
  Holder = withoutBounds(Holder);
  return isSmartPointer(Holder) ? smartPointee(Holder)
                                : pointedInterface(Holder);
}

bool mayNeedAnother(QualType Holder) {
  const StringRef Name = nameOf(heldInterface(Holder));
  return Name.contains("PipelineLibrary") || !(Name.empty() || isSdkName(Name));
}

bool makesPlainHandle(const Stmt *Call) {
  // A pointer that GetProcAddress has filled is named after its function.
  const auto *Plain = dyn_cast_or_null<CallExpr>(Call);
  return calleeName(Call).starts_with("CreateEvent") ||
         (Plain && !Plain->getDirectCallee() &&
          calleeName(Call).contains("CreateEvent")) ||
         calleeName(Call) == "GetFrameLatencyWaitableObject";
}

bool startsLastingWork(const Stmt *Call) {
  const auto *Plain = dyn_cast_or_null<CallExpr>(Call);
  const Decl *Method = Plain ? Plain->getCalleeDecl() : nullptr;
  return Method &&
         isSdkName(nameOf(dyn_cast<RecordDecl>(Method->getDeclContext()))) &&
         (calleeName(Call).starts_with("Register") ||
          isOneOf(calleeName(Call),
                  {"Present", "Present1", "Wait", "SetFullscreenState",
                   "SetStablePowerState"}));
}

bool readsLastError(const Stmt &Root, unsigned Depth) {
  return anyWithin(&Root, [&](const Stmt &S) {
    const auto *Call = dyn_cast<CallExpr>(&S);
    const FunctionDecl *Callee = Call ? Call->getDirectCallee() : nullptr;
    return containsAny(nameOf(Callee), {"GetLastError", "errno"}) ||
           (Depth && Callee && Callee->hasBody() && !isStd(Callee) &&
            readsLastError(*Callee->getBody(), Depth - 1));
  });
}

bool isInactive(const FileText &File, size_t Word, const UnitIndex &Index) {
  for (const int Direction : {-1, 1})
    for (size_t Other = Word + Direction; Other < File.Words.size();
         Other += Direction) {
      const auto [From, To] = std::minmax(File.Words[Other].Offset,
                                          File.Words[Other - Direction].Offset);
      if (File.hasConditional(From, To))
        break;
      if (Index.isCompiled(File.locationOf(Other)))
        return false;
    }
  return File.Words[Word].InConditional;
}

bool hasOtherDefinition(SourceLocation Loc, SourceText &Source) {
  if (!Source.SM.isMacroBodyExpansion(Loc))
    return false;
  const StringRef Name =
      Lexer::getImmediateMacroName(Loc, Source.SM, Source.Language);
  return Source.around(Source.SM.getSpellingLoc(Loc)).Definitions.lookup(Name) >
         1;
}

bool isArgumentOfRedefined(const Expr &E, SourceText &Source) {
  const SourceManager &SM = Source.SM;
  const std::optional<Span> Own =
      E.getBeginLoc().isMacroID() ? spanOf(&E, Source) : std::nullopt;
  if (!Own)
    return false;
  const FileText &File = *Own->File;
  size_t Word = File.wordFrom(Own->Begin.Offset) - 1;
  if (!isOneOf(File.wordAt(Word), {"(", ","}) ||
      !isOneOf(File.wordAt(File.wordFrom(Own->End)), {")", ","}))
    return false;
  for (int Depth = 0; Word && (Depth || File.wordAt(Word) != "("); --Word)
    Depth += (File.wordAt(Word) == ")") - (File.wordAt(Word) == "(");
  for (SourceLocation Loc = E.getBeginLoc(); SM.isMacroArgExpansion(Loc);
       Loc = SM.getImmediateSpellingLoc(Loc))
    if (const SourceLocation Body =
            SM.getImmediateExpansionRange(Loc).getBegin();
        !SM.isInSystemMacro(Body) && hasOtherDefinition(Body, Source) &&
        Lexer::getImmediateMacroName(Body, SM, Source.Language) ==
            File.wordAt(Word - 1))
      return true;
  return false;
}

bool isAlsoSpelling(const Expr &E, SourceText &Source) {
  const SourceManager &SM = Source.SM;
  for (SourceLocation Loc = E.getBeginLoc(); SM.isMacroArgExpansion(Loc);
       Loc = SM.getImmediateSpellingLoc(Loc)) {
    const SourceLocation Use =
        SM.getSpellingLoc(SM.getImmediateExpansionRange(Loc).getBegin());
    const std::string Name = llvm::Regex::escape(Source.spelling(Use));
    const FileText &File = Source.around(Use);
    const auto Definition = llvm::partition_point(
        File.Directives, [&](const FileText::Directive &Each) {
          return Each.End <= SM.getFileOffset(Use);
        });
    // MSVC's `L##p` and GCC's `, ##p` make no new name.
    if (Definition != File.Directives.end() &&
        llvm::Regex((Twine("([[:alnum:]_]{2} *##|[.]|->|::) *") + Name +
                     "([^[:alnum:]_]|$)|[^[:alnum:]_#]" + Name +
                     " *## *[[:alnum:]_]")
                        .str())
            .match(File.Text.slice(Definition->Begin, Definition->End)))
      return true;
  }
  return false;
}

SourceLocation scopeEnd(const VarDecl &Var, const UnitIndex &Index) {
  const Stmt *Scope = Index.Statements.lookup(&Var);
  do
    Scope = Scope ? Index.parentOf(Scope) : nullptr;
  while (isa_and_nonnull<LabelStmt, SwitchCase>(Scope));
  return Scope ? Scope->getEndLoc() : Var.getEndLoc();
}

const Stmt &reachOf(const Stmt &S, const UnitIndex &Index) {
  auto EndsInReturn = [](const Stmt *Each) {
    const auto *Block = dyn_cast<CompoundStmt>(Each);
    return Block && isa_and_nonnull<ReturnStmt>(Block->body_back());
  };
  const Stmt *Block = &S;
  while (Index.parentOf(Block) && !EndsInReturn(Block))
    Block = Index.parentOf(Block);
  return *Block;
}

} // namespace clang::tidy::d3d12
