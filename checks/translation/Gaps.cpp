// Code that did not compile: what it may change, and whether it may wait.

#include "checks/model/Hints.h"
#include "checks/translation/Translator.h"
#include "llvm/ADT/StringExtras.h"
#include <set>

namespace clang::tidy::d3d12::vm {

/// What \p Word stands for in the function, or null.
const NamedDecl *Translator::lookUp(StringRef Word) const {
  const ValueDecl *Last = nullptr;
  for (const auto &[Local, Index] : Locals)
    if (nameOf(Local) == Word && (!Last || Index > Locals.lookup(Last)))
      Last = Local;
  const NamedDecl *Found = Last;
  auto Has = [&](const DeclContext &In) {
    const DeclContext::lookup_result All =
        In.getRedeclContext()->lookup(&Context.Idents.get(Word));
    Found = All.empty() ? nullptr : All.front();
    return Found != nullptr;
  };
  for (const DeclContext *In = Scope; In && !Found; In = In->getParent())
    if (const auto *Class = dyn_cast<RecordDecl>(In))
      isOrDerives(Class, Has);
    else if (!In->isFunctionOrMethod())
      Has(*In);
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

/// Whether it may do anything with Direct3D, whatever a missing header
/// declares. A line that only logs does not.
bool Translator::mayReachGpu(const Gap &Broken) {
  auto Reaches = [&](StringRef Word, Gap::Role As) {
    const NamedDecl *D = lookUp(Word);
    if (!D)
      return mayHaveState(Word, As, Broken);
    if (D->getAsFunction())
      return !Types.isLibrary(*D);
    const auto *Variable = dyn_cast<ValueDecl>(D);
    return Variable &&
           (D->isInvalidDecl() || Variable->getType()->isDependentType() ||
            Types.mayPoint(Variable->getType()) ||
            Types.reachesQueue(Variable->getType()));
  };
  return Broken.IsBare || Broken.HasBlindCall ||
         llvm::any_of(Broken.Names,
                      [](const auto &Word) {
                        return suggests(Word.getKey(), Hint::Waits);
                      }) ||
         llvm::any_of(Broken.Roots, [&](const auto &Word) {
           return Reaches(Word.getKey(), Word.getValue());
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
    Code.emit(Op::Gap).Traits =
        (mayReachGpu(Each) ? Trait::Reaches : Trait::None) |
        (Each.HasText ? Trait::Text : Trait::None);
  }
  return !Here.empty();
}

} // namespace clang::tidy::d3d12::vm
