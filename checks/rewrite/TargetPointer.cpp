#include "checks/rewrite/TargetPointer.h"
#include "checks/model/Names.h"
#include "checks/model/Types.h"
#include "checks/rewrite/Includes.h"
#include "checks/rewrite/Syntax.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Basic/TargetInfo.h"
#include "llvm/Support/Path.h"

namespace clang::tidy::d3d12 {

/// Where this parse has met the text of \p D. Headers that sources share are
/// precompiled, and a source enters only those that it includes.
static SourceLocation placeOf(const Decl &D) {
  const SourceManager &SM = D.getASTContext().getSourceManager();
  const SourceLocation Loc = SM.getExpansionLoc(D.getLocation());
  if (Loc.isInvalid() || !SM.isLoadedSourceLocation(Loc))
    return Loc;
  const auto [Home, Offset] = SM.getDecomposedLoc(Loc);
  const FileEntry *File = SM.getFileEntryForID(Home);
  return File ? SM.getComposedLoc(SM.translateFile(File), Offset) : Loc;
}

/// Whether the source is sure to have what is at \p Loc, by an include of its
/// own or of the build's.
static bool isIncluded(SourceLocation Loc, ASTContext &Context) {
  const SourceManager &SM = Context.getSourceManager();
  const bool IsPrecompiled = SM.isLoadedSourceLocation(Loc);
  const FileEntry *Main = SM.getFileEntryForID(SM.getMainFileID());
  for (; Loc.isValid(); Loc = SM.getIncludeLoc(SM.getFileID(Loc))) {
    const FileEntry *File = SM.getFileEntryForID(SM.getFileID(Loc));
    // Whatever is precompiled leads there, but only an editor precompiles the
    // top of the source itself.
    if (File == Main)
      return SM.isLoadedSourceLocation(Loc) == IsPrecompiled;
    if (!File)
      return !Context.Idents.get(GuessedPrefixMacro).hasMacroDefinition();
  }
  return false;
}

static bool declaresMove(ASTContext &Context) {
  for (const NamedDecl *Found :
       Context.getTranslationUnitDecl()->lookup(&Context.Idents.get("std")))
    if (const auto *Std = dyn_cast<NamespaceDecl>(Found))
      return llvm::any_of(Std->lookup(&Context.Idents.get("move")),
                          [&](const NamedDecl *Each) {
                            return isIncluded(placeOf(*Each), Context);
                          });
  return false;
}

/// What \p Name stands for, through using-declarations and through alias
/// templates that only pass their one argument on.
static const Decl *meaningOf(const NamedDecl *Name) {
  Name = Name->getUnderlyingDecl();
  const auto *Alias = dyn_cast<TypeAliasTemplateDecl>(Name);
  const auto *Use = Alias ? Alias->getTemplatedDecl()
                                ->getUnderlyingType()
                                ->getAs<TemplateSpecializationType>()
                          : nullptr;
  if (!Use || Alias->getTemplateParameters()->size() != 1 ||
      Use->template_arguments().size() != 1 ||
      Alias->getTemplatedDecl()->getUnderlyingType().hasQualifiers())
    return Name->getCanonicalDecl();
  const TemplateArgument &Argument = Use->template_arguments().front();
  const TemplateDecl *Meant = Use->getTemplateName().getAsTemplateDecl();
  return Meant && Argument.getKind() == TemplateArgument::Type &&
                 Argument.getAsType()->isTemplateTypeParmType() &&
                 !Argument.getAsType().hasQualifiers()
             ? meaningOf(Meant)
             : Name->getCanonicalDecl();
}

static const NamedDecl *lookUp(StringRef QualifiedName, ASTContext &Context) {
  SmallVector<StringRef> Parts;
  QualifiedName.split(Parts, "::", -1, /*KeepEmpty=*/false);
  const DeclContext *Scope = Context.getTranslationUnitDecl();
  const NamedDecl *Named = nullptr;
  for (StringRef Part : Parts) {
    const auto Found = Scope ? Scope->lookup(&Context.Idents.get(Part))
                             : DeclContext::lookup_result();
    const auto First = llvm::find_if_not(Found, llvm::IsaPred<UsingDecl>);
    Named = First == Found.end() ? nullptr : *First;
    Scope = dyn_cast_or_null<NamespaceDecl>(Named);
  }
  return Named;
}

/// Whether the class of that name is WRL's ComPtr, or the project's name for
/// it.
static bool isWrl(StringRef Name, ASTContext &Context) {
  const NamedDecl *Class = lookUp(Name, Context);
  return Class ? StringRef(cast<NamedDecl>(meaningOf(Class))
                               ->getQualifiedNameAsString())
                     .ends_with("WRL::ComPtr")
               : Name == "ComPtr" || Name.ends_with("WRL::ComPtr");
}

TargetPointer::TargetPointer(UnitAnalysis &Unit)
    : Spelling(smartSpelling(Unit.Opts.SmartPointer)),
      IsWellKnown(Spelling.Ampersand != SmartOp::ResetAddress ||
                  Spelling.Get != ".Get()" ||
                  StringRef(Unit.Opts.SmartPointer).ends_with(Spelling.Name)),
      AttachAdopts(
          !isWrl(Unit.Opts.SmartPointer, Unit.Context) ||
          (Unit.Context.getTargetInfo()
               .getTriple()
               .isWindowsMSVCEnvironment() &&
           !Unit.Context.Idents.get(MayBeMinGWMacro).hasMacroDefinition())),
      CanMove(IsWellKnown && Spelling.Name.contains("WRL") && AttachAdopts &&
              declaresMove(Unit.Context)),
      Unit(Unit), Class(lookUp(Unit.Opts.SmartPointer, Unit.Context)) {
  if (Class)
    findAliases(*Unit.Context.getTranslationUnitDecl());
}

void TargetPointer::findAliases(const DeclContext &Scope) {
  for (const Decl *D : Scope.noload_decls()) {
    if (!isa<NamespaceDecl, NamespaceAliasDecl, TypeAliasTemplateDecl>(D) ||
        Unit.Source.SM.isInSystemHeader(D->getLocation()))
      continue;
    const auto *Name = cast<NamedDecl>(D);
    if (const auto *Inner = dyn_cast<NamespaceDecl>(D))
      findAliases(*Inner);
    else if (Name != Class &&
             (meaningOf(Name) == meaningOf(Class) ||
              declaresSameEntity(meaningOf(Name),
                                 cast<Decl>(Class->getDeclContext()))))
      Aliases.push_back(Name);
  }
}

/// Whether the file of \p At has an #include of \p Header that is in force
/// there, though a guard may have made this parse skip it.
static bool hasInclude(SourceLocation At, FileEntryRef Header,
                       SourceText &Source) {
  const FileText &File = Source.around(At);
  const Position Here = Source.position(At);
  return llvm::any_of(File.Directives, [&](const FileText::Directive &Each) {
    if (Each.Kind != FileText::Directive::Include || Each.Begin > Here.Offset ||
        File.leavesConditional(Each.Begin, Here.Offset))
      return false;
    const StringRef Line = File.Text.slice(Each.Begin, Each.End);
    const StringRef Quoted = Line.split('"').second.split('"').first;
    if (Quoted.empty())
      return Header.getName().ends_with_insensitive(
          ("/" + Line.split('<').second.split('>').first).str());
    SmallString<128> Path(llvm::sys::path::parent_path(Here.File));
    llvm::sys::path::append(Path, Quoted);
    return Source.SM.getFileManager().getOptionalFileRef(Path) == Header;
  });
}

/// A header cannot count on what the files that include it declare, nor any
/// file on what it declares under an #if.
bool TargetPointer::isVisible(const Decl &Declaration,
                              SourceLocation At) const {
  const SourceManager &SM = Unit.Source.SM;
  SourceLocation Loc = placeOf(Declaration);
  if (!isIncluded(Loc, Unit.Context) || !SM.isBeforeInTranslationUnit(Loc, At))
    return false;
  for (; Loc.isValid(); Loc = SM.getIncludeLoc(SM.getFileID(Loc))) {
    if (SM.getFileID(Loc) == SM.getFileID(At))
      return !Unit.Source.around(At).leavesConditional(SM.getFileOffset(Loc),
                                                       SM.getFileOffset(At));
    if (const OptionalFileEntryRef Header =
            SM.getFileEntryRefForID(SM.getFileID(Loc));
        Header && hasInclude(At, *Header, Unit.Source))
      return true;
  }
  return SM.isInMainFile(At);
}

static bool opens(const Decl *D, const NamedDecl &Name) {
  const auto *Directive = dyn_cast<UsingDirectiveDecl>(D);
  return Directive &&
         Directive->getNominatedNamespace()->Equals(Name.getDeclContext());
}

/// No lookup table holds the declarations of the blocks around a local.
bool TargetPointer::isInBlocksAround(const ValueDecl &D,
                                     const NamedDecl &Name) const {
  const SourceLocation At = Unit.Source.SM.getExpansionLoc(D.getLocation());
  auto BringsIn = [&](const Decl *Each) {
    const auto *Using = dyn_cast<UsingDecl>(Each);
    auto Means = [&](const NamedDecl *Shadow) {
      return Shadow->getDeclName() == Name.getDeclName() &&
             meaningOf(Shadow) == meaningOf(&Name);
    };
    return (opens(Each, Name) ||
            (Using && llvm::any_of(Using->shadows(), Means))) &&
           isVisible(*Each, At);
  };
  for (const Stmt *Block = Unit.Index.Statements.lookup(&D); Block;
       Block = Unit.Index.parentOf(Block))
    if (Unit.Index.BlocksWithUsing.contains(Block))
      for (const Stmt *Child : Block->children())
        if (const auto *Statement = dyn_cast_or_null<DeclStmt>(Child);
            Statement && llvm::any_of(Statement->decls(), BringsIn))
          return true;
  return false;
}

/// Whether \p Name, with no qualifier, means the same where \p D is declared.
bool TargetPointer::isFoundAt(const ValueDecl &D, const NamedDecl &Name) const {
  if (isInBlocksAround(D, Name))
    return true;
  const SourceLocation At = Unit.Source.SM.getExpansionLoc(D.getLocation());
  bool Opened = false;
  for (const DeclContext *Scope = D.getDeclContext(); Scope;
       Scope = Scope->getParent()) {
    if (Scope->isFunctionOrMethod() || Scope->isTransparentContext())
      continue;
    for (const NamedDecl *Found : Scope->lookup(Name.getDeclName())) {
      if (isa<UsingDecl>(Found))
        continue;
      if (meaningOf(Found) != meaningOf(&Name))
        return false;
      if (isVisible(*Found, At) || Found == Class)
        return true;
    }
    Opened |= llvm::any_of(Scope->using_directives(), [&](const Decl *Each) {
      return opens(Each, Name) && isVisible(*Each, At);
    });
  }
  return Opened && (&Name == Class || isVisible(Name, At));
}

std::string TargetPointer::nameAt(const ValueDecl &D) const {
  if (!Class)
    return Unit.Opts.SmartPointer;
  std::string Own = nameOf(Class).str();
  for (const NamedDecl *Alias : Aliases)
    if (isa<TemplateDecl>(Alias) && isFoundAt(D, *Alias))
      return nameOf(Alias).str();
  if (isFoundAt(D, *Class))
    return Own;
  for (const NamedDecl *Alias : Aliases)
    if (isFoundAt(D, *Alias))
      return nameOf(Alias).str() + "::" + Own;
  return Unit.Opts.SmartPointer;
}

bool TargetPointer::onlyNamesInterface(const FieldDecl &Field) const {
  const SourceManager &SM = Unit.Source.SM;
  const SourceLocation At = SM.getExpansionLoc(Field.getEndLoc());
  const RecordDecl *Interface = heldInterface(innermostType(Field.getType()));
  if (!Interface || SM.isInMainFile(At) ||
      isVisible(*Interface->getDefinition(), At))
    return false;
  return llvm::any_of(Interface->redecls(), [&](const Decl *Each) {
    return !SM.isInSystemHeader(Each->getLocation()) && isVisible(*Each, At);
  });
}

std::optional<Edit> TargetPointer::include(ArrayRef<Position> Uses) const {
  const StringRef Header = Unit.Opts.SmartPointerHeader.empty()
                               ? (IsWellKnown ? Spelling.Header : "")
                               : StringRef(Unit.Opts.SmartPointerHeader);
  if (Header.empty() || (Class && isVisible(*Class, Uses.front().Loc)))
    return std::nullopt;
  return includeFor(Header, Uses, Unit.Source.around(Uses.front().Loc));
}

} // namespace clang::tidy::d3d12
