#include "traps.h"
#include <absent/log.h>

#define LOG_ERROR(...) logging::error(__VA_ARGS__)

bool Probe(ID3D12Device *device, UINT64 start, const D3D12_RESOURCE_DESC &size) {
  ID3D12Fence *probe = nullptr; // BECOMES: ComPtr<ID3D12Fence> probe;
  device->CreateFence(start, {}, IID_PPV_ARGS(&probe));
  if (const HRESULT hr = device->GetDeviceRemovedReason(); FAILED(hr) || !probe) {
    LOG_ERROR("removed: {} at {}, {} wide", (UINT)hr, start, size.Width);
    return false;
  }
  probe->Release();
  return true;
}

bool MayJump(ID3D12Device *device) {
  ID3D12Fence *jumped = nullptr; // REFUSED(jumped): may be affected by code that does not compile
  const HRESULT hr = device->CreateFence(0, {}, IID_PPV_ARGS(&jumped));
  LEAVE_IF_FAILED(hr, "no fence");
  jumped->Signal(1);
  jumped->Release();
  return true;
}

void MaySubmit(ID3D12Device *device, ID3D12CommandList *list) {
  ID3D12Fence *used = nullptr; // REFUSED(used): may be affected by code that does not compile
  if (FAILED(device->CreateFence(0, {}, IID_PPV_ARGS(&used))))
    return;
  engine::submit("frame", list);
  used->Release();
}
