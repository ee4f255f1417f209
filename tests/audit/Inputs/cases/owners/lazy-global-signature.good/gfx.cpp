// Shutdown calls the other file's clean-up.
#include "gfx.h"

namespace gfx {
ID3D12Device *g_device = nullptr;

bool Initialize() {
  return g_device || SUCCEEDED(D3D12CreateDevice(nullptr, D3D_FEATURE_LEVEL_11_0, IID_PPV_ARGS(&g_device)));
}

void Shutdown() {
  DropSignatures();
  Drop(g_device);
}
} // namespace gfx

bool SupportsIndirectDispatch() {
  if (!gfx::Initialize())
    return false;
  const bool supported = gfx::DispatchSignature() != nullptr;
  gfx::Shutdown();
  return supported;
}
