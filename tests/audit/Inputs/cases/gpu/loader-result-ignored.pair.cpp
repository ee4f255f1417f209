// Fault: the renderer ends with work running, after a setup that ignores a
// result.
#include <d3d12.h>
#include <dxgi1_6.h>
#include <stdlib.h>
#include <vector>
#include <windows.h>
#include <wrl/client.h>
using Microsoft::WRL::ComPtr;
inline void Must(HRESULT hr) {
  if (FAILED(hr))
    abort();
}

struct Mesh {
  ComPtr<ID3D12Resource> vertices;
};
int ReadWord(const char *file);

struct Model {
  std::vector<Mesh> meshes;
  HRESULT Load(const char *file) {
    if (ReadWord(file) != 1)
      return E_INVALIDARG;
    if (ReadWord(file) != 2)
      return E_FAIL;
    meshes.resize(1);
    return S_OK;
  }
};

class Renderer {
  ComPtr<ID3D12CommandQueue> queue;
  ComPtr<ID3D12CommandAllocator> allocator;
  ComPtr<ID3D12GraphicsCommandList> list;
  ComPtr<ID3D12Fence> fence;
  Model models[6];

public:
  void Init(ID3D12Device *device, const D3D12_COMMAND_QUEUE_DESC &kind,
            const D3D12_HEAP_PROPERTIES &heap,
            const D3D12_RESOURCE_DESC &desc) {
    Must(device->CreateCommandQueue(&kind, IID_PPV_ARGS(&queue)));
    Must(device->CreateCommandAllocator(kind.Type, IID_PPV_ARGS(&allocator)));
    Must(device->CreateCommandList(0, kind.Type, allocator.Get(), nullptr,
                                   IID_PPV_ARGS(&list)));
    Must(device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence)));
    for (Model &model : models)
      model.Load("lod");
    for (Model &model : models)
      for (Mesh &mesh : model.meshes)
        Must(device->CreateCommittedResource(
            &heap, D3D12_HEAP_FLAG_NONE, &desc, D3D12_RESOURCE_STATE_COMMON,
            nullptr, IID_PPV_ARGS(&mesh.vertices)));
    for (Model &model : models)
      list->SetGraphicsRootShaderResourceView(
          0, model.meshes.at(0).vertices->GetGPUVirtualAddress());
  }
  void Draw() {
    Must(list->Close());
    ID3D12CommandList *lists[] = {list.Get()};
    queue->ExecuteCommandLists(1, lists);
    Must(queue->Signal(fence.Get(), 1));
    Must(fence->SetEventOnCompletion(1, nullptr)); // NEEDED
  }
};

void Run(ID3D12Device *device, const D3D12_COMMAND_QUEUE_DESC &kind,
         const D3D12_HEAP_PROPERTIES &heap, const D3D12_RESOURCE_DESC &desc) {
  Renderer renderer;
  renderer.Init(device, kind, heap, desc);
  renderer.Draw();
} // BUG(vertices|allocator)
