#include "proof/PixelCheck.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <random>

namespace mipgen
{
namespace
{

// How much of source texel `from` lies under target texel `to`, as a share of the latter. Both are
// measured on an axis of length sourceSize * targetSize, where their edges are whole numbers.
double Overlap(uint64_t from, uint64_t sourceSize, uint64_t to, uint64_t targetSize)
{
    const uint64_t begin = std::max(from * targetSize, to * sourceSize);
    const uint64_t end = std::min((from + 1) * targetSize, (to + 1) * sourceSize);
    return static_cast<double>(end - begin) / static_cast<double>(sourceSize);
}

Texel AreaAverage(const PixelFormat& format, const Surface& above, const Surface& level, UINT x, UINT y)
{
    Texel sum = {};
    for (UINT v = y * above.height / level.height; v * level.height < (y + 1) * above.height; ++v)
    {
        for (UINT u = x * above.width / level.width; u * level.width < (x + 1) * above.width; ++u)
        {
            const double weight =
                Overlap(u, above.width, x, level.width) * Overlap(v, above.height, y, level.height);
            const Texel texel = ReadTexel(format, above, u, v);
            for (size_t c = 0; c < sum.size(); ++c)
                sum[c] += weight * (format.srgb && c != kAlpha ? SrgbToLinear(texel[c]) : texel[c]);
        }
    }
    for (size_t c = 0; format.srgb && c < kAlpha; ++c)
        sum[c] = LinearToSrgb(sum[c]);
    return sum;
}

// The distance between neighboring values of the type, near `value`.
double Step(ChannelType type, double value)
{
    if (type == ChannelType::Unorm8)
        return 1.0 / 255.0;
    if (type == ChannelType::Half)
        return std::ldexp(1.0, std::max(std::ilogb(value), -14) - 10);
    return std::ldexp(1.0, std::max(std::ilogb(value), -126) - 23);
}

double Tolerance(ChannelType type)
{
    if (type == ChannelType::Unorm8)
        return 1;
    return type == ChannelType::Half ? 2 : 8;
}

// Returns the first mismatch, or nothing.
std::string CheckLevel(const PixelFormat& format, const Surface& above, const Surface& level,
                       double& worstError)
{
    if (level.width != std::max(1u, above.width / 2) || level.height != std::max(1u, above.height / 2))
        return "the size is wrong";
    for (UINT y = 0; y < level.height; ++y)
    {
        for (UINT x = 0; x < level.width; ++x)
        {
            const Texel expected = AreaAverage(format, above, level, x, y);
            const Texel actual = ReadTexel(format, level, x, y);
            for (size_t c = 0; c < actual.size(); ++c)
            {
                if (actual[c] == expected[c])
                    continue;
                const double error =
                    std::abs(actual[c] - expected[c]) / Step(format.channelType, expected[c]);
                worstError = std::max(worstError, error);
                if (std::isnan(error) || error > Tolerance(format.channelType))
                    return "texel (" + std::to_string(x) + ", " + std::to_string(y) + ") has " +
                           std::to_string(actual[c]) + " in channel " + std::to_string(c) + ", not " +
                           std::to_string(expected[c]);
            }
        }
    }
    return {};
}

template <typename T>
void Append(std::vector<uint8_t>& bytes, T value)
{
    bytes.resize(bytes.size() + sizeof(value));
    std::memcpy(&bytes[bytes.size() - sizeof(value)], &value, sizeof(value));
}

} // namespace

Image NoiseImage(DXGI_FORMAT format, UINT width, UINT height, UINT slices)
{
    const ChannelType type = PixelFormatOf(format).channelType;
    std::mt19937 random(width * 31 + height);
    Image image = {format, std::vector<std::vector<Surface>>(slices, {Surface{width, height, {}}})};
    for (std::vector<Surface>& slice : image.slices)
    {
        std::vector<uint8_t>& bytes = slice.front().bytes;
        for (size_t i = 0; i < size_t{width} * height * 4; ++i)
        {
            // The floats are bit patterns from 1/16 up to 16.
            const auto bits = static_cast<uint32_t>(random());
            if (type == ChannelType::Unorm8)
                Append(bytes, static_cast<uint8_t>(bits));
            else if (type == ChannelType::Half)
                Append(bytes, static_cast<uint16_t>(0x2C00 + bits % 0x2000));
            else
                Append(bytes, 0x3D800000 + bits % 0x04000000);
        }
    }
    return image;
}

PixelCheck CheckChain(const Image& source, const Image& chain)
{
    if (chain.format != source.format || chain.slices.size() != source.slices.size())
        return {0, "the format or the number of slices changed"};

    PixelCheck check;
    const PixelFormat& format = PixelFormatOf(chain.format);
    for (size_t slice = 0; slice < chain.slices.size(); ++slice)
    {
        const std::vector<Surface>& levels = chain.slices[slice];
        const auto fail = [&](size_t level, const std::string& what) {
            return PixelCheck{check.worstError, "slice " + std::to_string(slice) + ", level " +
                                                    std::to_string(level) + ": " + what};
        };
        if (levels.empty() || levels.front().bytes != source.slices[slice].front().bytes)
            return fail(0, "it differs from the source");
        if (levels.back().width != 1 || levels.back().height != 1)
            return fail(levels.size(), "it is missing");
        for (size_t level = 1; level < levels.size(); ++level)
        {
            const std::string mismatch =
                CheckLevel(format, levels[level - 1], levels[level], check.worstError);
            if (!mismatch.empty())
                return fail(level, mismatch);
        }
    }
    return check;
}

} // namespace mipgen
