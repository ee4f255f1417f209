// REFUSED(fence): may be used by this header, which was not found
#include "overlay_gen.h"
#include "renderer.h"
#include "traps.h"
void Run(ID3D12Device *device) {
  Renderer r;
  r.Init(device);
}
