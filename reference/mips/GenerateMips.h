#pragma once

#include "mips/Platform.h"
#include "mips/ReleaseQueue.h"

namespace mipgen
{

// Fills every level of `texture` below the first, in each array slice, with the area-weighted average of
// the level above. It submits the work to the direct queue of `releaseQueue` and returns without waiting.
//
// `texture` is a 2D texture, array or cube in RGBA8 or BGRA8 (UNORM or sRGB), RGBA16F or RGBA32F. All its
// subresources are in `state` before and after. It is borrowed, and the caller may release it at once.
//
// Returns S_OK and, in `*finished`, a fence that the caller owns and that reaches 1 when the levels are
// written; later work on the same queue need not wait for it. Otherwise `*finished` is null, and the
// result is S_FALSE for a texture with one level, or an error, which has been logged.
HRESULT GenerateMips(ID3D12Device* device, ReleaseQueue& releaseQueue, ID3D12Resource* texture,
                     D3D12_RESOURCE_STATES state, ID3D12Fence** finished);

} // namespace mipgen
