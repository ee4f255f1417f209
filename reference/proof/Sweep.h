#pragma once

#include "gpu/Runtime.h"
#include "gpu/Transfer.h"

#include <iosfwd>

namespace mipgen
{

// Builds a chain once cleanly, once with each call that can fail failing in turn, and once for each kind of
// unsupported input. Then it fails each call of a MipGenerator that is used twice. Prints what each run left
// alive, and last "live objects: N".
//
// Returns true if nothing stayed alive, the pixels were right, and every failure was logged and then either
// returned or recovered from.
bool Sweep(std::ostream& out, const Runtime& runtime, Generator generate = GenerateMips);

} // namespace mipgen
