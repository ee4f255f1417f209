// Descriptors, addresses and pointers that outlive what they point into.
// RUN: %warnings %s %tidy %faults -- %mingw

#include "engine.h"
#include <cstring>
#include <d3dcompiler.h>

struct Targets {
  ComPtr<ID3D12DescriptorHeap> heap;
  ComPtr<ID3D12Resource> color[2];
  UINT step;

  explicit Targets(ID3D12Device *device) {
    device->CreateDescriptorHeap(&viewsDesc, IID_PPV_ARGS(&heap));
    step = device->GetDescriptorHandleIncrementSize(D3D12_DESCRIPTOR_HEAP_TYPE_RTV);
    for (UINT i = 0; i < 2; ++i) {
      color[i] = makeBuffer(device);
      device->CreateRenderTargetView(color[i].Get(), nullptr, view(i));
    }
  }
  D3D12_CPU_DESCRIPTOR_HANDLE view(UINT index) const {
    D3D12_CPU_DESCRIPTOR_HANDLE handle = heap->GetCPUDescriptorHandleForHeapStart();
    handle.ptr += index * step;
    return handle;
  }
};

static Targets *kept;

void viewIsNotRemade(ID3D12Device *device, ID3D12GraphicsCommandList *list, const float *black) {
  Targets &targets = *(kept = new Targets(device));
  targets.color[1] = makeBuffer(device); // expect: note 'color' is released here
  list->ClearRenderTargetView(targets.view(0), black, 0, nullptr);
  list->ClearRenderTargetView(targets.view(1), black, 0, nullptr); // expect: dangling-view a descriptor or GPU address of 'color' is used after its release
}

void viewIsRemade(ID3D12Device *device, ID3D12GraphicsCommandList *list, const float *black) {
  Targets &targets = *(kept = new Targets(device));
  targets.color[1] = makeBuffer(device);
  device->CreateRenderTargetView(targets.color[1].Get(), nullptr, targets.view(1));
  list->ClearRenderTargetView(targets.view(1), black, 0, nullptr);
}

void heapDies(ID3D12Device *device, ID3D12GraphicsCommandList *list) {
  const D3D12_CPU_DESCRIPTOR_HANDLE view = Targets(device).view(0);
  list->OMSetRenderTargets(1, &view, FALSE, nullptr); // expect: dangling-view a descriptor in 'heap' is used after its release
}

// A descriptor for the CPU is read as the command is recorded.
void heapDiesAfterwards(ID3D12Device *device, ID3D12GraphicsCommandList *list, ComPtr<ID3D12Resource> &out) {
  const Targets targets(device);
  const D3D12_CPU_DESCRIPTOR_HANDLE view = targets.view(0);
  list->OMSetRenderTargets(1, &view, FALSE, nullptr);
  out = targets.color[0];
}

struct Shader {
  ComPtr<ID3DBlob> blob;
  explicit Shader(const wchar_t *path) { D3DReadFileToBlob(path, &blob); }
  D3D12_SHADER_BYTECODE code() const { return {blob->GetBufferPointer(), blob->GetBufferSize()}; }
};

void shaderIsATemporary(ID3D12Device *device, ComPtr<ID3D12PipelineState> &out) {
  D3D12_COMPUTE_PIPELINE_STATE_DESC state = {};
  const Shader named(L"a");
  state.CS = named.code();
  device->CreateComputePipelineState(&state, IID_PPV_ARGS(&out));
  state.CS = Shader(L"b").code();
  device->CreateComputePipelineState(&state, IID_PPV_ARGS(&out)); // expect: dangling-view a pointer into 'blob' is used after its release
}

void copiesAfterUnmap(ID3D12Resource *buffer, const void *bytes) {
  char *mapped;
  buffer->Map(0, nullptr, reinterpret_cast<void **>(&mapped));
  buffer->Unmap(0, nullptr); // expect: note the resource is unmapped here
  std::memcpy(mapped + 16, bytes, 16); // expect: dangling-view 'mapped' is used after its resource is unmapped
}

struct Upload {
  ID3D12Resource *buffer = nullptr;
  char *mapped = nullptr;
  ~Upload() { drop(); }
  void drop() {
    if (buffer)
      buffer->Release();
    buffer = nullptr;
  }
  void regrow(ID3D12Device *device) {
    drop();
    check(device->CreateCommittedResource(&heapProperties, D3D12_HEAP_FLAG_NONE, &bufferDesc,
                                          D3D12_RESOURCE_STATE_COMMON, nullptr, IID_PPV_ARGS(&buffer)));
    buffer->Map(0, nullptr, reinterpret_cast<void **>(&mapped));
  }
};

// Map fills the stale pointer, and does not read it.
void mapsAnew(ID3D12Device *device) {
  Upload upload;
  upload.regrow(device);
  upload.regrow(device);
}

void mapsNest(ID3D12Resource *buffer) {
  int *outer, *inner;
  buffer->Map(0, nullptr, reinterpret_cast<void **>(&outer));
  buffer->Map(0, nullptr, reinterpret_cast<void **>(&inner));
  buffer->Unmap(0, nullptr);
  *outer = 1;
  buffer->Unmap(0, nullptr);
  buffer->Map(0, nullptr, reinterpret_cast<void **>(&outer));
  *outer = 2;
}
