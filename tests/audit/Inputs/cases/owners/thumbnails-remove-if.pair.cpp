// Stale thumbnails are erased with remove_if and never released.
#include <windows.h>
#include <d3d12.h>
#include <d3dx12.h>
#include <algorithm>
#include <vector>

inline HRESULT CreateImage(ID3D12Device *device, DXGI_FORMAT format, UINT width, UINT height, ID3D12Resource **out) {
  const CD3DX12_HEAP_PROPERTIES heap(D3D12_HEAP_TYPE_DEFAULT);
  auto desc = CD3DX12_RESOURCE_DESC::Tex2D(format, width, height, 1, 1);
  desc.Flags = D3D12_RESOURCE_FLAG_ALLOW_RENDER_TARGET;
  return device->CreateCommittedResource(&heap, D3D12_HEAP_FLAG_NONE, &desc, D3D12_RESOURCE_STATE_COMMON, nullptr,
                                         IID_PPV_ARGS(out));
}

struct Thumbnail {
  unsigned asset;
  unsigned lastSeen;
  ID3D12Resource *image;
};

class ThumbnailCache {
public:
  ThumbnailCache() = default;
  ThumbnailCache(const ThumbnailCache &) = delete;
  ~ThumbnailCache() {
    std::for_each(entries.begin(), entries.end(), [](Thumbnail &t) { t.image->Release(); });
  }

  bool add(ID3D12Device *device, unsigned asset, unsigned now) {
    Thumbnail t{asset, now, nullptr};
    if (FAILED(CreateImage(device, DXGI_FORMAT_R8G8B8A8_UNORM, 128, 128, &t.image)))
      return false;
    entries.push_back(t);
    return true;
  }

  void expire(unsigned now) {
    const auto stale = [now](const Thumbnail &t) {
      if (now - t.lastSeen < 600)
        return false;
      t.image->Release(); // NEEDED
      return true;
    };
    entries.erase(std::remove_if(entries.begin(), entries.end(), stale), entries.end()); // BUG(entries|image)
  }

private:
  std::vector<Thumbnail> entries;
};
