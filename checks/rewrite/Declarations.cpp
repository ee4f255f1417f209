// The type in a declaration.

#include "checks/rewrite/Declarations.h"
#include "checks/model/Types.h"
#include "clang/AST/TypeLoc.h"

namespace clang::tidy::d3d12 {

/// Everything that is declared in one statement with \p D.
static SmallVector<const DeclaratorDecl *, 2>
declaredWith(const ValueDecl &D, const UnitIndex &Index) {
  SmallVector<const DeclaratorDecl *, 2> All;
  auto Add = [&](auto Declarations) {
    for (const Decl *Each : Declarations)
      if (isa<DeclaratorDecl>(Each) && Each->getBeginLoc() == D.getBeginLoc())
        All.push_back(cast<DeclaratorDecl>(Each));
  };
  if (const DeclStmt *Statement = Index.Statements.lookup(&D))
    Add(Statement->decls());
  else
    Add(D.getLexicalDeclContext()->decls());
  return All;
}

namespace {

/// A declaration's tokens, as indices into the words of its file.
struct Tokens {
  const FileText &File;

  size_t at(SourceLocation Loc, SourceText &Source) const {
    return File.wordFrom(Source.position(Loc).Offset);
  }
  unsigned begin(size_t Word) const { return File.Words[Word].Offset; }
  unsigned end(size_t Word) const {
    return begin(Word) + File.Words[Word].Text.size();
  }
  StringRef text(size_t First, size_t Last) const {
    return File.Text.slice(begin(First), end(Last));
  }
};

} // namespace

static bool isSpecifier(StringRef Word) {
  return isOneOf(Word, {"static", "mutable", "inline", "thread_local"});
}

/// The interface as it is written, or else as the compiler names it.
static std::string interfaceName(const DeclaratorDecl &D, StringRef Written,
                                 bool HasStar) {
  if (HasStar && !D.getType()->getContainedAutoType())
    return Written.str();
  QualType Type = D.getType();
  while (fixedLength(Type))
    Type = elementType(Type);
  // In a template, each instantiation would name another; they then disagree.
  PrintingPolicy Policy = D.getASTContext().getPrintingPolicy();
  Policy.SuppressTagKeyword = Policy.SuppressUnwrittenScope = true;
  return Type->getPointeeType().getCanonicalType().getAsString(Policy);
}

void planDeclarations(ArrayRef<const ValueDecl *> Converted, UnitAnalysis &Unit,
                      const TargetPointer &Target, Plan &Into) {
  SourceText &Source = Unit.Source;
  const ValueDecl &Lead = *Converted.front();
  const auto All = declaredWith(Lead, Unit.Index);
  auto Refuse = [&](Reason Why) {
    Into.refuse(
        refusal(Why, nameOf(&Lead), Source.position(Lead.getLocation())));
  };
  const std::optional<Span> Head =
      All.empty()
          ? std::nullopt
          : spanOf({Lead.getBeginLoc(), All.front()->getLocation()}, Source);
  if (!Head || llvm::any_of(All, [](const Decl *D) {
        return D->getLocation().isMacroID();
      }))
    return Refuse(Reason::InMacro);
  const Tokens T{*Head->File};
  const FileText &File = T.File;

  // Specifiers, then the base type, then the first declarator's stars and name.
  const size_t Start = File.wordFrom(Head->Begin.Offset),
               FirstName = T.at(All.front()->getLocation(), Source);
  size_t BaseFirst = Start, BaseLast = FirstName - 1;
  while (isSpecifier(File.wordAt(BaseFirst)))
    ++BaseFirst;
  while (BaseLast > BaseFirst &&
         (File.wordAt(BaseLast) == "*" || (File.wordAt(BaseLast) == "const" &&
                                           File.wordAt(BaseLast - 1) == "*")))
    --BaseLast;
  const bool HasStar = BaseLast != FirstName - 1;
  const StringRef Base = T.text(BaseFirst, BaseLast);
  const bool IsStdArray = isStdArray(Lead.getType());
  if (Head->hasComment() || Lead.hasAttrs() || Base.contains('(') ||
      Base.contains("volatile") || Base.starts_with("extern") ||
      Base.starts_with("constexpr") ||
      (fixedLength(Lead.getType()) && !IsStdArray &&
       File.wordAt(T.at(Lead.getLocation(), Source) + 1) != "["))
    return Refuse(Reason::Declaration);

  const std::string Pointer = Target.nameAt(Lead);
  std::string Smart =
      Pointer + "<" +
      interfaceName(cast<DeclaratorDecl>(Lead), Base,
                    HasStar || (All.size() > 1 && !Base.contains("auto") &&
                                File.wordAt(T.at(Lead.getLocation(), Source) -
                                            1) == "*")) +
      ">";
  if (IsStdArray) {
    const size_t Open = Base.find('<'), Star = Base.find('*');
    if (Open == StringRef::npos || Star == StringRef::npos ||
        Base.count('<') != 1)
      return Refuse(Reason::Declaration);
    Smart =
        (Base.take_front(Open + 1) + Pointer + "<" +
         Base.slice(Open + 1, Star).trim() + ">" + Base.drop_front(Star + 1))
            .str();
  }

  Edits Changes;
  auto IsConverted = [&](const Decl *D) {
    return llvm::any_of(Converted, [&](const Decl *Each) {
      return Each->getCanonicalDecl() == D->getCanonicalDecl();
    });
  };
  if (IsConverted(All.front())) {
    // A name that was aligned with others keeps its column, where it can.
    const Span Type = Head->at(T.begin(BaseFirst), T.begin(FirstName));
    const size_t Width = Type.text().size();
    const bool Aligned = Type.text().contains("  ") && Width > Smart.size() &&
                         Type.text().find_first_of("\t\r\n") == StringRef::npos;
    Changes.push_back(Type.replace(
        Smart + std::string(Aligned ? Width - Smart.size() : 1, ' ')));
  }
  const DeclStmt *Statement = Unit.Index.Statements.lookup(&Lead);
  for (size_t Index = 1; Index != All.size(); ++Index) {
    const size_t Name = T.at(All[Index]->getLocation(), Source);
    size_t Comma = Name - 1;
    while (File.wordAt(Comma) == "*" || File.wordAt(Comma) == "const")
      --Comma;
    const bool Is = IsConverted(All[Index]), Was = IsConverted(All[Index - 1]);
    if (!Is && !Was)
      continue;
    if (File.wordAt(Comma) != "," ||
        (Is != Was && Statement &&
         !isa<CompoundStmt>(Unit.Index.parentOf(Statement))))
      return Refuse(Reason::Declaration);
    if (Is && Was) {
      if (Comma + 1 != Name)
        Changes.push_back(
            Head->at(T.begin(Comma + 1), T.begin(Name)).replace(""));
      continue;
    }
    const Span Gap = Head->at(T.begin(Comma), T.begin(Is ? Name : Comma + 1));
    if (Gap.hasComment())
      return Refuse(Reason::Declaration);
    Changes.push_back(Gap.replace(
        ";" + File.lineEnding(Gap.End) + File.indentAt(T.begin(Start)) +
        File.Text.slice(T.begin(Start), T.begin(BaseFirst)) +
        (Is ? StringRef(Smart) : Base) + " "));
  }
  Plan Own;
  Own.Uses[Head->Begin] = std::move(Changes);
  Into.merge(Own, nameOf(&Lead));
}

} // namespace clang::tidy::d3d12
