#include <d3d12.h>
#include <wil/com.h>

HRESULT Flush(ID3D12Device *device, ID3D12CommandQueue *queue) {
  ID3D12Fence *skipped = nullptr;
  RETURN_IF_FAILED(device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&skipped))); // BUG(skipped)
  RETURN_IF_FAILED(queue->Signal(skipped, 1));
  skipped->Release();
  return S_OK;
}

wil::com_ptr<ID3D12Fence> Share(ID3D12Device *device) {
  ID3D12Fence *shared = nullptr;
  THROW_IF_FAILED(device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&shared))); // BUG(shared)
  return wil::com_ptr<ID3D12Fence>(shared);
}

HRESULT Wait(ID3D12Device *device) {
  ID3D12Fence *guarded = nullptr; // FINE(guarded)
  RETURN_IF_FAILED(device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&guarded)));
  auto cleanup = wil::scope_exit([&] { guarded->Release(); });
  HANDLE event = CreateEventW(nullptr, FALSE, FALSE, nullptr); // FINE(event)
  wil::unique_event done(event);
  RETURN_LAST_ERROR_IF(!done);
  RETURN_IF_FAILED(guarded->SetEventOnCompletion(0, done.get()));
  done.wait();
  return S_OK;
}
