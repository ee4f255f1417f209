// Checks a chain against a filter on the CPU, which shares neither code nor formula with the shader.
#pragma once

#include "image/Image.h"

#include <string>

namespace mipgen
{

// The same noise on every platform. Floats are positive and span several powers of two.
Image NoiseImage(DXGI_FORMAT format, UINT width, UINT height, UINT slices);

struct PixelCheck
{
    // In steps of 1/255 for 8-bit formats, and in units in the last place for floats.
    double worstError = 0;
    // What is wrong and where. Empty if the chain passes.
    std::string mismatch;
};

// A chain passes if it starts with `source`, goes down to 1x1, and has each level within 1/255, 2 ULP (half)
// or 8 ULP (float) of the exact area average of the level above.
PixelCheck CheckChain(const Image& source, const Image& chain);

} // namespace mipgen
