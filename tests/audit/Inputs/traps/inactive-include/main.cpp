// REFUSED(fence): may be used
// A header that only another configuration includes uses the field.
#include "clock.h"
#ifdef OVERLAY
#include "overlay.h"
#endif

void Run(ID3D12Device *device) {
  Clock clock;
  clock.Init(device);
}
