#include "s.h"
#include "traps.h"
void WaitIdle() {
  if (g_sync->fence)
    g_sync->fence->GetCompletedValue();
}
