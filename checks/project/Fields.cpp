#include "checks/project/Fields.h"
#include "checks/model/Types.h"

namespace clang::tidy::d3d12 {

static bool travels(const PortPath &Path) {
  return Path.Root != PortPath::Variable && Path.Root != PortPath::Globals;
}

static bool forEachPath(Contract &Known,
                        llvm::function_ref<bool(PortPath &)> Visit) {
  return llvm::all_of(Known.Ports, [&](Port &P) { return Visit(P.Path); }) &&
         llvm::all_of(Known.Writes, Visit) &&
         llvm::all_of(Known.Reaches, Visit);
}

Contract withoutFields(Contract Known) {
  keepPorts(Known, [](const Port &P) {
    const ArrayRef<Step> Steps = P.Path.Steps;
    return P.Path.Root == PortPath::Result
               ? !P.Path.passesField()
               : P.Path.Root == PortPath::Parameter &&
                     (Steps.empty() ||
                      (Steps.size() == 1 && Steps[0].Kind == Step::Deref));
  });
  Known.Writes.clear();
  Known.Reaches.clear();
  Known.Imported = true;
  return Known;
}

std::optional<Contract> withNamedFields(const Contract &Known) {
  auto IsField = [](const Port &P) {
    return travels(P.Path) && P.Path.passesField();
  };
  auto LendsField = [&](const Effect &Does) {
    return Does.After == Effect::Alias && IsField(Known.Ports[Does.Source]);
  };
  if (!Known.OtherFields.empty() ||
      llvm::none_of(Known.Ports, [&](const Port &P) {
        return (IsField(P) && !P.isNeutral()) || llvm::any_of(P.On, LendsField);
      }))
    return std::nullopt;
  Contract Named = Known;
  keepPorts(Named, [](const Port &P) { return travels(P.Path); });
  for (std::vector<PortPath> *Paths : {&Named.Writes, &Named.Reaches})
    llvm::erase_if(*Paths, std::not_fn(travels));
  Named.Reaches.push_back({PortPath::Globals});
  forEachPath(Named, [](PortPath &Path) {
    for (const Step &Each : Path.Steps)
      Path.FieldNames.emplace_back(nameOf(Each.Member));
    return true;
  });
  return Named;
}

static const FieldDecl *findField(QualType Type, StringRef Name) {
  const FieldDecl *Found = nullptr;
  isOrDerives(Type->getAsRecordDecl(), [&](const RecordDecl &Record) {
    for (const FieldDecl *Field : Record.fields())
      if (!Name.empty() && nameOf(Field) == Name)
        Found = Field;
    return Found != nullptr;
  });
  return Found;
}

std::optional<Contract> withBoundFields(Contract Named,
                                        const FunctionDecl &Callee) {
  const bool Bound = forEachPath(Named, [&](PortPath &Path) {
    const auto *Method = dyn_cast<CXXMethodDecl>(&Callee);
    QualType Type =
        Path.Root == PortPath::This && Method ? typeOf(*Method->getParent())
        : Path.Root == PortPath::Parameter && Path.Index < Callee.getNumParams()
            ? Callee.getParamDecl(Path.Index)->getType()
            : Callee.getReturnType();
    for (auto [Each, Name] : llvm::zip(Path.Steps, Path.FieldNames)) {
      Type = Type.getNonReferenceType();
      if (Each.Kind == Step::Field)
        Type = (Each.Member = findField(Type, Name)) ? Each.Member->getType()
                                                     : QualType();
      else
        Type =
            Type->isPointerType() ? Type->getPointeeType() : elementType(Type);
      if (Type.isNull())
        return false;
    }
    return true;
  });
  return Bound ? std::optional(std::move(Named)) : std::nullopt;
}

} // namespace clang::tidy::d3d12
