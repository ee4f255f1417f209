// The descriptions that GenerateMips fills in. Nothing here creates or owns an object.
#pragma once

#include "mips/Platform.h"

#include <string>

namespace mipgen
{

enum RootParameter : UINT
{
    kRootConstants,
    kRootSourceLevel,
};

// Matches the cbuffer in shaders/Downsample.hlsl, padded to whole registers.
struct MipConstants
{
    UINT sourceSize[2];
    float inverseSourceSize[2];
    UINT slice;
    UINT padding[3];
};

constexpr UINT kMipConstantCount = sizeof(MipConstants) / sizeof(UINT);

// Why GenerateMips cannot work on such a resource, or null if it can.
const char* WhyUnsupported(const D3D12_RESOURCE_DESC& desc);

// "37x22, 6 levels, 2 slices, format 28"
std::string Describe(const D3D12_RESOURCE_DESC& desc);

const D3D12_ROOT_SIGNATURE_DESC& MipRootSignatureDesc();

// Everything but the root signature.
D3D12_GRAPHICS_PIPELINE_STATE_DESC MipPipelineDesc(DXGI_FORMAT format);

// A render target with all the levels of `desc` but the first.
D3D12_RESOURCE_DESC IntermediateDesc(const D3D12_RESOURCE_DESC& desc);

D3D12_HEAP_PROPERTIES HeapProperties(D3D12_HEAP_TYPE type);

// One level, all slices.
D3D12_SHADER_RESOURCE_VIEW_DESC SourceViewDesc(const D3D12_RESOURCE_DESC& desc, UINT level);

// One level of one slice.
D3D12_RENDER_TARGET_VIEW_DESC TargetViewDesc(DXGI_FORMAT format, UINT level, UINT slice);

MipConstants SourceConstants(const D3D12_RESOURCE_DESC& desc, UINT level, UINT slice);

// Sets the viewport and the scissor rectangle to the whole of `level`.
void SetLevelViewport(ID3D12GraphicsCommandList* list, const D3D12_RESOURCE_DESC& desc, UINT level);

} // namespace mipgen
