// Moving an Image to the GPU and back.
#pragma once

#include "image/Image.h"
#include "mips/GenerateMips.h"

namespace mipgen
{

// Borrows the two things that all GPU work needs.
struct Gpu
{
    ID3D12Device* device;
    ReleaseQueue& releaseQueue;
};

// The state that Upload leaves a texture in, and that ReadBack expects.
constexpr D3D12_RESOURCE_STATES kRestingState = D3D12_RESOURCE_STATE_PIXEL_SHADER_RESOURCE;

// Creates a texture with a whole chain of levels, and fills the first from `image`. Does not wait.
HRESULT Upload(const Gpu& gpu, const Image& image, D3D12_RESOURCE_FLAGS flags,
               ComPtr<ID3D12Resource>& texture);

// Copies every level of every slice into `image`, and waits for that.
HRESULT ReadBack(const Gpu& gpu, ID3D12Resource* texture, Image& image);

// GenerateMips, or a faulty stand-in with which the tests prove the proof.
using Generator = decltype(&GenerateMips);

// Upload, generate, ReadBack.
HRESULT BuildChain(const Gpu& gpu, const Image& source, D3D12_RESOURCE_FLAGS flags, Image& chain,
                   Generator generate = GenerateMips);

} // namespace mipgen
