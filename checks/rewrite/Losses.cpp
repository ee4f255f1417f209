#include "checks/rewrite/Losses.h"
#include "checks/program/Program.h"
#include "checks/rewrite/Refusal.h"

namespace clang::tidy::d3d12 {

static void enter(const Finding &Leak, StorageFacts &Facts) {
  if (Leak.Lost.How == Loss::Overwritten) {
    Facts.Flags |= StorageFacts::Refilled;
    Facts.Overruns.insert(Leak.Where);
    return;
  }
  Facts.Flags |= StorageFacts::Spared |
                 flagIf(Leak.harm() != Harm::LeaksOnce && !Leak.Lost.IsTold,
                        StorageFacts::Transient);
  if (Leak.Lost.How == Loss::Emptied && !Leak.Lost.IsTold)
    Facts.Nulled.push_back({Leak.Where, "is set to null"});
}

void noteLosses(std::vector<Finding> &Findings, StorageTable &Table) {
  llvm::DenseMap<vm::Name, const std::string *> Keys;
  for (const auto &[Key, Facts] : Table.Storage)
    if (!Facts.Name.empty() && !Facts.is(StorageFacts::Smart))
      Keys[vm::hashOf(Key)] = &Key;
  for (Finding &Each : Findings) {
    const Loss::LossKind How = Each.Lost.How;
    if (How == Loss::None)
      continue;
    const std::string *Key = Keys.lookup(Each.Lost.Storage);
    if (Key && How < Loss::Surplus) {
      Each.Subject = *Key;
      enter(Each, Table.Storage[*Key]);
      continue;
    }
    Each.Refusal = refusal(How == Loss::Surplus    ? Reason::Surplus
                           : How == Loss::OfHolder ? Reason::Holder
                                                   : Reason::AcrossCalls,
                           Each.name(), Each.Where);
  }
  llvm::erase_if(Findings,
                 [](const Finding &Each) { return Each.Lost.IsTold; });
}

} // namespace clang::tidy::d3d12
