#include <windows.h>
#include <d3d11.h>
#include <vector>
#include <deque>
#include <map>
class Pool {
  std::vector<ID3D11Buffer *> live, retired;

public:
  Pool() = default;
  Pool(const Pool &) = delete;
  ~Pool() {
    for (auto *each : live)
      each->Release();
    Collect();
  }
  void Collect() {
    for (auto *each : retired)
      each->Release();
    retired.clear();
  }
  void Add(ID3D11Device *device, const D3D11_BUFFER_DESC &desc) {
    if (live.size() >= 64) {
      for (size_t i = 0; i < 32; ++i)
        retired.push_back(live[i]);
      live.erase(live.begin(), live.begin() + 32);
    }
    if (live.size() > 48) {
      for (size_t i = 16; i < live.size(); ++i)
        live[i]->Release();
      live.resize(16);
    }
    ID3D11Buffer *made = nullptr;
    if (SUCCEEDED(device->CreateBuffer(&desc, nullptr, &made)))
      live.push_back(made);
  }
};
