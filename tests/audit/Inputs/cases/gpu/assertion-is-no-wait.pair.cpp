// BUG(memory)
#include "gpu.h"
#include <cassert>

struct Renderer : Gpu {
  void Twice() {
    Open();
    Show();
    Check(queue->Signal(fence.Get(), ++ticket));
    Check(fence->SetEventOnCompletion(ticket, nullptr)); // NEEDED
    assert(ticket <= fence->GetCompletedValue());
    Open();
  }
};
