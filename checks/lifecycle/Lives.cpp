#include "checks/lifecycle/Lives.h"
#include "checks/model/SmartPointers.h"
#include "checks/model/Types.h"

namespace clang::tidy::d3d12 {

namespace {
/// What one method does to the references in its own object.
struct Dealings {
  bool Fills = false, Releases = false, Other = false;

  explicit Dealings(const FunctionAnalysis &Method) {
    const Places &Where = Method.Code->Where;
    auto IsOwn = [&](CellId Id) {
      return Id != NoId && Id != Where.This && Where.rootOf(Id) == Where.This &&
             holdsInterfaces(Where[Id].Type);
    };
    for (const Fact &F : Method.Code->Graph.Facts) {
      Releases |= F.Kind == Op::Unload;
      Other |= IsOwn(F.Source) && (F.Kind == Op::Copy || F.Kind == Op::Stash) &&
               !F.has(AsView);
      if (!IsOwn(F.Cell))
        continue;
      const bool IsSmart = Method.cell(F.Cell).Kind == CellKind::Smart;
      const bool Gets = F.Kind == Op::Acquire || F.Kind == Op::Copy ||
                        F.Kind == Op::AddRef || F.Kind == Op::Stash;
      (IsSmart ? FillsSmart : Fills) |= Gets;
      // Only a driver follows what `new` gives.
      Fills |=
          Method.Code->NeedsDriver && F.Kind == Op::Set && !F.Value.isZero();
      Releases |=
          F.Kind == Op::Release || F.Kind == Op::Reset || F.has(Bytewise);
      Other |= F.Kind == Op::Escape || F.Kind == Op::Set;
      IsDrastic |= IsSmart && F.has(Bytewise);
    }
    Other |= llvm::any_of(Method.Code->Reached, IsOwn);
    IsDrastic |= Method.Code->EndsMaker;
  }

  bool FillsSmart = false;
  /// It does what even a smart pointer may not survive.
  bool IsDrastic = false;
};
} // namespace

/// Null for one that is not defined here.
static const CXXMethodDecl *definitionOf(const CXXMethodDecl &Method) {
  const auto *Definition = cast_or_null<CXXMethodDecl>(Method.getDefinition());
  return Definition && Definition->getBody() ? Definition : nullptr;
}

static bool isForCopying(const CXXMethodDecl &Method) {
  const auto *Constructor = dyn_cast<CXXConstructorDecl>(&Method);
  return Method.isCopyAssignmentOperator() ||
         Method.isMoveAssignmentOperator() ||
         (Constructor && Constructor->isCopyOrMoveConstructor());
}

SmallVector<Life, 2> livesOf(const CXXRecordDecl &Class, AnalysisOf Analyse) {
  if (Class.isDependentContext() || Class.isInvalidDecl() || Class.isUnion() ||
      Class.isLambda() || isSmartPointer(typeOf(Class)) ||
      !holdsInterfaces(typeOf(Class)) ||
      llvm::any_of(Class.decls(), llvm::IsaPred<FunctionTemplateDecl>))
    return {};
  SmallVector<Life, 2> Lives{{&Class}};
  Life Plan{&Class};
  bool MayGoWrong = false;
  for (const CXXMethodDecl *Method : Class.methods()) {
    const auto *Constructor = dyn_cast<CXXConstructorDecl>(Method);
    if (!Method->isUserProvided() || Method->isStatic() ||
        Method->isPureVirtual())
      continue;
    const CXXMethodDecl *Definition = definitionOf(*Method);
    if (!Definition && isForCopying(*Method))
      continue;
    if (!Definition || Analyse(*Definition).isGivenUp() ||
        Analyse(*Definition).Code->Gaps)
      return {};
    const Dealings Does(Analyse(*Definition));
    MayGoWrong |= Does.Fills || Does.IsDrastic;
    if (Method->isCopyAssignmentOperator() && Does.Releases && Does.Fills)
      Lives.push_back({&Class, {}, {}, {}, Definition});
    // A private one is reached through the others, if they call it.
    const bool IsEntry = Method->getAccess() != AS_private ||
                         Method->isVirtual() || !Method->isReferenced() ||
                         Constructor;
    if (isa<CXXDestructorDecl>(Method) || isForCopying(*Method) || !IsEntry)
      continue;
    if (Constructor)
      Plan.Constructors.push_back(Definition);
    else if (Does.Fills || Does.FillsSmart || Does.Releases || Does.Other)
      Plan.First.push_back(Definition);
    if (!Constructor && Does.Releases)
      Plan.Second.push_back(Definition);
  }
  const bool HasMethods = !Plan.Constructors.empty() || !Plan.First.empty();
  if (Plan.Constructors.empty())
    Plan.Constructors.push_back(nullptr);
  Lives.front() = std::move(Plan);
  if (!MayGoWrong || !HasMethods)
    Lives.erase(Lives.begin());
  return Lives;
}

bool isSealed(const FieldDecl &Field, AnalysisOf Analyse) {
  const auto *Class = cast<CXXRecordDecl>(Field.getParent());
  if (Field.getAccess() != AS_private || Class->hasFriends())
    return false;
  auto HasMethods = [](const Decl *D) {
    const auto *Nested = dyn_cast<CXXRecordDecl>(D);
    return Nested && !Nested->isImplicit() &&
           (!Nested->hasDefinition() ||
            llvm::any_of(Nested->getDefinition()->methods(),
                         [](const CXXMethodDecl *Each) {
                           return Each->isUserProvided() && !Each->isDefined();
                         }));
  };
  if (llvm::any_of(Class->decls(), HasMethods))
    return false;
  return llvm::all_of(Class->methods(), [&](const CXXMethodDecl *Method) {
    const CXXMethodDecl *Definition = definitionOf(*Method);
    if (!Definition || !Method->isUserProvided())
      return !Method->isStatic();
    const Lowered &Code = *Analyse(*Definition).Code;
    return llvm::none_of(Code.Graph.Facts, [&](const Fact &F) {
      if (F.Kind != Op::Release && F.Kind != Op::Escape)
        return false;
      CellId Id = F.Cell;
      while (Id != NoId && Code.Where[Id].How.Member != &Field)
        Id = Code.Where[Id].Parent;
      return Id != NoId && Code.Where[Id].Parent != Code.Where.This;
    });
  });
}

} // namespace clang::tidy::d3d12
