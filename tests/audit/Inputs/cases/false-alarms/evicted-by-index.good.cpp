#include <windows.h>
#include <d3d11.h>
#include <vector>
#include <deque>
#include <map>
class Recent {
  std::vector<ID3D11Buffer *> live;

public:
  Recent() = default;
  Recent(const Recent &) = delete;
  ~Recent() {
    for (auto *each : live)
      each->Release();
  }
  void Add(ID3D11Device *device, const D3D11_BUFFER_DESC &desc) {
    if (live.size() >= 64) {
      for (size_t i = 0; i < 64; ++i)
        live[i]->Release();
      live.clear();
    }
    ID3D11Buffer *made = nullptr;
    if (SUCCEEDED(device->CreateBuffer(&desc, nullptr, &made)))
      live.push_back(made);
  }
};
