// BECOMES: ComPtr<ID3D12Fence> plain;
// BECOMES: Make(device, 1, &plain); LogAndMake(device, logged.GetAddressOf());
// BECOMES: MakeIf(device, wanted, optional.GetAddressOf());
// `&p` releases before the call, which only a helper that goes straight to the
// API cannot tell.
#include "traps.h"
using Microsoft::WRL::ComPtr;
static void Make(ID3D12Device *device, int frames, ID3D12Fence **out) {
  const UINT64 start = frames + 1;
  device->CreateFence(start, {}, IID_PPV_ARGS(out));
}
static void LogAndMake(ID3D12Device *device, ID3D12Fence **out) {
  Log("making");
  device->CreateFence(0, {}, IID_PPV_ARGS(out));
}
static void MakeIf(ID3D12Device *device, bool wanted, ID3D12Fence **out) {
  if (wanted)
    device->CreateFence(0, {}, IID_PPV_ARGS(out));
}
struct Fences {
  ID3D12Fence *plain = nullptr;
  ID3D12Fence *logged = nullptr;
  ID3D12Fence *optional = nullptr;
  void Init(ID3D12Device *device, bool wanted) {
    Make(device, 1, &plain);
    LogAndMake(device, &logged);
    MakeIf(device, wanted, &optional);
  }
};
