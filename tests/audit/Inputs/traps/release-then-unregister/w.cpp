#include "s.h"
#include "traps.h"
static int g_live;
void Register(const Sync &s) {
  if (s.fence)
    ++g_live;
}
void Unregister(const Sync &s) {
  if (s.fence)
    --g_live;
  Log("live %d", g_live);
}
