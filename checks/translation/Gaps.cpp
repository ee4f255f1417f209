// Code that did not compile: what it may change, and whether it may wait.

#include "checks/model/Hints.h"
#include "checks/model/SmartPointers.h"
#include "checks/translation/Translator.h"
#include "llvm/ADT/StringExtras.h"
#include <set>

namespace clang::tidy::d3d12::vm {

/// What \p Word stands for in the function.
SmallVector<const NamedDecl *, 1> Translator::lookUp(StringRef Word) const {
  const ValueDecl *Last = nullptr;
  for (const auto &[Local, Index] : Locals)
    if (nameOf(Local) == Word && (!Last || Index > Locals.lookup(Last)))
      Last = Local;
  SmallVector<const NamedDecl *, 1> Found(Last != nullptr, Last);
  auto Has = [&](const DeclContext &In) {
    llvm::append_range(
        Found, In.getRedeclContext()->lookup(&Context.Idents.get(Word)));
    return !Found.empty();
  };
  for (const DeclContext *In = Scope; In && Found.empty(); In = In->getParent())
    if (const auto *Class = dyn_cast<RecordDecl>(In))
      isOrDerives(Class, Has);
    else if (!In->isFunctionOrMethod())
      Has(*In);
  // It may be qualified, or come by a `using`.
  if (!Last)
    for (const NamedDecl *Each : Names.namesakes(Word, Context))
      if (llvm::none_of(Found, [&](const NamedDecl *Old) {
            return declaresSameEntity(Old, Each);
          }))
        Found.push_back(Each);
  return Found;
}

/// Whether a name that a missing header declares may be an object or a method,
/// and is not just a constant, a macro or a function that logs.
static bool mayHaveState(StringRef Word, Gap::Role As, const Gap &Broken) {
  if (As == Gap::Callee)
    return !Broken.HasText && llvm::any_of(Word, llvm::isLower);
  return As == Gap::Object ||
         (As == Gap::Value && !llvm::isUpper(Word.front()));
}

/// Whether code that names a \p T may order work with it, or wait.
static bool mayOrderWork(QualType T, Shapes &Types) {
  const QualType Inner = innermostType(T.getNonReferenceType());
  const RecordDecl *Interface =
      isSmartPointer(Inner) ? smartPointee(Inner) : pointedInterface(Inner);
  if (Types.isSdkInterface(Interface))
    return Types.reachesQueue(T) ||
           nameOf(Interface).starts_with("IDXGISwapChain");
  return Types.reachesQueue(T) || (Types.mayPoint(T) && !isApiStruct(Inner));
}

/// What \p Broken may get at by one of its roots. The user's functions that it
/// names become calls.
Trait Translator::reachOf(const Gap &Broken, StringRef Word) {
  const SmallVector<const NamedDecl *, 1> Meanings = lookUp(Word);
  if (Meanings.empty())
    return Word == "this" ? Trait::Reaches
           : mayHaveState(Word, Broken.Roots.lookup(Word), Broken)
               ? Trait::Indirect
               : Trait::None;
  Trait All = Trait::None;
  for (const NamedDecl *D : Meanings) {
    const auto *Declared = dyn_cast<ValueDecl>(D);
    const auto *Function = dyn_cast<FunctionDecl>(D);
    if (D->getAsFunction() && Types.isLibrary(*D))
      continue;
    if (Function && !Function->isInvalidDecl() && !Function->isTemplated()) {
      Out.Code.push_back(possibleCall(*Function, Loops, Names));
      Out.Code.back().At = Names.spot(Broken.Loc);
      if (Types.mayPoint(Function->getReturnType()))
        All |= Trait::Reaches;
    } else if (D->getAsFunction()) {
      All |= Trait::Reaches;
    } else if (Declared) {
      const QualType Type = Declared->getType();
      All |= D->isInvalidDecl() || Type->isDependentType() ? Trait::Indirect
             : mayOrderWork(Type, Types)                   ? Trait::Reaches
                                                           : pointerTrait(Type);
    }
  }
  return All;
}

/// Whether it reads like a wait. A constant such as COLOR_WAIT does not.
static bool namesWait(const Gap &Broken) {
  return llvm::any_of(Broken.Names, [&](const auto &Entry) {
    const StringRef Word = Entry.getKey();
    return suggests(Word, Hint::Waits) &&
           (Broken.Roots.lookup(Word) != Gap::Value ||
            llvm::any_of(Word, llvm::isLower));
  });
}

bool Translator::gaps(const Stmt *S, FunctionGaps::Placement Where) {
  const ArrayRef<Gap> Here = Gaps ? Gaps->at(S, Where) : ArrayRef<Gap>();
  for (const Gap &Each : Here) {
    std::set<StringRef> Changed;
    for (const auto &Word : Each.Names)
      if (Word.getValue() == Touch::Takes ||
          Each.Writes.contains(Word.getKey()))
        Changed.insert(Word.getKey());
    for (const StringRef Word : Changed)
      Code.emit(Op::Gap).Label = hashOf(Word);
    Trait Reach = Each.IsBare || namesWait(Each) ? Trait::Reaches
                  : Each.HasBlindCall            ? Trait::Indirect
                                                 : Trait::None;
    for (const StringRef Word : std::set<StringRef>(Each.Roots.keys().begin(),
                                                    Each.Roots.keys().end()))
      Reach |= reachOf(Each, Word);
    Code.emit(Op::Gap).Traits =
        Reach | (Each.HasText ? Trait::Text : Trait::None);
  }
  return !Here.empty();
}

} // namespace clang::tidy::d3d12::vm
