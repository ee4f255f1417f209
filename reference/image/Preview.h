#pragma once

#include "image/Image.h"

#include <iosfwd>

namespace mipgen
{

// Throws std::runtime_error if the preview of the image's whole chain would be too large to encode.
// It needs only the first level.
void CheckPreviewSize(const Image& image);

// Writes a PNG with a row for each slice: its first level, and the others stacked to the right of it.
// Floats are taken as linear light, clamped to 0..1 and encoded as sRGB. Channels must be in RGBA order.
void WritePreview(std::ostream& out, const Image& image);

// Whether the stream holds what WritePreview makes of some image, and not just any PNG.
bool IsPreview(std::istream& in);

} // namespace mipgen
