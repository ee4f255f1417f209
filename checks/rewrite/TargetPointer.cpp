#include "checks/rewrite/TargetPointer.h"
#include "checks/model/Types.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Basic/TargetInfo.h"

namespace clang::tidy::d3d12 {

TargetPointer::TargetPointer(UnitAnalysis &Unit)
    : Spelling(smartSpelling(Unit.Opts.SmartPointer)),
      IsWellKnown(Spelling.Ampersand != SmartOp::ResetAddress ||
                  Spelling.Get != ".Get()" ||
                  StringRef(Unit.Opts.SmartPointer).ends_with(Spelling.Name)),
      AttachAdopts(
          !StringRef(Unit.Opts.SmartPointer).ends_with("WRL::ComPtr") ||
          Unit.Context.getTargetInfo().getTriple().isWindowsMSVCEnvironment()),
      Unit(Unit) {
  SmallVector<StringRef> Parts;
  StringRef(Unit.Opts.SmartPointer).split(Parts, "::", -1, /*KeepEmpty=*/false);
  const DeclContext *Scope = Unit.Context.getTranslationUnitDecl();
  for (StringRef Part : Parts) {
    const auto Found = Scope ? Scope->lookup(&Unit.Context.Idents.get(Part))
                             : DeclContext::lookup_result();
    Class = Found.empty() ? nullptr : Found.front();
    Scope = dyn_cast_or_null<NamespaceDecl>(Class);
  }
}

/// A header cannot count on what the files that include it declare.
bool TargetPointer::isVisible(const Decl &Declaration,
                              SourceLocation At) const {
  const SourceManager &SM = Unit.Source.SM;
  SourceLocation Loc = SM.getExpansionLoc(Declaration.getLocation());
  if (Loc.isInvalid() || !SM.isBeforeInTranslationUnit(Loc, At))
    return false;
  if (SM.isInMainFile(At))
    return true;
  for (; Loc.isValid(); Loc = SM.getIncludeLoc(SM.getFileID(Loc)))
    if (SM.getFileID(Loc) == SM.getFileID(At))
      return true;
  return false;
}

std::string TargetPointer::nameAt(const ValueDecl &D) const {
  const StringRef Full = Unit.Opts.SmartPointer;
  if (!Class)
    return Full.str();
  const SourceLocation At = Unit.Source.SM.getExpansionLoc(D.getLocation());
  auto Means = [&](const NamedDecl *Found) {
    Found = Found->getUnderlyingDecl();
    if (const auto *Alias = dyn_cast<TypeAliasTemplateDecl>(Found);
        Alias && Alias != Class)
      if (const auto *Use = Alias->getTemplatedDecl()
                                ->getUnderlyingType()
                                ->getAs<TemplateSpecializationType>())
        Found = Use->getTemplateName().getAsTemplateDecl();
    return Found && Found->getCanonicalDecl() == Class->getCanonicalDecl();
  };
  auto Opens = [&](const Decl *Each) {
    const auto *Directive = dyn_cast<UsingDirectiveDecl>(Each);
    return Directive &&
           Directive->getNominatedNamespace()->Equals(
               Class->getDeclContext()) &&
           isVisible(*Directive, At);
  };

  // The blocks around a local, whose declarations no lookup table holds.
  for (const Stmt *Block = Unit.Index.Statements.lookup(&D); Block;
       Block = Unit.Index.parentOf(Block))
    if (Unit.Index.BlocksWithUsing.contains(Block))
      for (const Stmt *Child : Block->children())
        if (const auto *Statement = dyn_cast_or_null<DeclStmt>(Child))
          for (const Decl *Each : Statement->decls())
            if (const auto *Using = dyn_cast<UsingDecl>(Each);
                Opens(Each) || (Using && isVisible(*Using, At) &&
                                llvm::any_of(Using->shadows(), Means)))
              return nameOf(Class).str();

  bool Opened = false;
  for (const DeclContext *Scope = D.getDeclContext(); Scope;
       Scope = Scope->getParent()) {
    if (Scope->isFunctionOrMethod() || Scope->isTransparentContext())
      continue;
    for (const NamedDecl *Found : Scope->lookup(Class->getDeclName())) {
      if (isa<UsingDecl>(Found))
        continue;
      if (!Means(Found))
        return Full.str();
      if (isVisible(*Found, At) || Found == Class)
        return nameOf(Class).str();
    }
    Opened |= llvm::any_of(Scope->using_directives(), Opens);
  }
  return (Opened ? nameOf(Class) : Full).str();
}

std::optional<Edit> TargetPointer::include(ArrayRef<Position> Uses) const {
  if (Class && isVisible(*Class, Uses.front().Loc))
    return std::nullopt;
  const StringRef Header = Unit.Opts.SmartPointerHeader.empty()
                               ? (IsWellKnown ? Spelling.Header : "")
                               : StringRef(Unit.Opts.SmartPointerHeader);
  const FileText &File = Unit.Source.around(Uses.front().Loc);

  // After the last include before the uses, and outside any #if that they are
  // not in.
  using Directive = FileText::Directive;
  struct Open {
    unsigned Before; ///< The best place before this conditional.
    bool Includes;
    bool AsksForCxx; ///< C files may include the rest.
  };
  SmallVector<Open> Conditionals;
  const unsigned Start = File.Text.starts_with("\xEF\xBB\xBF") ? 3 : 0;
  const unsigned Code = File.Words.empty() ? 0 : File.Words.front().Offset;
  unsigned Best = std::max(Start, File.lineStart(Code));
  size_t Enclosing = 0;
  for (const Directive &Each : File.Directives) {
    if (Each.Begin > Uses.back().Offset)
      break;
    const bool Passed = Each.Begin > Uses.front().Offset;
    if (Each.Kind == Directive::Include && !Passed && !Each.InBraces) {
      if (File.Text.slice(Each.Begin, Each.End).contains(Header) &&
          Conditionals.empty())
        return std::nullopt;
      Best = Each.End;
      for (Open &Around : Conditionals)
        Around.Includes = true;
    } else if (Each.Kind == Directive::If) {
      Conditionals.push_back(
          {Best, false,
           File.Text.slice(Each.Begin, Each.End).contains("__cplusplus")});
    } else if (Each.Kind != Directive::Other &&
               Each.Kind != Directive::Include && !Conditionals.empty()) {
      const Open Closed = Conditionals.back();
      const bool Ends = Each.Kind == Directive::EndIf;
      if (!Passed || Conditionals.size() <= Enclosing)
        Best = Ends && Closed.Includes && !Passed && !Each.InBraces
                   ? Each.End
                   : Closed.Before;
      if (Ends)
        Conditionals.pop_back();
    }
    if ((Each.Kind == Directive::If || Each.Kind == Directive::Else) &&
        !Conditionals.empty() && Conditionals.back().AsksForCxx && !Passed &&
        !Each.InBraces)
      Best = Each.End;
    Enclosing =
        Passed ? std::min(Enclosing, Conditionals.size()) : Conditionals.size();
  }
  if (Header.empty())
    return std::nullopt;
  const Span At = Span{&File, Uses.front(), 0}.at(Best, Best);
  return At.replace(
      "#include " + Header +
      File.lineEnding(
          Best ? Best - 1 - (Best > 1 && File.Text[Best - 2] == '\r') : 0));
}

} // namespace clang::tidy::d3d12
