// REFUSED(frame): needs an edit inside a macro
// The argument is part of another name too.
#include "traps.h"
static void Bind(ID3D12Fence *f, int slot) { f->Signal(slot); }
#define BIND(name) Bind(name, name##Slot)
enum { frameSlot = 3 };
void Run(ID3D12Device *device) {
  ID3D12Fence *frame = nullptr;
  if (FAILED(
          device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&frame))))
    return;
  BIND(frame);
  frame->Release();
}
