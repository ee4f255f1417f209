#pragma once
#include "clock.h"
inline void Show(const Clock &c, ID3D12CommandQueue *q) {
  q->Signal(c.fence, 1);
}
