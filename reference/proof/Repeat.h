#pragma once

#include "gpu/Runtime.h"
#include "gpu/Transfer.h"

#include <iosfwd>

namespace mipgen
{

// Builds `count` chains of `source` on one device, with the CPU a chain ahead of the GPU. Up to ten times
// along the way it checks the pixels and prints the live objects and the resident memory. It ends with
// "live objects: N".
//
// Returns true if every chain was built, the pixels were right and nothing stayed alive.
bool Repeat(std::ostream& out, const Runtime& runtime, const Image& source, UINT count,
            Generator generate = GenerateMips);

} // namespace mipgen
