#include "gfx.h"

namespace gfx {
ID3D12CommandSignature *g_dispatchIndirect = nullptr; // BUG(g_dispatchIndirect)

ID3D12CommandSignature *DispatchSignature() {
  if (!g_dispatchIndirect) {
    const D3D12_INDIRECT_ARGUMENT_DESC argument = {D3D12_INDIRECT_ARGUMENT_TYPE_DISPATCH};
    const D3D12_COMMAND_SIGNATURE_DESC desc = {sizeof(D3D12_DISPATCH_ARGUMENTS), 1, &argument, 0};
    if (FAILED(g_device->CreateCommandSignature(&desc, nullptr, IID_PPV_ARGS(&g_dispatchIndirect))))
      return nullptr;
  }
  return g_dispatchIndirect;
}
} // namespace gfx
