// The tool's everyday job: images in, DDS and preview out.
#pragma once

#include "gpu/Runtime.h"
#include "image/Image.h"
#include "tool/CommandLine.h"

#include <iosfwd>

namespace mipgen
{

// Throws std::runtime_error for an output that cannot be written, or would replace another file of the job
// or a file of another kind, as `-o *.png` would.
// It creates nothing, so that a mistake is found before the slow work and an interruption leaves no trace.
void CheckOutputs(const Options& options);

// Builds the chain of `source` and writes the files. Returns false, having written nothing, if the run left
// an object alive or drew a validation error. Throws std::runtime_error for any other failure.
bool Convert(std::ostream& out, const Runtime& runtime, const Image& source, const Options& options);

} // namespace mipgen
