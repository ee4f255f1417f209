// Code that did not compile: what it may change, and whether it may wait.

#include "checks/model/Hints.h"
#include "checks/model/SmartPointers.h"
#include "checks/translation/Translator.h"
#include "clang/Basic/CharInfo.h"
#include "llvm/ADT/StringExtras.h"
#include <set>

namespace clang::tidy::d3d12::vm {

/// What \p Word stands for in the function.
SmallVector<const NamedDecl *, 1> Translator::lookUp(StringRef Word) const {
  const ValueDecl *Last = nullptr;
  for (const auto &[Local, Index] : Locals)
    if (nameOf(Local) == Word && (!Last || Index > Locals.lookup(Last)))
      Last = Local;
  return Last ? SmallVector<const NamedDecl *, 1>{Last} : lookUp(Word, Scope);
}

SmallVector<const NamedDecl *, 1>
Translator::lookUp(StringRef Word, const DeclContext *From) const {
  SmallVector<const NamedDecl *, 1> Found;
  auto Has = [&](const DeclContext &In) {
    llvm::append_range(
        Found, In.getRedeclContext()->lookup(&Context.Idents.get(Word)));
    return !Found.empty();
  };
  for (const DeclContext *In = From; In && Found.empty(); In = In->getParent())
    if (const auto *Class = dyn_cast<RecordDecl>(In))
      isOrDerives(Class, Has);
    else if (!In->isFunctionOrMethod())
      Has(*In);
  // It may be qualified, or come by a `using`.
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
  return Types.reachesQueue(T) ||
         (Inner->isVoidPointerType() && !isHandle(Inner));
}

/// The words in the body of \p Function, if that is written out in this file.
static std::optional<ArrayRef<FileText::Word>>
wordsOf(const FunctionDecl &Function, SourceText &Source) {
  const Stmt *Body = Function.getBody();
  if (!Body || Body->getBeginLoc().isMacroID())
    return std::nullopt;
  const FileText &File = Source.around(Body->getBeginLoc());
  return ArrayRef(File.Words)
      .take_front(File.wordFrom(Source.position(Body->getEndLoc()).Offset))
      .drop_front(File.wordFrom(Source.position(Body->getBeginLoc()).Offset));
}

/// A function that cannot be followed, as one whose parameter has a missing
/// type, gets at what its body names.
Trait Translator::reachOfBody(const FunctionDecl &Function,
                              llvm::DenseSet<const Decl *> &Met) {
  const auto Words = wordsOf(Function, Names.source());
  const auto *Method = dyn_cast<CXXMethodDecl>(&Function);
  if (!Words || (Method && Method->isVirtual()))
    return Trait::Reaches;
  Trait All = Trait::Indirect;
  for (const FileText::Word &Each : *Words) {
    if (Each.Text == "this" || suggests(Each.Text, Hint::Waits))
      return Trait::Reaches;
    if (isAsciiIdentifierStart(Each.Text.front()))
      for (const NamedDecl *D : lookUp(Each.Text, Function.getDeclContext()))
        All |= reachOf(*D, Met);
  }
  return All;
}

/// The user's functions that are reached become calls.
Trait Translator::reachOf(const NamedDecl &D,
                          llvm::DenseSet<const Decl *> &Met) {
  const FunctionDecl *Function = D.getAsFunction();
  if (!Met.insert(&D).second || (Function && Types.isLibrary(D)))
    return Trait::None;
  if (Function && (Function->isInvalidDecl() || Function->isTemplated()))
    return reachOfBody(*Function, Met);
  if (Function) {
    Out.Code.push_back(possibleCall(*Function, Loops, Names));
    return flagIf(mayOrderWork(Function->getReturnType(), Types),
                  Trait::Reaches) |
           pointerTrait(Function->getReturnType());
  }
  const auto *Declared = dyn_cast<ValueDecl>(&D);
  if (!Declared)
    return Trait::None;
  const QualType Type = Declared->getType();
  return D.isInvalidDecl() || Type->isDependentType() ? Trait::Indirect
         : mayOrderWork(Type, Types)                  ? Trait::Reaches
                                                      : pointerTrait(Type);
}

/// What \p Broken may get at by one of its roots.
Trait Translator::reachOf(const Gap &Broken, StringRef Word) {
  const SmallVector<const NamedDecl *, 1> Meanings = lookUp(Word);
  if (Meanings.empty())
    return Word == "this" ? Trait::Reaches
           : mayHaveState(Word, Broken.Roots.lookup(Word), Broken)
               ? Trait::Indirect
               : Trait::None;
  Trait All = Trait::None;
  llvm::DenseSet<const Decl *> Met;
  const size_t First = Out.Code.size();
  for (const NamedDecl *D : Meanings)
    All |= reachOf(*D, Met);
  for (Instruction &Call : llvm::drop_begin(Out.Code, First))
    Call.At = Names.spot(Broken.Loc);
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
