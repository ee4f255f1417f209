// The scope guard is dismissed before the last step that can fail.
#include <windows.h>
#include <d3d12.h>
#include <d3dx12.h>
#include <utility>

template <class F> class ScopeExit {
public:
  explicit ScopeExit(F action) : action_(std::move(action)) {}
  ScopeExit(const ScopeExit &) = delete;
  ~ScopeExit() {
    if (armed_)
      action_();
  }
  void Dismiss() { armed_ = false; }

private:
  F action_;
  bool armed_ = true;
};

HRESULT CreateStreamingHeap(ID3D12Device1 *device, UINT64 bytes, ID3D12Heap **result) {
  *result = nullptr;
  const CD3DX12_HEAP_DESC desc(bytes, D3D12_HEAP_TYPE_DEFAULT, 0, D3D12_HEAP_FLAG_ALLOW_ONLY_BUFFERS);
  ID3D12Heap *heap = nullptr;
  HRESULT hr = device->CreateHeap(&desc, IID_PPV_ARGS(&heap));
  if (FAILED(hr))
    return hr;
  ScopeExit undo([&] { heap->Release(); });

  if (FAILED(hr = heap->SetName(L"streaming")))
    return hr;
  undo.Dismiss(); // WRONG

  ID3D12Pageable *pageable = heap;
  const D3D12_RESIDENCY_PRIORITY priority = D3D12_RESIDENCY_PRIORITY_LOW;
  if (FAILED(hr = device->SetResidencyPriority(1, &pageable, &priority)))
    return hr; // BUG(heap)
  undo.Dismiss(); // NEEDED
  *result = heap;
  return S_OK;
}
