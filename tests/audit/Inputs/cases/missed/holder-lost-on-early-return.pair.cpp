// The early return loses the wrapper, and with it the heap that the wrapper already holds.
#include <windows.h>
#include <d3d12.h>
#include <wrl/client.h>
using Microsoft::WRL::ComPtr;

struct Arena {
  ComPtr<ID3D12Heap> heap;
  ComPtr<ID3D12Fence> idle;
};

Arena *NewArena(ID3D12Device *device, const D3D12_HEAP_DESC &desc) {
  Arena *arena = new Arena;
  if (FAILED(device->CreateHeap(&desc, IID_PPV_ARGS(&arena->heap)))) {
    delete arena;
    return nullptr;
  }
  if (FAILED(device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&arena->idle)))) {
    delete arena; // NEEDED
    return nullptr; // BUG(arena)
  }
  return arena;
}
