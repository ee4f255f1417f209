// An accessor returns a reference to the pointer, so what is put there is kept.
#include <windows.h>
#include <d3d12.h>

struct Fences {
  ID3D12Fence *all[2];
  ID3D12Fence *&at(int index) { return all[index]; }
};

void Fill(Fences &fences, ID3D12Device *device) {
  device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fences.at(1)));
  ID3D12Fence *made;
  if (SUCCEEDED(device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&made))))
    fences.at(0) = made;
}
