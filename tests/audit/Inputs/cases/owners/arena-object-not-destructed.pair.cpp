// An object placed in an arena is dropped without its destructor, so its ComPtr never releases.
#include <windows.h>
#include <d3d12.h>
#include <d3dx12.h>
#include <wrl/client.h>
#include <cstdlib>

using Microsoft::WRL::ComPtr;
#include <new>

inline HRESULT CreateScratch(ID3D12Device *device, D3D12_HEAP_TYPE type, UINT64 size, ID3D12Resource **out) {
  const CD3DX12_HEAP_PROPERTIES heap(type);
  const CD3DX12_RESOURCE_DESC desc = CD3DX12_RESOURCE_DESC::Buffer(size);
  const D3D12_RESOURCE_STATES state = type == D3D12_HEAP_TYPE_UPLOAD     ? D3D12_RESOURCE_STATE_GENERIC_READ
                                      : type == D3D12_HEAP_TYPE_READBACK ? D3D12_RESOURCE_STATE_COPY_DEST
                                                                         : D3D12_RESOURCE_STATE_COMMON;
  return device->CreateCommittedResource(&heap, D3D12_HEAP_FLAG_NONE, &desc, state, nullptr, IID_PPV_ARGS(out));
}

void Report(UINT64 address);

struct BuildJob {
  ComPtr<ID3D12Resource> scratch;
  UINT primitives = 0;
};

static BuildJob *NewJob(UINT primitives) {
  void *storage = std::malloc(sizeof(BuildJob));
  if (!storage)
    return nullptr;
  BuildJob *job = new (storage) BuildJob;
  job->primitives = primitives;
  return job;
}

static void FreeJob(BuildJob *job) {
  job->~BuildJob(); // NEEDED
  std::free(job); // BUG(scratch|job)
}

bool ReserveScratch(ID3D12Device *device, UINT primitives) {
  BuildJob *job = NewJob(primitives);
  if (!job)
    return false;
  const bool ok = SUCCEEDED(CreateScratch(device, D3D12_HEAP_TYPE_DEFAULT, job->primitives * 64ull, &job->scratch));
  if (ok)
    Report(job->scratch->GetGPUVirtualAddress());
  FreeJob(job);
  return ok;
}
