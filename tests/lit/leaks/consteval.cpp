// Only the branch for run time can hold a reference.
// RUN: %warnings %s %tidy %faults -- %wsl -std=c++23

#include "api.h"

constexpr void once(ID3D12Heap *heap) {
  if consteval {
    heap->Release();
  } else {
    heap->Release();
  }
  if !consteval {
    heap->Release(); // expect: over-release 'heap'
  }
}
