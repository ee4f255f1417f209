#pragma once

#include "mips/Platform.h"
#include "mips/ReleaseQueue.h"

#include <map>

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
//
// Each call builds a root signature and a pipeline. For more than one texture, use MipGenerator.
HRESULT GenerateMips(ID3D12Device* device, ReleaseQueue& releaseQueue, ID3D12Resource* texture,
                     D3D12_RESOURCE_STATES state, ID3D12Fence** finished);

// GenerateMips for many textures. It builds its root signature, and the pipeline of each format, when they
// are first needed, and keeps them. After a failure, the next call tries again.
//
// Use it from one thread at a time. It may be destroyed while the GPU is at work, since the release queue
// holds what each submission uses.
class MipGenerator
{
public:
    // Adds a reference to `device`.
    explicit MipGenerator(ID3D12Device* device) : m_device(device) {}

    // The arguments and results are those of GenerateMips.
    HRESULT Generate(ReleaseQueue& releaseQueue, ID3D12Resource* texture, D3D12_RESOURCE_STATES state,
                     ID3D12Fence** finished);

private:
    ComPtr<ID3D12Device> m_device;
    ComPtr<ID3D12RootSignature> m_rootSignature;
    std::map<DXGI_FORMAT, ComPtr<ID3D12PipelineState>> m_pipelines;
};

} // namespace mipgen
