#include "gpu.h"

struct Blur : Gpu {
  void Run(ID3D12Device *device, ID3D12DescriptorHeap *heap, UINT slot, UINT step) {
    ComPtr<ID3D12Resource> source, target; // BUG(source)
    MakeBuffer(device, source);
    D3D12_CPU_DESCRIPTOR_HANDLE cpu = heap->GetCPUDescriptorHandleForHeapStart();
    D3D12_GPU_DESCRIPTOR_HANDLE gpu = heap->GetGPUDescriptorHandleForHeapStart();
    cpu.ptr += slot * step;
    gpu.ptr += slot * step;
    device->CreateShaderResourceView(source.Get(), nullptr, cpu);
    cpu.ptr += step;
    device->CreateShaderResourceView(nullptr, nullptr, cpu);
    list->SetComputeRootDescriptorTable(0, gpu);
    Show();
    Drain(); // NEEDED
  }
};
