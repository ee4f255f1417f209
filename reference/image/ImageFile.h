// Reading the tool's input files.
#pragma once

#include "image/Image.h"

#include <string>
#include <vector>

namespace mipgen
{

// Reads PNG, JPEG or Radiance HDR files, one slice each, which must agree in size and depth. 8-bit files
// become RGBA8, tagged as sRGB if `srgb` is set. Deeper ones become RGBA32F; that has no sRGB form, so
// `srgb` converts a 16-bit PNG to linear. Paths are UTF-8.
//
// Throws std::runtime_error, with one line that names the file.
Image LoadImageFiles(const std::vector<std::string>& paths, bool srgb);

} // namespace mipgen
