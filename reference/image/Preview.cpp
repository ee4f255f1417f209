#include "image/Preview.h"

#include "mips/Subresources.h"

#include <stb_image.h>
#include <stb_image_write.h>

#include <algorithm>
#include <cmath>
#include <istream>
#include <iterator>
#include <memory>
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

// The size of the picture of such an image, without its bytes.
Surface Layout(UINT width, UINT height, size_t slices)
{
    const UINT levels = FullLevelCount(width, height);
    UINT stackHeight = 0;
    for (UINT level = 1; level < levels; ++level)
        stackHeight += LevelSize(height, level);
    return {width + (levels > 1 ? LevelSize(width, 1) : 0),
            std::max(height, stackHeight) * static_cast<UINT>(slices),
            {}};
}

Surface Layout(const Image& image)
{
    const Surface& top = image.slices.front().front();
    return Layout(top.width, top.height, image.slices.size());
}

// Whether the top of a picture shows the chain of an image of this size: nothing is drawn beside the levels,
// and the last is as opaque as the first is on average.
bool ShowsChain(const uint8_t* pixels, UINT width, UINT height)
{
    const Surface picture = Layout(width, height, 1);
    const auto at = [&](size_t x, size_t y) { return pixels + (y * picture.width + x) * kChannels; };
    const auto blank = [&](size_t y, size_t left, size_t right) {
        return std::all_of(at(left, y), at(right, y), [](uint8_t byte) { return byte == 0; });
    };

    const UINT levels = FullLevelCount(width, height);
    size_t y = 0;
    for (UINT level = 1; level < levels; ++level)
        for (const size_t end = y + LevelSize(height, level); y < end; ++y)
            if (!blank(y, width + LevelSize(width, level), picture.width) ||
                (y >= height && !blank(y, 0, width)))
                return false;
    const uint8_t* last = levels > 1 ? at(width, y - 1) : pixels;
    for (; y < picture.height; ++y)
        if (!blank(y, width, picture.width))
            return false;

    double alpha = 0;
    for (y = 0; y < height; ++y)
        for (size_t x = 0; x < width; ++x)
            alpha += at(x, y)[kAlpha];
    // Each level is rounded.
    return std::abs(alpha / width / height - last[kAlpha]) <= levels;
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

bool IsPreview(std::istream& in)
{
    // stb writes 8-bit RGBA, and the pixels straight after the header. Editors put their own chunks there.
    std::string file(43, '\0');
    in.read(file.data(), static_cast<std::streamsize>(file.size()));
    if (file.compare(0, 4, "\x89PNG") != 0 || file.compare(24, 2, "\x08\x06") != 0 ||
        file.compare(37, 6, "IDAT\x78\x5e") != 0)
        return false;
    file.append(std::istreambuf_iterator<char>(in), {});

    int pictureWidth = 0;
    int pictureHeight = 0;
    const std::unique_ptr<uint8_t, decltype(&stbi_image_free)> pixels(
        stbi_load_from_memory(reinterpret_cast<const uint8_t*>(file.data()), static_cast<int>(file.size()),
                              &pictureWidth, &pictureHeight, nullptr, kChannels),
        stbi_image_free);
    if (!pixels)
        return false;

    // Two thirds of the picture's width are the image's, but an array makes many heights possible.
    const UINT width = std::max(1u, (2 * static_cast<UINT>(pictureWidth) + 1) / 3);
    for (UINT height = 1; height <= static_cast<UINT>(pictureHeight); ++height)
    {
        const Surface row = Layout(width, height, 1);
        if (row.width == static_cast<UINT>(pictureWidth) && pictureHeight % row.height == 0 &&
            ShowsChain(pixels.get(), width, height))
            return true;
    }
    return false;
}

} // namespace mipgen
