#include "gpu/Transfer.h"

#include "mips/Log.h"
#include "mips/MipPass.h"
#include "mips/Subresources.h"

#include <cstring>

namespace mipgen
{
namespace
{

// Maps a buffer for as long as it lives. The buffer is borrowed.
class Mapping
{
public:
    Mapping(ID3D12Resource* buffer, const D3D12_RANGE& read, const D3D12_RANGE& written)
        : m_buffer(buffer), m_written(written), m_result(buffer->Map(0, &read, &m_data))
    {
    }
    ~Mapping()
    {
        if (SUCCEEDED(m_result))
            m_buffer->Unmap(0, &m_written);
    }
    Mapping(const Mapping&) = delete;
    Mapping& operator=(const Mapping&) = delete;

    HRESULT Result() const { return m_result; }

    uint8_t* Row(const D3D12_PLACED_SUBRESOURCE_FOOTPRINT& place, UINT y) const
    {
        return static_cast<uint8_t*>(m_data) + place.Offset + size_t{y} * place.Footprint.RowPitch;
    }

private:
    ID3D12Resource* m_buffer;
    D3D12_RANGE m_written;
    void* m_data = nullptr;
    HRESULT m_result;
};

// A buffer with a place for each of the first `levels` levels of every slice of a texture.
struct Staging
{
    struct Place
    {
        UINT slice;
        UINT subresource;
        D3D12_PLACED_SUBRESOURCE_FOOTPRINT layout;
        size_t rowBytes;
    };

