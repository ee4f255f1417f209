#include "image/Dds.h"

#include <istream>
#include <ostream>
#include <string_view>

namespace mipgen
{
namespace
{

// The magic number, DDS_HEADER and DDS_HEADER_DXT10. Little-endian, like every machine with Direct3D 12.
struct DdsHeader
{
    char magic[4] = {'D', 'D', 'S', ' '};
    uint32_t size = 124;
    uint32_t flags = 0;
    uint32_t height = 0;
    uint32_t width = 0;
    uint32_t pitch = 0;
    uint32_t depth = 0;
    uint32_t mipMapCount = 0;
    uint32_t reserved1[11] = {};

    uint32_t formatSize = 32;
    uint32_t formatFlags = 0x4; // DDPF_FOURCC
    char fourCC[4] = {'D', 'X', '1', '0'};
    uint32_t bitCountAndMasks[5] = {};

    uint32_t caps = 0;
    uint32_t caps2 = 0;
    uint32_t reserved2[3] = {};

    uint32_t dxgiFormat = 0;
    uint32_t resourceDimension = D3D12_RESOURCE_DIMENSION_TEXTURE2D;
    uint32_t miscFlag = 0;
    uint32_t arraySize = 0;
    uint32_t alphaMode = 0;
};
static_assert(sizeof(DdsHeader) == 4 + 124 + 20);

constexpr uint32_t kFlagsRequired = 0x1007; // DDSD_CAPS | DDSD_HEIGHT | DDSD_WIDTH | DDSD_PIXELFORMAT
constexpr uint32_t kFlagPitch = 0x8;
constexpr uint32_t kFlagMipMapCount = 0x20000;
constexpr uint32_t kCapsComplex = 0x8;
constexpr uint32_t kCapsTexture = 0x1000;
constexpr uint32_t kCapsMipMap = 0x400000;
constexpr uint32_t kCaps2CubeWithAllFaces = 0xFE00;
constexpr uint32_t kMiscTextureCube = 0x4;

} // namespace

void WriteDds(std::ostream& out, const Image& image, bool cube)
{
    const std::vector<Surface>& levels = image.slices.front();
    DdsHeader header;
    header.flags = kFlagsRequired | kFlagPitch | kFlagMipMapCount;
    header.width = levels.front().width;
    header.height = levels.front().height;
    header.pitch = header.width * PixelFormatOf(image.format).bytesPerTexel;
    header.mipMapCount = static_cast<uint32_t>(levels.size());
    header.caps = kCapsTexture | (levels.size() > 1 ? kCapsComplex | kCapsMipMap : 0);
    header.dxgiFormat = image.format;
    header.arraySize = static_cast<uint32_t>(image.slices.size());
    if (cube)
    {
        header.caps |= kCapsComplex;
        header.caps2 = kCaps2CubeWithAllFaces;
        header.miscFlag = kMiscTextureCube;
        header.arraySize /= kCubeFaces; // It counts cubes, not faces.
    }

    out.write(reinterpret_cast<const char*>(&header), sizeof(header));
    for (const std::vector<Surface>& slice : image.slices)
        for (const Surface& level : slice)
            out.write(reinterpret_cast<const char*>(level.bytes.data()),
                      static_cast<std::streamsize>(level.bytes.size()));
}

bool IsDds(std::istream& in)
{
    char magic[4] = {};
    in.read(magic, sizeof(magic));
    return std::string_view(magic, sizeof(magic)) == "DDS ";
}

} // namespace mipgen
