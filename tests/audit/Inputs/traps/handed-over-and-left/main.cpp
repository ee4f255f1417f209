#include "pair.h"
#include <memory>

void Run(ID3D12Device *device) {
  auto pair = std::make_unique<Pair>();
  if (pair->Init(device))
    Drop(pair->fence);
}