    ComPtr<ID3D12Resource> buffer;
    SIZE_T size = 0;
    std::vector<Place> places;
};

HRESULT CreateStaging(const Gpu& gpu, const D3D12_RESOURCE_DESC& texture, UINT levels, D3D12_HEAP_TYPE type,
                      Staging& staging)
{
    constexpr UINT64 kAlignment = D3D12_TEXTURE_DATA_PLACEMENT_ALIGNMENT;
    UINT64 size = 0;
    for (UINT slice = 0; slice < texture.DepthOrArraySize; ++slice)
    {
        for (UINT level = 0; level < levels; ++level)
        {
            Staging::Place place = {slice, SubresourceIndex(level, slice, texture.MipLevels), {}, 0};
            UINT64 rowBytes = 0;
            gpu.device->GetCopyableFootprints(&texture, place.subresource, 1, size, &place.layout, nullptr,
                                              &rowBytes, nullptr);
            place.rowBytes = static_cast<size_t>(rowBytes);
            staging.places.push_back(place);
            size += UINT64{place.layout.Footprint.RowPitch} * place.layout.Footprint.Height;
            size = (size + kAlignment - 1) / kAlignment * kAlignment;
        }
    }
    staging.size = static_cast<SIZE_T>(size);

    const D3D12_HEAP_PROPERTIES heap = HeapProperties(type);
    const D3D12_RESOURCE_DESC desc = {D3D12_RESOURCE_DIMENSION_BUFFER,
                                      0,
                                      size,
                                      1,
                                      1,
                                      1,
                                      DXGI_FORMAT_UNKNOWN,
                                      {1, 0},
                                      D3D12_TEXTURE_LAYOUT_ROW_MAJOR,
                                      D3D12_RESOURCE_FLAG_NONE};
    const D3D12_RESOURCE_STATES state =
        type == D3D12_HEAP_TYPE_UPLOAD ? D3D12_RESOURCE_STATE_GENERIC_READ : D3D12_RESOURCE_STATE_COPY_DEST;
    const HRESULT hr = gpu.device->CreateCommittedResource(&heap, D3D12_HEAP_FLAG_NONE, &desc, state, nullptr,
                                                           IID_PPV_ARGS(&staging.buffer));
    return FAILED(hr) ? LogFailure("CreateCommittedResource", hr, "a staging buffer") : S_OK;
}

// Submits the copies into the texture if `copyState` is COPY_DEST, and out of it if it is COPY_SOURCE.
HRESULT SubmitCopies(const Gpu& gpu, ID3D12Resource* texture, D3D12_RESOURCE_STATES copyState,
                     const Staging& staging)
{
    constexpr D3D12_COMMAND_LIST_TYPE kDirect = D3D12_COMMAND_LIST_TYPE_DIRECT;
    ComPtr<ID3D12CommandAllocator> allocator;
    HRESULT hr = gpu.device->CreateCommandAllocator(kDirect, IID_PPV_ARGS(&allocator));
    if (FAILED(hr))
        return LogFailure("CreateCommandAllocator", hr);
    ComPtr<ID3D12GraphicsCommandList> list;
    hr = gpu.device->CreateCommandList(0, kDirect, allocator.Get(), nullptr, IID_PPV_ARGS(&list));
    if (FAILED(hr))
        return LogFailure("CreateCommandList", hr);

    Transition(list.Get(), texture, D3D12_RESOURCE_BARRIER_ALL_SUBRESOURCES, kRestingState, copyState);
    for (const Staging::Place& place : staging.places)
    {
        const D3D12_TEXTURE_COPY_LOCATION inTexture = CopyLocation(texture, place.subresource);
        const D3D12_TEXTURE_COPY_LOCATION inBuffer = {
            staging.buffer.Get(), D3D12_TEXTURE_COPY_TYPE_PLACED_FOOTPRINT, {place.layout}};
        if (copyState == D3D12_RESOURCE_STATE_COPY_DEST)
            list->CopyTextureRegion(&inTexture, 0, 0, 0, &inBuffer, nullptr);
        else
            list->CopyTextureRegion(&inBuffer, 0, 0, 0, &inTexture, nullptr);
    }
    Transition(list.Get(), texture, D3D12_RESOURCE_BARRIER_ALL_SUBRESOURCES, copyState, kRestingState);
    hr = list->Close();
    if (FAILED(hr))
        return LogFailure("Close", hr);

    gpu.releaseQueue.Hold(texture);
    gpu.releaseQueue.Hold(staging.buffer.Get());
    gpu.releaseQueue.Hold(allocator.Get());
    return gpu.releaseQueue.Submit(list.Get());
}

// Why `image` cannot become a texture, or null if it can.
const char* WhyNotUploadable(const Image& image)
{
    if (image.slices.empty() || image.slices.size() > D3D12_REQ_TEXTURE2D_ARRAY_AXIS_DIMENSION)
        return "a texture has 1 to 2048 slices";
    for (const std::vector<Surface>& slice : image.slices)
    {
        if (slice.empty())
            return "a slice has no levels";
        const Surface& top = slice.front();
        const Surface& first = image.slices.front().front();
        if (std::min(top.width, top.height) < 1 ||
            std::max(top.width, top.height) > D3D12_REQ_TEXTURE2D_U_OR_V_DIMENSION)
            return "a texture is 1 to 16384 texels a side";
        if (top.width != first.width || top.height != first.height ||
            top.bytes.size() != size_t{top.width} * top.height * PixelFormatOf(image.format).bytesPerTexel)
            return "the slices differ in size";
    }
    return nullptr;
}

} // namespace

HRESULT Upload(const Gpu& gpu, const Image& image, D3D12_RESOURCE_FLAGS flags,
               ComPtr<ID3D12Resource>& texture)
{
    if (const char* reason = WhyNotUploadable(image))
        return LogFailure("Upload", E_INVALIDARG, reason);

    const Surface& top = image.slices.front().front();
    D3D12_RESOURCE_DESC desc = {};
    desc.Dimension = D3D12_RESOURCE_DIMENSION_TEXTURE2D;
    desc.Width = top.width;
    desc.Height = top.height;
    desc.DepthOrArraySize = static_cast<UINT16>(image.slices.size());
    desc.MipLevels = static_cast<UINT16>(FullLevelCount(top.width, top.height));
    desc.Format = image.format;
    desc.SampleDesc.Count = 1;
    desc.Flags = flags;
    const D3D12_HEAP_PROPERTIES heap = HeapProperties(D3D12_HEAP_TYPE_DEFAULT);
    HRESULT hr = gpu.device->CreateCommittedResource(&heap, D3D12_HEAP_FLAG_NONE, &desc, kRestingState,
                                                     nullptr, IID_PPV_ARGS(&texture));
    if (FAILED(hr))
        return LogFailure("CreateCommittedResource", hr, Describe(desc));

    Staging staging;
    hr = CreateStaging(gpu, desc, 1, D3D12_HEAP_TYPE_UPLOAD, staging);
    if (FAILED(hr))
        return hr;
    {
        const Mapping mapping(staging.buffer.Get(), {0, 0}, {0, staging.size});
        if (FAILED(mapping.Result()))
            return LogFailure("Map", mapping.Result());
        for (const Staging::Place& place : staging.places)
        {
            const uint8_t* rows = image.slices[place.slice].front().bytes.data();
            for (UINT y = 0; y < top.height; ++y)
                std::memcpy(mapping.Row(place.layout, y), rows + y * place.rowBytes, place.rowBytes);
        }
    }
    return SubmitCopies(gpu, texture.Get(), D3D12_RESOURCE_STATE_COPY_DEST, staging);
}

HRESULT ReadBack(const Gpu& gpu, ID3D12Resource* texture, Image& image)
{
    const D3D12_RESOURCE_DESC desc = GetDesc(texture);
    Staging staging;
    HRESULT hr = CreateStaging(gpu, desc, desc.MipLevels, D3D12_HEAP_TYPE_READBACK, staging);
    if (SUCCEEDED(hr))
        hr = SubmitCopies(gpu, texture, D3D12_RESOURCE_STATE_COPY_SOURCE, staging);
    if (SUCCEEDED(hr))
        hr = gpu.releaseQueue.WaitForIdle();
    if (FAILED(hr))
        return hr;
    gpu.releaseQueue.Collect();

    const Mapping mapping(staging.buffer.Get(), {0, staging.size}, {0, 0});
    if (FAILED(mapping.Result()))
        return LogFailure("Map", mapping.Result());
    image = {desc.Format, std::vector<std::vector<Surface>>(desc.DepthOrArraySize)};
    for (const Staging::Place& place : staging.places)
    {
        Surface& level = image.slices[place.slice].emplace_back();
        level.width = place.layout.Footprint.Width;
        level.height = place.layout.Footprint.Height;
        level.bytes.resize(place.rowBytes * level.height);
        for (UINT y = 0; y < level.height; ++y)
            std::memcpy(&level.bytes[y * place.rowBytes], mapping.Row(place.layout, y), place.rowBytes);
    }
    return S_OK;
}

HRESULT BuildChain(const Gpu& gpu, const Image& source, D3D12_RESOURCE_FLAGS flags, Image& chain,
                   Generator generate)
{
    ComPtr<ID3D12Resource> texture;
    HRESULT hr = Upload(gpu, source, flags, texture);
    if (FAILED(hr))
        return hr;
    // The copy back runs on the same queue, so it has no use for the fence.
    ComPtr<ID3D12Fence> finished;
    hr = generate(gpu.device, gpu.releaseQueue, texture.Get(), kRestingState, &finished);
    if (FAILED(hr))
        return hr;
    return ReadBack(gpu, texture.Get(), chain);
}

} // namespace mipgen
