#include "image/Image.h"

#include <cmath>
#include <cstring>
#include <limits>
#include <stdexcept>
#include <string>

namespace mipgen
{
namespace
{

constexpr PixelFormat kPixelFormats[] = {
    {DXGI_FORMAT_R8G8B8A8_UNORM, ChannelType::Unorm8, 4, false},
    {DXGI_FORMAT_R8G8B8A8_UNORM_SRGB, ChannelType::Unorm8, 4, true},
    {DXGI_FORMAT_B8G8R8A8_UNORM, ChannelType::Unorm8, 4, false},
    {DXGI_FORMAT_B8G8R8A8_UNORM_SRGB, ChannelType::Unorm8, 4, true},
    {DXGI_FORMAT_R16G16B16A16_FLOAT, ChannelType::Half, 8, false},
    {DXGI_FORMAT_R32G32B32A32_FLOAT, ChannelType::Float, 16, false},
};

template <typename T>
T Load(const uint8_t* texel, size_t channel)
{
    T value;
    std::memcpy(&value, texel + channel * sizeof(T), sizeof(T));
    return value;
}

double HalfToDouble(uint16_t bits)
{
    const int exponent = (bits >> 10) & 0x1F;
    const int fraction = bits & 0x3FF;
    const double sign = bits & 0x8000 ? -1.0 : 1.0;
    if (exponent == 0x1F)
        return fraction ? std::nan("") : sign * std::numeric_limits<double>::infinity();
    return sign * (exponent ? std::ldexp(fraction + 0x400, exponent - 25) : std::ldexp(fraction, -24));
}

} // namespace

const PixelFormat& PixelFormatOf(DXGI_FORMAT format)
{
    for (const PixelFormat& candidate : kPixelFormats)
        if (candidate.format == format)
            return candidate;
    throw std::invalid_argument("unsupported DXGI format " + std::to_string(format));
}

Texel ReadTexel(const PixelFormat& format, const Surface& surface, UINT x, UINT y)
{
    const uint8_t* bytes = &surface.bytes[(size_t{y} * surface.width + x) * format.bytesPerTexel];
    Texel texel = {};
    for (size_t channel = 0; channel < texel.size(); ++channel)
    {
        switch (format.channelType)
        {
        case ChannelType::Unorm8:
            texel[channel] = bytes[channel] / 255.0;
            break;
        case ChannelType::Half:
            texel[channel] = HalfToDouble(Load<uint16_t>(bytes, channel));
            break;
        case ChannelType::Float:
            texel[channel] = Load<float>(bytes, channel);
            break;
        }
    }
    return texel;
}

double SrgbToLinear(double encoded)
{
    return encoded <= 0.04045 ? encoded / 12.92 : std::pow((encoded + 0.055) / 1.055, 2.4);
}

double LinearToSrgb(double linear)
{
    return linear <= 0.0031308 ? linear * 12.92 : 1.055 * std::pow(linear, 1.0 / 2.4) - 0.055;
}

} // namespace mipgen
