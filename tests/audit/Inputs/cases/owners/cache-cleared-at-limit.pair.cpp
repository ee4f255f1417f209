// BUG(states)
#include <windows.h>
#include <d3d11.h>
#include <vector>
#include <deque>
#include <map>
class Samplers {
  std::map<int, ID3D11SamplerState *> states;

public:
  Samplers() = default;
  Samplers(const Samplers &) = delete;
  ~Samplers() { Flush(); }
  void Flush() {
    for (auto &each : states)
      each.second->Release();
    states.clear();
  }
  void Bind(ID3D11Device *device, ID3D11DeviceContext *context, int key, const D3D11_SAMPLER_DESC &desc) {
    auto found = states.find(key);
    if (found == states.end()) {
      if (states.size() >= 4096) {
        Flush(); // NEEDED
        states.clear(); // WRONG
      }
      ID3D11SamplerState *made = nullptr;
      if (FAILED(device->CreateSamplerState(&desc, &made)))
        return;
      found = states.emplace(key, made).first;
    }
    context->PSSetSamplers(0, 1, &found->second);
  }
};
