// This file exists twice. fixtures/mipgen/ has it with raw pointers, which its early returns leak.
// reference/mips/ has what `d3d12-tidy --fix` makes of that. Edit the first, then build the target
// mipgen-update to regenerate the second.

#include "mips/GenerateMips.h"

#include "mips/Log.h"
#include "mips/MipPass.h"
#include "mips/Subresources.h"

namespace mipgen
{
namespace
{

// Returns S_OK if there are levels to draw.
HRESULT Start(ID3D12Device* device, ID3D12Resource* texture, ID3D12Fence** finished)
{
    if (finished)
        *finished = nullptr;
    if (!device || !texture || !finished)
        return LogFailure("GenerateMips", E_POINTER, "an argument is null");

    const D3D12_RESOURCE_DESC desc = GetDesc(texture);
    LogInfo("GenerateMips started: " + Describe(desc));
    if (const char* reason = WhyUnsupported(desc))
        return LogFailure("GenerateMips", E_INVALIDARG, reason);
    if (desc.MipLevels == 1)
    {
        LogInfo("GenerateMips succeeded: there is only one level");
        return S_FALSE;
    }
    return S_OK;
}

HRESULT CreateMipRootSignature(ID3D12Device* device, ID3D12RootSignature** rootSignature)
{
    ComPtr<ID3DBlob> signature;
    ComPtr<ID3DBlob> errors;
    const D3D12_ROOT_SIGNATURE_DESC& rootDesc = MipRootSignatureDesc();
    HRESULT hr = D3D12SerializeRootSignature(&rootDesc, D3D_ROOT_SIGNATURE_VERSION_1, &signature, &errors);
    if (FAILED(hr))
        return LogFailure("D3D12SerializeRootSignature", hr, BlobText(errors.Get()));

    hr = device->CreateRootSignature(0, signature->GetBufferPointer(), signature->GetBufferSize(),
                                     IID_PPV_ARGS(rootSignature));
    if (FAILED(hr))
        return LogFailure("CreateRootSignature", hr);

    return S_OK;
}

HRESULT CreateMipPipeline(ID3D12Device* device, ID3D12RootSignature* rootSignature, DXGI_FORMAT format,
                          ID3D12PipelineState** pipeline)
{
    D3D12_GRAPHICS_PIPELINE_STATE_DESC pipelineDesc = MipPipelineDesc(format);
    pipelineDesc.pRootSignature = rootSignature;
    const HRESULT hr = device->CreateGraphicsPipelineState(&pipelineDesc, IID_PPV_ARGS(pipeline));
    return FAILED(hr) ? LogFailure("CreateGraphicsPipelineState", hr) : S_OK;
}

// Borrows every object. `intermediate` is null if the levels are drawn straight into `texture`.
void RecordDraws(ID3D12Device* device, ID3D12GraphicsCommandList* list, ID3D12DescriptorHeap* srvHeap,
                 ID3D12DescriptorHeap* rtvHeap, ID3D12Resource* intermediate, ID3D12Resource* texture,
                 D3D12_RESOURCE_STATES state)
{
    const D3D12_RESOURCE_DESC desc = GetDesc(texture);
    constexpr D3D12_RESOURCE_STATES kReadable = D3D12_RESOURCE_STATE_PIXEL_SHADER_RESOURCE;
    constexpr D3D12_RESOURCE_STATES kDrawable = D3D12_RESOURCE_STATE_RENDER_TARGET;
    constexpr D3D12_RESOURCE_STATES kCopySource = D3D12_RESOURCE_STATE_COPY_SOURCE;
    constexpr D3D12_RESOURCE_STATES kCopyDest = D3D12_RESOURCE_STATE_COPY_DEST;
    Transition(list, texture, D3D12_RESOURCE_BARRIER_ALL_SUBRESOURCES, state, kReadable);

    const UINT srvStep = device->GetDescriptorHandleIncrementSize(D3D12_DESCRIPTOR_HEAP_TYPE_CBV_SRV_UAV);
    const UINT rtvStep = device->GetDescriptorHandleIncrementSize(D3D12_DESCRIPTOR_HEAP_TYPE_RTV);
    D3D12_CPU_DESCRIPTOR_HANDLE srv = CpuStart(srvHeap);
    D3D12_GPU_DESCRIPTOR_HANDLE srvTable = GpuStart(srvHeap);
    D3D12_CPU_DESCRIPTOR_HANDLE rtv = CpuStart(rtvHeap);

    for (UINT level = 1; level < desc.MipLevels; ++level)
    {
        const D3D12_SHADER_RESOURCE_VIEW_DESC sourceView = SourceViewDesc(desc, level - 1);
        device->CreateShaderResourceView(texture, &sourceView, srv);
        list->SetGraphicsRootDescriptorTable(kRootSourceLevel, srvTable);
        SetLevelViewport(list, desc, level);

        for (UINT slice = 0; slice < desc.DepthOrArraySize; ++slice)
        {
            const UINT subresource = SubresourceIndex(level, slice, desc.MipLevels);
            if (intermediate)
            {
                const D3D12_RENDER_TARGET_VIEW_DESC view = TargetViewDesc(desc.Format, level - 1, slice);
                device->CreateRenderTargetView(intermediate, &view, rtv);
            }
            else
            {
                const D3D12_RENDER_TARGET_VIEW_DESC view = TargetViewDesc(desc.Format, level, slice);
                device->CreateRenderTargetView(texture, &view, rtv);
                Transition(list, texture, subresource, kReadable, kDrawable);
            }

            const MipConstants constants = SourceConstants(desc, level - 1, slice);
            list->SetGraphicsRoot32BitConstants(kRootConstants, kMipConstantCount, &constants, 0);
            list->OMSetRenderTargets(1, &rtv, FALSE, nullptr);
            list->DrawInstanced(3, 1, 0, 0);

            if (intermediate)
            {
                const UINT drawn = SubresourceIndex(level - 1, slice, desc.MipLevels - 1u);
                const D3D12_TEXTURE_COPY_LOCATION from = CopyLocation(intermediate, drawn);
                const D3D12_TEXTURE_COPY_LOCATION to = CopyLocation(texture, subresource);
                Transition(list, intermediate, drawn, kDrawable, kCopySource);
                Transition(list, texture, subresource, kReadable, kCopyDest);
                list->CopyTextureRegion(&to, 0, 0, 0, &from, nullptr);
                Transition(list, texture, subresource, kCopyDest, kReadable);
            }
            else
            {
                Transition(list, texture, subresource, kDrawable, kReadable);
            }
            rtv.ptr += rtvStep;
        }
        srv.ptr += srvStep;
        srvTable.ptr += srvStep;
    }

    Transition(list, texture, D3D12_RESOURCE_BARRIER_ALL_SUBRESOURCES, kReadable, state);
}

HRESULT DrawLevels(ID3D12Device* device, ReleaseQueue& releaseQueue, ID3D12RootSignature* rootSignature,
                   ID3D12PipelineState* pipeline, ID3D12Resource* texture, D3D12_RESOURCE_STATES state,
                   ID3D12Fence** finished)
{
    const D3D12_RESOURCE_DESC desc = GetDesc(texture);
    const UINT passes = desc.MipLevels - 1u;
    const UINT slices = desc.DepthOrArraySize;

    const D3D12_DESCRIPTOR_HEAP_DESC srvHeapDesc = {D3D12_DESCRIPTOR_HEAP_TYPE_CBV_SRV_UAV, passes,
                                                    D3D12_DESCRIPTOR_HEAP_FLAG_SHADER_VISIBLE, 0};
    ComPtr<ID3D12DescriptorHeap> srvHeap;
    HRESULT hr = device->CreateDescriptorHeap(&srvHeapDesc, IID_PPV_ARGS(&srvHeap));
    if (FAILED(hr))
        return LogFailure("CreateDescriptorHeap", hr, "shader resource views");

    const D3D12_DESCRIPTOR_HEAP_DESC rtvHeapDesc = {D3D12_DESCRIPTOR_HEAP_TYPE_RTV, passes * slices,
                                                    D3D12_DESCRIPTOR_HEAP_FLAG_NONE, 0};
    ComPtr<ID3D12DescriptorHeap> rtvHeap;
    hr = device->CreateDescriptorHeap(&rtvHeapDesc, IID_PPV_ARGS(&rtvHeap));
    if (FAILED(hr))
        return LogFailure("CreateDescriptorHeap", hr, "render target views");

    // A texture that is no render target has each level drawn elsewhere and copied in.
    ComPtr<ID3D12Resource> intermediate;
    if (!(desc.Flags & D3D12_RESOURCE_FLAG_ALLOW_RENDER_TARGET))
    {
        const D3D12_HEAP_PROPERTIES heap = HeapProperties(D3D12_HEAP_TYPE_DEFAULT);
        const D3D12_RESOURCE_DESC intermediateDesc = IntermediateDesc(desc);
        hr = device->CreateCommittedResource(&heap, D3D12_HEAP_FLAG_NONE, &intermediateDesc,
                                             D3D12_RESOURCE_STATE_RENDER_TARGET, nullptr,
                                             IID_PPV_ARGS(&intermediate));
        if (FAILED(hr))
            return LogFailure("CreateCommittedResource", hr, "the intermediate texture");
    }

    constexpr D3D12_COMMAND_LIST_TYPE kDirect = D3D12_COMMAND_LIST_TYPE_DIRECT;
    ComPtr<ID3D12CommandAllocator> allocator;
    hr = device->CreateCommandAllocator(kDirect, IID_PPV_ARGS(&allocator));
    if (FAILED(hr))
        return LogFailure("CreateCommandAllocator", hr);

    ComPtr<ID3D12GraphicsCommandList> list;
    hr = device->CreateCommandList(0, kDirect, allocator.Get(), pipeline, IID_PPV_ARGS(&list));
    if (FAILED(hr))
        return LogFailure("CreateCommandList", hr);

    // Everything that can fail to be created is created before anything is submitted.
    ComPtr<ID3D12Fence> fence;
    hr = device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence));
    if (FAILED(hr))
        return LogFailure("CreateFence", hr);

