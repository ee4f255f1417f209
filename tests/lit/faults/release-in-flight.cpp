// The last reference goes between a submission and the wait for it.
// RUN: %warnings %s %tidy %faults -- %mingw
// RUN: %warnings %s %plugin %faults -- %mingw

#include "gpu.h"
#include <dxgi.h>
#include <vector>
#include <wrl/client.h>
using Microsoft::WRL::ComPtr;

void byRelease(Gpu &gpu) {
  ID3D12Resource *staging;
  check(CREATE_BUFFER(gpu, &staging));
  gpu.list->CopyResource(gpu.target, staging);
  gpu.queue->ExecuteCommandLists(1, (ID3D12CommandList *const *)&gpu.list); // expect: note submitted here
  staging->Release(); // expect: release-in-flight 'staging' is released while the GPU may still be using it
  drain(gpu);
}

void byDestructor(Gpu &gpu, bool hurry) {
  ComPtr<ID3D12Resource> staging;
  check(CREATE_BUFFER(gpu, &staging));
  gpu.list->CopyResource(gpu.target, staging.Get());
  submit(gpu);
  if (hurry)
    return; // expect: release-in-flight 'staging'
  drain(gpu);
}

void heapAndPipeline(Gpu &gpu, const D3D12_COMPUTE_PIPELINE_STATE_DESC &state) {
  ComPtr<ID3D12DescriptorHeap> views;
  ComPtr<ID3D12PipelineState> pipeline;
  check(gpu.dev->CreateDescriptorHeap(&viewsDesc, IID_PPV_ARGS(&views)));
  check(gpu.dev->CreateComputePipelineState(&state, IID_PPV_ARGS(&pipeline)));
  ID3D12DescriptorHeap *heaps[] = {views.Get()};
  gpu.list->SetDescriptorHeaps(1, heaps);
  gpu.list->SetPipelineState(pipeline.Get());
  submit(gpu);
  views.Reset(); // expect: release-in-flight 'views'
  pipeline = nullptr; // expect: release-in-flight 'pipeline'
}

void allocator(Gpu &gpu) {
  ComPtr<ID3D12CommandAllocator> memory;
  check(gpu.dev->CreateCommandAllocator(D3D12_COMMAND_LIST_TYPE_DIRECT, IID_PPV_ARGS(&memory)));
  gpu.list->Reset(memory.Get(), nullptr);
  submit(gpu);
} // expect: release-in-flight 'memory'

void throughBarrier(Gpu &gpu) {
  ComPtr<ID3D12Resource> buffer;
  check(CREATE_BUFFER(gpu, &buffer));
  D3D12_RESOURCE_BARRIER barrier = {};
  barrier.UAV.pResource = buffer.Get();
  gpu.list->ResourceBarrier(1, &barrier);
  submit(gpu);
} // expect: release-in-flight 'buffer'

void throughGpuAddress(Gpu &gpu) {
  ComPtr<ID3D12Resource> constants;
  check(CREATE_BUFFER(gpu, &constants));
  gpu.list->SetComputeRootConstantBufferView(0, constants->GetGPUVirtualAddress());
  submit(gpu);
} // expect: release-in-flight 'constants'

void eventIsNotWaitedFor(Gpu &gpu) {
  ComPtr<ID3D12Resource> staging;
  check(CREATE_BUFFER(gpu, &staging));
  gpu.list->CopyResource(gpu.target, staging.Get());
  submit(gpu);
  gpu.queue->Signal(gpu.fence, 1);
  gpu.fence->SetEventOnCompletion(1, gpu.event);
  staging.Reset(); // expect: release-in-flight 'staging'
  WaitForSingleObject(gpu.event, INFINITE);
}

void waitsAndItsFailures(Gpu &gpu) {
  ComPtr<ID3D12Resource> staging;
  check(CREATE_BUFFER(gpu, &staging));
  gpu.list->CopyResource(gpu.target, staging.Get());
  submit(gpu);
  if (FAILED(gpu.queue->Signal(gpu.fence, 1)))
    return;
  if (gpu.fence->GetCompletedValue() < 1) {
    check(gpu.fence->SetEventOnCompletion(1, gpu.event));
    if (WaitForSingleObject(gpu.event, INFINITE) != WAIT_OBJECT_0)
      return;
  }
}

void spins(Gpu &gpu) {
  ComPtr<ID3D12Resource> staging;
  check(CREATE_BUFFER(gpu, &staging));
  gpu.list->CopyResource(gpu.target, staging.Get());
  submit(gpu);
  gpu.queue->Signal(gpu.fence, 1);
  while (gpu.fence->GetCompletedValue() < 1) {
  }
}

void unseenCallMayWait(Gpu &gpu) {
  ComPtr<ID3D12Resource> staging;
  check(CREATE_BUFFER(gpu, &staging));
  gpu.list->CopyResource(gpu.target, staging.Get());
  submit(gpu);
  work();
}

void retireLater(IUnknown *object);
void othersHoldIt(Gpu &gpu, std::vector<ComPtr<IUnknown>> &pending, ComPtr<ID3D12Resource> shared) {
  ComPtr<ID3D12Resource> queued, retired;
  check(CREATE_BUFFER(gpu, &queued));
  check(CREATE_BUFFER(gpu, &retired));
  gpu.list->CopyResource(shared.Get(), queued.Get());
  gpu.list->CopyResource(shared.Get(), retired.Get());
  pending.push_back(queued);
  retireLater(retired.Get());
  submit(gpu);
}

void deviceIsLost(Gpu &gpu, IDXGISwapChain *chain) {
  ComPtr<ID3D12Resource> staging;
  check(CREATE_BUFFER(gpu, &staging));
  gpu.list->CopyResource(gpu.target, staging.Get());
  submit(gpu);
  if (chain->Present(1, 0) == DXGI_ERROR_DEVICE_REMOVED)
    return;
  drain(gpu);
}

void neverRecorded(Gpu &gpu) {
  ComPtr<ID3D12Resource> unused;
  check(CREATE_BUFFER(gpu, &unused));
  submit(gpu);
}

void recordedIntoAnotherList(Gpu &gpu, ID3D12GraphicsCommandList *sent, ID3D12GraphicsCommandList *dropped) {
  ComPtr<ID3D12Resource> staging;
  check(CREATE_BUFFER(gpu, &staging));
  dropped->CopyResource(gpu.target, staging.Get());
  dropped->Close();
  gpu.queue->ExecuteCommandLists(1, (ID3D12CommandList *const *)&sent);
}
