#include "checks/contracts/Contract.h"

namespace clang::tidy::d3d12 {

void keepPorts(Contract &Known, llvm::function_ref<bool(const Port &)> Keeps) {
  std::vector<Port> Kept;
  SmallVector<uint32_t> Renumbered;
  for (const Port &P : Known.Ports) {
    Renumbered.push_back(Keeps(P) ? Kept.size() : NoId);
    if (Keeps(P))
      Kept.push_back(P);
  }
  for (Port &P : Kept)
    for (Effect &Does : P.On)
      if (Does.After == Effect::Alias && Renumbered[Does.Flags] == NoId)
        Does = {Does.Before, Effect::Fresh, Does.Uses, IsUnknown | MayBeNull};
      else if (Does.After == Effect::Alias)
        Does.Flags = Renumbered[Does.Flags];
  Known.Ports = std::move(Kept);
}

} // namespace clang::tidy::d3d12
