#include "image/Preview.h"

#include "mips/Subresources.h"

#include <stb_image_write.h>

#include <algorithm>
#include <cmath>
#include <new>
#include <ostream>
#include <stdexcept>
#include <string>

namespace mipgen
{
namespace
{

constexpr size_t kChannels = 4;

// stb counts bytes in an int, and doubles its buffers as they grow.
constexpr size_t kMaxPixels = size_t{1} << 27;

void Draw(Surface& picture, size_t left, size_t top, const Surface& level, const PixelFormat& format)
{
    const bool encode = format.channelType != ChannelType::Unorm8;
    for (UINT y = 0; y < level.height; ++y)
    {
        uint8_t* out = &picture.bytes[((top + y) * picture.width + left) * kChannels];
        for (UINT x = 0; x < level.width; ++x)
        {
            const Texel texel = ReadTexel(format, level, x, y);
            for (size_t channel = 0; channel < kChannels; ++channel)
            {
                const double value = std::clamp(texel[channel], 0.0, 1.0);
                const double shown = encode && channel != kAlpha ? LinearToSrgb(value) : value;
                *out++ = static_cast<uint8_t>(std::lround(shown * 255.0));
            }
        }
    }
}

// The picture's size, without its bytes.
Surface Layout(const Image& image)
{
    const Surface& top = image.slices.front().front();
    const UINT levels = FullLevelCount(top.width, top.height);
    UINT stackHeight = 0;
    for (UINT level = 1; level < levels; ++level)
        stackHeight += LevelSize(top.height, level);
    return {top.width + (levels > 1 ? LevelSize(top.width, 1) : 0),
            std::max(top.height, stackHeight) * static_cast<UINT>(image.slices.size()),
            {}};
}

} // namespace

void CheckPreviewSize(const Image& image)
{
    const Surface picture = Layout(image);
    if (size_t{picture.width} * picture.height > kMaxPixels)
        throw std::runtime_error("the preview would be " + std::to_string(picture.width) + "x" +
                                 std::to_string(picture.height) +
                                 ", which is too large; leave out --preview");
}

void WritePreview(std::ostream& out, const Image& image)
{
    CheckPreviewSize(image);
    Surface picture = Layout(image);
    picture.bytes.resize(size_t{picture.width} * picture.height * kChannels);
    const size_t rowHeight = picture.height / image.slices.size();

    const PixelFormat& format = PixelFormatOf(image.format);
    for (size_t slice = 0; slice < image.slices.size(); ++slice)
    {
        const std::vector<Surface>& chain = image.slices[slice];
        size_t top = slice * rowHeight;
        Draw(picture, 0, top, chain.front(), format);
        for (size_t level = 1; level < chain.size(); ++level)
        {
            Draw(picture, chain.front().width, top, chain[level], format);
            top += chain[level].height;
        }
    }

    const auto write = [](void* stream, void* data, int size) {
        static_cast<std::ostream*>(stream)->write(static_cast<const char*>(data), size);
    };
    if (!stbi_write_png_to_func(write, &out, static_cast<int>(picture.width),
                                static_cast<int>(picture.height), kChannels, picture.bytes.data(), 0))
        throw std::bad_alloc();
}

} // namespace mipgen
