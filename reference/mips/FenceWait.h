#pragma once

#include "mips/Platform.h"

namespace mipgen
{

// Blocks until `fence` reaches `value`. It fails only if the device is removed, so the GPU is done with the
// work before that value whatever it returns.
HRESULT WaitForFence(ID3D12Device* device, ID3D12Fence* fence, UINT64 value);

} // namespace mipgen
