// The type in a declaration.

#include "checks/rewrite/Declarations.h"
#include "checks/model/Types.h"
#include "checks/rewrite/Alignment.h"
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

namespace {

/// One declaration, by indices into the words of its file.
class Declaration {
public:
  Declaration(const Span &Head, ArrayRef<const DeclaratorDecl *> All,
              SourceText &Source)
      : Head(Head), File(*Head.File), All(All), Source(Source),
        Start(File.wordFrom(Head.Begin.Offset)), BaseFirst(Start),
        BaseLast(nameWord(*All.front()) - 1) {
    // Specifiers, then the base type, then the first declarator's stars.
    while (isSpecifier(File.wordAt(BaseFirst)))
      ++BaseFirst;
    while (BaseLast > BaseFirst &&
           (File.wordAt(BaseLast) == "*" || (File.wordAt(BaseLast) == "const" &&
                                             File.wordAt(BaseLast - 1) == "*")))
      --BaseLast;
    Base = File.Text.slice(begin(BaseFirst),
                           begin(BaseLast) + File.wordAt(BaseLast).size());
  }

  /// The type that \p D is to have, if it can be written.
  std::optional<std::string> smartType(const DeclaratorDecl &D,
                                       const std::string &Pointer) const {
    const bool IsStdArray = isStdArray(D.getType());
    if (Head.hasComment() || D.hasAttrs() || Base.contains('(') ||
        Base.contains("volatile") || Base.starts_with("extern") ||
        Base.starts_with("constexpr") ||
        (fixedLength(D.getType()) && !IsStdArray &&
         File.wordAt(nameWord(D) + 1) != "["))
      return std::nullopt;
    if (!IsStdArray) {
      const bool HasStar = BaseLast != nameWord(*All.front()) - 1 ||
                           File.wordAt(nameWord(D) - 1) == "*";
      return Pointer + "<" + interfaceName(D, Base, HasStar) + ">";
    }
    const size_t Open = Base.find('<'), Star = Base.find('*');
    if (Star == StringRef::npos || Base.count('<') != 1)
      return std::nullopt;
    return (Base.take_front(Open + 1) + Pointer + "<" +
            Base.slice(Open + 1, Star).trim() + ">" + Base.drop_front(Star + 1))
        .str();
  }

  /// Splits the declaration where converted and other declarators meet, if
  /// \p MaySplit.
  std::optional<Edits> convert(llvm::function_ref<bool(const Decl *)> Converts,
                               const std::string &Smart, bool MaySplit) const {
    Edits Changes;
    if (Converts(All.front()))
      Changes.push_back(replaceType(Smart));
    for (size_t Index = 1; Index != All.size(); ++Index) {
      const size_t Name = nameWord(*All[Index]);
      size_t Comma = Name - 1;
      while (File.wordAt(Comma) == "*" || File.wordAt(Comma) == "const")
        --Comma;
      const bool Is = Converts(All[Index]), Was = Converts(All[Index - 1]);
      if (!Is && !Was)
        continue;
      const Span Gap = Head.at(begin(Comma), begin(Is ? Name : Comma + 1));
      if (File.wordAt(Comma) != "," ||
          (Is != Was && (!MaySplit || Gap.hasComment())))
        return std::nullopt;
      if (Is != Was)
        Changes.push_back(Gap.replace(
            ";" + File.lineEnding(Gap.End) + File.indentAt(begin(Start)) +
            File.Text.slice(begin(Start), begin(BaseFirst)) +
            (Is ? StringRef(Smart) : Base) + " "));
      else if (Comma + 1 != Name)
        Changes.push_back(Head.at(begin(Comma + 1), begin(Name)).replace(""));
    }
    return Changes;
  }

private:
  unsigned begin(size_t Word) const { return File.Words[Word].Offset; }
  size_t nameWord(const Decl &D) const {
    return File.wordFrom(Source.position(D.getLocation()).Offset);
  }

  /// A name that was aligned with others keeps its column, where it can.
  Edit replaceType(const std::string &Smart) const {
    const Span Type = Head.at(begin(BaseFirst), begin(nameWord(*All.front())));
    const unsigned At = Type.Begin.Offset;
    return Type.replace(paddedLike(Smart, Type.text(),
                                   File.Text.slice(File.lineStart(At), At)));
  }

  const Span Head;
  const FileText &File;
  const ArrayRef<const DeclaratorDecl *> All;
  SourceText &Source;
  size_t Start, BaseFirst, BaseLast;
  StringRef Base;
};

} // namespace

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

  auto Converts = [&](const Decl *D) {
    return llvm::any_of(Converted, [&](const Decl *Each) {
      return declaresSameEntity(Each, D);
    });
  };
  const DeclStmt *Statement = Unit.Index.Statements.lookup(&Lead);
  const bool MaySplit =
      !Statement || isa<CompoundStmt>(Unit.Index.parentOf(Statement));
  const Declaration Text(*Head, All, Source);
  const std::optional<std::string> Smart =
      Text.smartType(cast<DeclaratorDecl>(Lead), Target.nameAt(Lead));
  std::optional<Edits> Changes =
      Smart ? Text.convert(Converts, *Smart, MaySplit) : std::nullopt;
  if (!Changes)
    return Refuse(Reason::Declaration);
  Plan Own;
  Own.Uses[Head->Begin] = std::move(*Changes);
  Into.merge(Own, nameOf(&Lead));
}

} // namespace clang::tidy::d3d12
