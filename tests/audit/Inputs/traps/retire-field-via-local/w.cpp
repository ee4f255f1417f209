#include "s.h"
#include "traps.h"
void Unregister(const Sync &s) {
  if (s.fence)
    s.fence->GetCompletedValue();
}
