// Unloading a chunk erases its pointer from the map and loses the holder.
#include <windows.h>
#include <d3d12.h>
#include <d3dx12.h>
#include <wrl/client.h>
#include <memory>
#include <unordered_map>

using Microsoft::WRL::ComPtr;

inline HRESULT NewBuffer(ID3D12Device *device, D3D12_HEAP_TYPE type, UINT64 size, ID3D12Resource **out) {
  const CD3DX12_HEAP_PROPERTIES heap(type);
  const CD3DX12_RESOURCE_DESC desc = CD3DX12_RESOURCE_DESC::Buffer(size);
  const D3D12_RESOURCE_STATES state = type == D3D12_HEAP_TYPE_UPLOAD     ? D3D12_RESOURCE_STATE_GENERIC_READ
                                      : type == D3D12_HEAP_TYPE_READBACK ? D3D12_RESOURCE_STATE_COPY_DEST
                                                                         : D3D12_RESOURCE_STATE_COMMON;
  return device->CreateCommittedResource(&heap, D3D12_HEAP_FLAG_NONE, &desc, state, nullptr, IID_PPV_ARGS(out));
}

struct ChunkMesh {
  ComPtr<ID3D12Resource> vertices;
  UINT vertexCount = 0;
};

class World {
public:
  World() = default;
  World(const World &) = delete;
  ~World() {
    for (auto &chunk : chunks)
      delete chunk.second;
  }

  bool LoadChunk(ID3D12Device *device, int id, UINT vertexCount) {
    if (chunks.count(id))
      return true;
    auto mesh = std::make_unique<ChunkMesh>();
    if (FAILED(NewBuffer(device, D3D12_HEAP_TYPE_UPLOAD, vertexCount * 16ull, mesh->vertices.GetAddressOf())))
      return false;
    mesh->vertexCount = vertexCount;
    chunks[id] = mesh.release();
    return true;
  }

  void UnloadChunk(int id) {
    auto it = chunks.find(id);
    if (it == chunks.end())
      return;
    delete it->second; // NEEDED
    chunks.erase(it); // BUG(chunks|vertices)
  }

private:
  std::unordered_map<int, ChunkMesh *> chunks;
};
