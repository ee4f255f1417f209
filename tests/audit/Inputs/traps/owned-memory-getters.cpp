// REFUSED(reader): would be released while a pointer into it
// REFUSED(heap): would be released here, but a call that it went to
// REFUSED(fence): would be released here, but a view or recorded command
// What each caller gets lives on the leaked object.
#include "traps.h"
void Describe(const void *data, size_t size,
              const D3D12_VERSIONED_ROOT_SIGNATURE_DESC **out) {
  ID3D12VersionedRootSignatureDeserializer *reader = nullptr;
  if (FAILED(D3D12CreateVersionedRootSignatureDeserializer(
          data, size, IID_PPV_ARGS(&reader))))
    return;
  reader->GetRootSignatureDescAtVersion(D3D_ROOT_SIGNATURE_VERSION_1_1, out);
}

SIZE_T SecondSlot(ID3D12Device *device,
                  const D3D12_DESCRIPTOR_HEAP_DESC &desc) {
  ID3D12DescriptorHeap *heap = nullptr;
  if (FAILED(device->CreateDescriptorHeap(&desc, IID_PPV_ARGS(&heap))))
    return 0;
  D3D12_CPU_DESCRIPTOR_HANDLE handle =
      heap->GetCPUDescriptorHandleForHeapStart();
  handle.ptr += device->GetDescriptorHandleIncrementSize(desc.Type);
  return handle.ptr;
}

// The device-removal watch that Microsoft documents: with the fence gone, the
// event never fires.
void WatchRemoval(ID3D12Device *device, HANDLE event) {
  ID3D12Fence *fence = nullptr;
  if (FAILED(
          device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence))))
    return;
  fence->SetEventOnCompletion(UINT64_MAX, event);
}
