// The function that takes the globals down has no telling name.
#include <windows.h>
#include <d3d12.h>

ID3D12Heap *scratch, *target;

void Grow(ID3D12Device *device, const D3D12_HEAP_DESC &desc) {
  if (!scratch)
    device->CreateHeap(&desc, IID_PPV_ARGS(&scratch));
  if (target)
    target->Release();
  device->CreateHeap(&desc, IID_PPV_ARGS(&target)); // BUG(target)
}

void Goodbye() {
  if (scratch)
    scratch->Release();
  scratch = nullptr;
  if (target) // NEEDED
    target->Release(); // NEEDED
  target = nullptr; // NEEDED
}
