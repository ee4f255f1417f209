// Running work on a device of its own, and counting what it leaves behind.
#pragma once

#include "gpu/Runtime.h"
#include "gpu/Transfer.h"
#include "proof/DebugLayer.h"
#include "proof/Tracker.h"

#include <functional>
#include <iosfwd>
#include <optional>

namespace mipgen
{

// What was alive after a run, by three counts that share no code.
struct Census
{
    std::vector<LiveObject> tracked;
    // What the last Release of the device returned. Each live child holds a reference on it.
    ULONG deviceReferences = 0;
    std::optional<DebugLayerReport> debugLayer;

    // The largest of the counts, so that it is 0 only if they all are.
    size_t LiveCount() const;
    // Nothing alive, and no validation error.
    bool Clean() const;
};

struct RunResult
{
    HRESULT result = S_OK;
    Census census;
};

// Creates a device, a direct queue and its release queue, runs `work`, shuts down and counts.
RunResult RunTracked(const Runtime& runtime, Tracker& tracker,
                     const std::function<HRESULT(const Gpu&)>& work);

// Prints the runtime, the adapter and the counters that RunTracked uses with it.
void PrintSetup(std::ostream& out, const Runtime& runtime);

// Prints an indented line for each finding, and nothing for a clean census.
void PrintCensus(std::ostream& out, const Census& census);

} // namespace mipgen
