#include "checks/contracts/Doubts.h"
#include "checks/contracts/Contract.h"
#include "checks/model/Types.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclCXX.h"

namespace clang::tidy::d3d12 {

/// The parameter that \p Path is, points to or is an element of, as a set.
static Taught::Parameters parameterOf(const PortPath &Path) {
  return Path.isArgument() ? Taught::only(Path.Index) : 0;
}

/// Whether an output may be filled with a pointer that carries no reference.
static bool lends(const Effect &Does, unsigned Outcome, const Contract &Known) {
  if (Does.After != Effect::Alias)
    return Does.After == Effect::Fresh && !Does.givesReference();
  const Effect &Source = Known.Ports[Does.Source].On[Outcome];
  return Source.After == Effect::Same &&
         (Source.Before == Effect::Keeps || Source.Before == Effect::Stores);
}

/// The conventions expect a constant array to be only read, and any other `T
/// **` to be filled when the status is zero.
static bool treatsPointeeOtherwise(const Contract &Known,
                                   const FunctionDecl &Function,
                                   unsigned Index) {
  const ParmVarDecl &Parameter = *Function.getParamDecl(Index);
  const QualType Pointee = Parameter.getType()->getPointeeType();
  if (Pointee.isNull() || !isInterfacePointer(Pointee))
    return false;
  auto IsPart = [&](const PortPath &Path) {
    return parameterOf(Path) && Path.Index == Index;
  };
  // To write to a constant pointer is to release it.
  if (Pointee.isConstQualified())
    return llvm::any_of(Known.Writes, IsPart) ||
           llvm::any_of(Known.Reaches, IsPart);
  // A stub that only fails says nothing about the other implementations.
  if (!Function.getReturnType()->isSignedIntegerType() ||
      !Parameter.getType()->isPointerType() || !Parameter.isUsed() ||
      !Known.mayEndIn(Outcome::Zero))
    return false;
  return llvm::none_of(Known.Ports, [&](const Port &P) {
    return IsPart(P.Path) && P.On[unsigned(Outcome::Zero)].givesReference();
  });
}

Doubts doubtsFrom(const Contract &Known, const FunctionDecl &Function) {
  Doubts Out;
  for (const Port &P : Known.Ports)
    for (const auto &[Outcome, Does] : llvm::enumerate(P.On)) {
      if (Does.Before != Effect::Keeps || P.MayDangle ||
          lends(Does, Outcome, Known))
        (P.ByValue && Does.Before != Effect::AddsRef ? Out.MayTake
                                                     : Out.Unknown) |=
            parameterOf(P.Path);
      // The caller may release the argument through the result.
      if (Does.After == Effect::Alias && Known.Ports[Does.Source].ByValue)
        Out.MayTake |= parameterOf(Known.Ports[Does.Source].Path);
    }
  const FunctionDecl &Definition = *Function.getDefinition();
  for (unsigned Index = 0; Index != Definition.getNumParams(); ++Index)
    if (treatsPointeeOtherwise(Known, Definition, Index))
      Out.Unknown |= Taught::only(Index);
  return Out;
}

bool carriesReference(QualType Type) {
  Type = Type.getNonReferenceType();
  return isInterfacePointer(Type) || isHandle(Type) ||
         (Type->isPointerType() && isInterfacePointer(Type->getPointeeType()));
}

bool isOverridable(const FunctionDecl &Function) {
  const auto *Method = dyn_cast<CXXMethodDecl>(&Function);
  return Method && Method->isVirtual() && !Method->hasAttr<FinalAttr>() &&
         !Method->getParent()->hasAttr<FinalAttr>();
}

std::string dispatchKey(const FunctionDecl *Virtual,
                        const FunctionProtoType &Prototype) {
  // The same in C and C++, which print types differently.
  std::string Key = Virtual ? "virtual " + Virtual->getNameAsString() : "*";
  for (QualType Type : Prototype.param_types()) {
    Key += ' ';
    for (; !Type->getPointeeType().isNull(); Type = Type->getPointeeType())
      Key += '*';
    Key += nameOf(Type->getAsTagDecl());
  }
  return Key;
}

} // namespace clang::tidy::d3d12