    list->SetDescriptorHeaps(1, srvHeap.GetAddressOf());
    list->SetGraphicsRootSignature(rootSignature);
    list->IASetPrimitiveTopology(D3D_PRIMITIVE_TOPOLOGY_TRIANGLELIST);
    RecordDraws(device, list.Get(), srvHeap.Get(), rtvHeap.Get(), intermediate.Get(), texture, state);
    hr = list->Close();
    if (FAILED(hr))
        return LogFailure("Close", hr);

    // The release queue takes its own references before the work is submitted. From here on, no way out of
    // this function can free an object that the GPU is using.
    releaseQueue.Hold(texture);
    releaseQueue.Hold(rootSignature);
    releaseQueue.Hold(pipeline);
    releaseQueue.Hold(srvHeap.Get());
    releaseQueue.Hold(rtvHeap.Get());
    releaseQueue.Hold(intermediate.Get());
    releaseQueue.Hold(allocator.Get());
    hr = releaseQueue.Submit(list.Get(), fence.Get());
    if (FAILED(hr))
        return hr;

    LogInfo("GenerateMips succeeded: submitted " + std::to_string(passes * slices) + " draws");
    *finished = fence.Detach();
    return S_OK;
}

} // namespace

HRESULT GenerateMips(ID3D12Device* device, ReleaseQueue& releaseQueue, ID3D12Resource* texture,
                     D3D12_RESOURCE_STATES state, ID3D12Fence** finished)
{
    HRESULT hr = Start(device, texture, finished);
    if (hr != S_OK)
        return hr;

    ComPtr<ID3D12RootSignature> rootSignature;
    hr = CreateMipRootSignature(device, &rootSignature);
    if (FAILED(hr))
        return hr;

    ComPtr<ID3D12PipelineState> pipeline;
    hr = CreateMipPipeline(device, rootSignature.Get(), GetDesc(texture).Format, &pipeline);
    if (FAILED(hr))
        return hr;

    hr = DrawLevels(device, releaseQueue, rootSignature.Get(), pipeline.Get(), texture, state, finished);
    if (FAILED(hr))
        return hr;

    return S_OK;
}

HRESULT MipGenerator::Generate(ReleaseQueue& releaseQueue, ID3D12Resource* texture,
                               D3D12_RESOURCE_STATES state, ID3D12Fence** finished)
{
    HRESULT hr = Start(m_device.Get(), texture, finished);
    if (hr != S_OK)
        return hr;

    if (!m_rootSignature)
    {
        hr = CreateMipRootSignature(m_device.Get(), &m_rootSignature);
        if (FAILED(hr))
            return hr;
    }

    const DXGI_FORMAT format = GetDesc(texture).Format;
    ComPtr<ID3D12PipelineState>& pipeline = m_pipelines[format];
    if (!pipeline)
    {
        hr = CreateMipPipeline(m_device.Get(), m_rootSignature.Get(), format, &pipeline);
        if (FAILED(hr))
            return hr;
    }

    return DrawLevels(m_device.Get(), releaseQueue, m_rootSignature.Get(), pipeline.Get(), texture, state,
                      finished);
}

} // namespace mipgen
