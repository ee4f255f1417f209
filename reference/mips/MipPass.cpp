#include "mips/MipPass.h"

#include "mips/Subresources.h"

#include <algorithm>
#include <iterator>

namespace mipgen
{
namespace
{

#include "mips/shaders/DownsamplePS.inc"
#include "mips/shaders/FullScreenVS.inc"

// Every feature level 11 device can load from and render to each of these.
constexpr DXGI_FORMAT kSupportedFormats[] = {
    DXGI_FORMAT_R8G8B8A8_UNORM,      DXGI_FORMAT_R8G8B8A8_UNORM_SRGB, DXGI_FORMAT_B8G8R8A8_UNORM,
    DXGI_FORMAT_B8G8R8A8_UNORM_SRGB, DXGI_FORMAT_R16G16B16A16_FLOAT,  DXGI_FORMAT_R32G32B32A32_FLOAT,
};

} // namespace

const char* WhyUnsupported(const D3D12_RESOURCE_DESC& desc)
{
    if (desc.Dimension != D3D12_RESOURCE_DIMENSION_TEXTURE2D)
        return "the resource is not a 2D texture";
    if (desc.SampleDesc.Count != 1)
        return "the texture is multisampled";
    if (std::count(std::begin(kSupportedFormats), std::end(kSupportedFormats), desc.Format) == 0)
        return "the format is not RGBA8, BGRA8, RGBA16F or RGBA32F";
    return nullptr;
}

std::string Describe(const D3D12_RESOURCE_DESC& desc)
{
    const auto count = [](UINT number, const char* noun) {
        return std::to_string(number) + noun + (number == 1 ? ", " : "s, ");
    };
    return std::to_string(desc.Width) + "x" + std::to_string(desc.Height) + ", " +
           count(desc.MipLevels, " level") + count(desc.DepthOrArraySize, " slice") + "format " +
           std::to_string(desc.Format);
}

const D3D12_ROOT_SIGNATURE_DESC& MipRootSignatureDesc()
{
    static const D3D12_DESCRIPTOR_RANGE source = {D3D12_DESCRIPTOR_RANGE_TYPE_SRV, 1, 0, 0, 0};
    static const D3D12_ROOT_PARAMETER parameters[] = {
        [] {
            D3D12_ROOT_PARAMETER constants = {};
            constants.ParameterType = D3D12_ROOT_PARAMETER_TYPE_32BIT_CONSTANTS;
            constants.Constants = {0, 0, kMipConstantCount};
            constants.ShaderVisibility = D3D12_SHADER_VISIBILITY_PIXEL;
            return constants;
        }(),
        {D3D12_ROOT_PARAMETER_TYPE_DESCRIPTOR_TABLE, {{1, &source}}, D3D12_SHADER_VISIBILITY_PIXEL},
    };
    static const D3D12_ROOT_SIGNATURE_DESC desc = {static_cast<UINT>(std::size(parameters)), parameters, 0,
                                                   nullptr, D3D12_ROOT_SIGNATURE_FLAG_NONE};
    return desc;
}

D3D12_GRAPHICS_PIPELINE_STATE_DESC MipPipelineDesc(DXGI_FORMAT format)
{
    // Zero is not a valid blend factor, comparison or stencil operation, even where they are switched off.
    const D3D12_DEPTH_STENCILOP_DESC keep = {D3D12_STENCIL_OP_KEEP, D3D12_STENCIL_OP_KEEP,
                                             D3D12_STENCIL_OP_KEEP, D3D12_COMPARISON_FUNC_ALWAYS};

    D3D12_GRAPHICS_PIPELINE_STATE_DESC desc = {};
    desc.VS = {kFullScreenVS, sizeof(kFullScreenVS)};
    desc.PS = {kDownsamplePS, sizeof(kDownsamplePS)};
    for (D3D12_RENDER_TARGET_BLEND_DESC& blend : desc.BlendState.RenderTarget)
    {
        blend.SrcBlend = blend.SrcBlendAlpha = D3D12_BLEND_ONE;
        blend.DestBlend = blend.DestBlendAlpha = D3D12_BLEND_ZERO;
        blend.BlendOp = blend.BlendOpAlpha = D3D12_BLEND_OP_ADD;
        blend.LogicOp = D3D12_LOGIC_OP_NOOP;
        blend.RenderTargetWriteMask = D3D12_COLOR_WRITE_ENABLE_ALL;
    }
    desc.SampleMask = D3D12_DEFAULT_SAMPLE_MASK;
    desc.RasterizerState.FillMode = D3D12_FILL_MODE_SOLID;
    desc.RasterizerState.CullMode = D3D12_CULL_MODE_NONE;
    desc.RasterizerState.DepthClipEnable = TRUE;
    desc.DepthStencilState.DepthFunc = D3D12_COMPARISON_FUNC_ALWAYS;
    desc.DepthStencilState.FrontFace = desc.DepthStencilState.BackFace = keep;
    desc.PrimitiveTopologyType = D3D12_PRIMITIVE_TOPOLOGY_TYPE_TRIANGLE;
    desc.NumRenderTargets = 1;
    desc.RTVFormats[0] = format;
    desc.SampleDesc.Count = 1;
    return desc;
}

D3D12_RESOURCE_DESC IntermediateDesc(const D3D12_RESOURCE_DESC& desc)
{
    D3D12_RESOURCE_DESC intermediate = desc;
    intermediate.Alignment = 0;
    intermediate.Width = LevelSize(desc.Width, 1);
    intermediate.Height = LevelSize(desc.Height, 1);
    intermediate.MipLevels = static_cast<UINT16>(desc.MipLevels - 1);
    intermediate.Layout = D3D12_TEXTURE_LAYOUT_UNKNOWN;
    intermediate.Flags = D3D12_RESOURCE_FLAG_ALLOW_RENDER_TARGET;
    return intermediate;
}

D3D12_HEAP_PROPERTIES HeapProperties(D3D12_HEAP_TYPE type)
{
    return {type, D3D12_CPU_PAGE_PROPERTY_UNKNOWN, D3D12_MEMORY_POOL_UNKNOWN, 0, 0};
}

D3D12_SHADER_RESOURCE_VIEW_DESC SourceViewDesc(const D3D12_RESOURCE_DESC& desc, UINT level)
{
    D3D12_SHADER_RESOURCE_VIEW_DESC view = {};
    view.Format = desc.Format;
    view.ViewDimension = D3D12_SRV_DIMENSION_TEXTURE2DARRAY;
    view.Shader4ComponentMapping = D3D12_DEFAULT_SHADER_4_COMPONENT_MAPPING;
    view.Texture2DArray = {level, 1, 0, desc.DepthOrArraySize, 0, 0.0f};
    return view;
}

D3D12_RENDER_TARGET_VIEW_DESC TargetViewDesc(DXGI_FORMAT format, UINT level, UINT slice)
{
    D3D12_RENDER_TARGET_VIEW_DESC view = {};
    view.Format = format;
    view.ViewDimension = D3D12_RTV_DIMENSION_TEXTURE2DARRAY;
    view.Texture2DArray = {level, slice, 1, 0};
    return view;
}

MipConstants SourceConstants(const D3D12_RESOURCE_DESC& desc, UINT level, UINT slice)
{
    const UINT width = LevelSize(desc.Width, level);
    const UINT height = LevelSize(desc.Height, level);
    // Divided here, because a shader's division may be off by more than an ULP.
    return {
        {width, height}, {1.0f / static_cast<float>(width), 1.0f / static_cast<float>(height)}, slice, {}};
}

void SetLevelViewport(ID3D12GraphicsCommandList* list, const D3D12_RESOURCE_DESC& desc, UINT level)
{
    const UINT width = LevelSize(desc.Width, level);
    const UINT height = LevelSize(desc.Height, level);
    const D3D12_VIEWPORT viewport = {0, 0, static_cast<float>(width), static_cast<float>(height), 0, 1};
    const D3D12_RECT scissor = {0, 0, static_cast<LONG>(width), static_cast<LONG>(height)};
    list->RSSetViewports(1, &viewport);
    list->RSSetScissorRects(1, &scissor);
}

} // namespace mipgen
