// Far chunks are erased from the map of pointers without being deleted.
// BUG(chunks_|vertices)
#include <windows.h>
#include <d3d11.h>
#include <unordered_map>
#include <cstdlib>
#include <wrl/client.h>
using Microsoft::WRL::ComPtr;
struct Chunk { ComPtr<ID3D11Buffer> vertices; };

class Terrain {
public:
  Terrain() = default;
  Terrain(const Terrain &) = delete;
  ~Terrain() {
    for (auto &entry : chunks_)
      delete entry.second;
  }
  void Stream(ID3D11Device *device, int at, const D3D11_BUFFER_DESC &desc) {
    for (auto it = chunks_.begin(); it != chunks_.end();) {
      if (std::abs(it->first - at) > 8) {
        delete it->second; // NEEDED
        it = chunks_.erase(it);
      } else {
        ++it;
      }
    }
    if (chunks_.count(at))
      return;
    Chunk *chunk = new Chunk;
    device->CreateBuffer(&desc, nullptr, &chunk->vertices);
    chunks_[at] = chunk;
  }

private:
  std::unordered_map<int, Chunk *> chunks_;
};
