#include "image/Preview.h"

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

} // namespace

void WritePreview(std::ostream& out, const Image& image)
{
    const std::vector<Surface>& levels = image.slices.front();
    UINT stackHeight = 0;
    for (size_t level = 1; level < levels.size(); ++level)
        stackHeight += levels[level].height;
    const UINT rowHeight = std::max(levels.front().height, stackHeight);

    Surface picture;
    picture.width = levels.front().width + (levels.size() > 1 ? levels[1].width : 0);
    picture.height = rowHeight * static_cast<UINT>(image.slices.size());
    const size_t pixels = size_t{picture.width} * picture.height;
    if (pixels > kMaxPixels)
        throw std::runtime_error("the preview would be " + std::to_string(picture.width) + "x" +
                                 std::to_string(picture.height) +
                                 ", which is too large; leave out --preview");
    picture.bytes.resize(pixels * kChannels);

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
