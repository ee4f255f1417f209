// The buffer count comes from the swap chain; an HDR switch uses ResizeBuffers1.
#include <windows.h>
#include <d3d12.h>
#include <dxgi1_6.h>
#include <wrl/client.h>
#include <cstdlib>
#include <vector>
#include <optional>
using Microsoft::WRL::ComPtr;

inline void Check(HRESULT hr) { if (FAILED(hr)) std::abort(); }
inline ComPtr<IDXGISwapChain3> NewChain(ID3D12CommandQueue *queue, HWND window, UINT count) {
  ComPtr<IDXGIFactory4> factory;
  Check(CreateDXGIFactory1(IID_PPV_ARGS(&factory)));
  DXGI_SWAP_CHAIN_DESC1 desc = {0, 0, DXGI_FORMAT_R8G8B8A8_UNORM, FALSE, {1, 0}, DXGI_USAGE_RENDER_TARGET_OUTPUT, count};
  desc.SwapEffect = DXGI_SWAP_EFFECT_FLIP_DISCARD;
  ComPtr<IDXGISwapChain1> first;
  Check(factory->CreateSwapChainForHwnd(queue, window, &desc, nullptr, nullptr, &first));
  ComPtr<IDXGISwapChain3> made;
  Check(first.As(&made));
  return made;
}
struct Output {
  IDXGISwapChain3 *chain;
  std::vector<ComPtr<ID3D12Resource>> targets;
  std::optional<ComPtr<ID3D12Resource>> thumbnailSource;
  void Load() {
    DXGI_SWAP_CHAIN_DESC1 desc;
    Check(chain->GetDesc1(&desc));
    for (UINT i = 0; i < desc.BufferCount; ++i) {
      ComPtr<ID3D12Resource> buffer;
      Check(chain->GetBuffer(i, IID_PPV_ARGS(&buffer)));
      buffer->SetName(L"Back buffer");
      targets.push_back(buffer);
    }
    thumbnailSource = targets.front();
  }
  void SwitchToHdr(ID3D12CommandQueue *queue) {
    targets.clear();
    thumbnailSource.reset(); // NEEDED
    const UINT nodes[2] = {1, 1};
    IUnknown *queues[2] = {queue, queue};
    Check(chain->ResizeBuffers1(2, 0, 0, DXGI_FORMAT_R10G10B10A2_UNORM, 0, nodes, queues)); // BUG(thumbnailSource)
    Load();
  }
};
void OpenOutput(ID3D12CommandQueue *queue, HWND window, bool hdr) {
  auto chain = NewChain(queue, window, 2);
  Output output{chain.Get()};
  output.Load();
  if (hdr) output.SwitchToHdr(queue);
}
