// Pixels in CPU memory.
#pragma once

#include "mips/Platform.h"

#include <array>
#include <cstdint>
#include <vector>

namespace mipgen
{

// One level of one slice, its rows packed tightly from the top.
struct Surface
{
    UINT width = 0;
    UINT height = 0;
    std::vector<uint8_t> bytes;
};

// The contents of a texture, as slices[slice][level].
struct Image
{
    DXGI_FORMAT format = DXGI_FORMAT_UNKNOWN;
    std::vector<std::vector<Surface>> slices;
};

enum class ChannelType
{
    Unorm8,
    Half,
    Float,
};

struct PixelFormat
{
    DXGI_FORMAT format;
    ChannelType channelType;
    UINT bytesPerTexel;
    bool srgb;
};

// The four channels in memory order, as stored: sRGB is not decoded. Alpha is last in every format.
using Texel = std::array<double, 4>;
constexpr size_t kAlpha = 3;

// Throws std::invalid_argument for a format that GenerateMips does not support.
const PixelFormat& PixelFormatOf(DXGI_FORMAT format);

Texel ReadTexel(const PixelFormat& format, const Surface& surface, UINT x, UINT y);

double SrgbToLinear(double encoded);
double LinearToSrgb(double linear);

} // namespace mipgen
