// Addressing one level of one slice of a texture.
#pragma once

#include "mips/Platform.h"

#include <algorithm>

namespace mipgen
{

inline UINT LevelSize(UINT64 topSize, UINT level)
{
    return std::max(1u, static_cast<UINT>(topSize >> level));
}

// The number of levels down to 1x1.
inline UINT FullLevelCount(UINT width, UINT height)
{
    UINT levels = 1;
    for (UINT size = std::max(width, height); size > 1; size /= 2)
        ++levels;
    return levels;
}

inline UINT SubresourceIndex(UINT level, UINT slice, UINT levelCount)
{
    return level + slice * levelCount;
}

inline D3D12_TEXTURE_COPY_LOCATION CopyLocation(ID3D12Resource* texture, UINT subresource)
{
    D3D12_TEXTURE_COPY_LOCATION location = {};
    location.pResource = texture;
    location.Type = D3D12_TEXTURE_COPY_TYPE_SUBRESOURCE_INDEX;
    location.SubresourceIndex = subresource;
    return location;
}

// Records nothing if the two states are the same, since such a barrier is a validation error.
inline void Transition(ID3D12GraphicsCommandList* list, ID3D12Resource* resource, UINT subresource,
                       D3D12_RESOURCE_STATES before, D3D12_RESOURCE_STATES after)
{
    if (before == after)
        return;
    D3D12_RESOURCE_BARRIER barrier = {};
    barrier.Type = D3D12_RESOURCE_BARRIER_TYPE_TRANSITION;
    barrier.Transition = {resource, subresource, before, after};
    list->ResourceBarrier(1, &barrier);
}

} // namespace mipgen
