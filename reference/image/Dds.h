#pragma once

#include "image/Image.h"

#include <iosfwd>

namespace mipgen
{

// Writes `image` as a DDS file with the DX10 header. A cube has its slices in the order +X -X +Y -Y +Z -Z.
void WriteDds(std::ostream& out, const Image& image, bool cube);

// Whether the stream starts as a DDS file does.
bool IsDds(std::istream& in);

constexpr UINT kCubeFaces = 6;

} // namespace mipgen
