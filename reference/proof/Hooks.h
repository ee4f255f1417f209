// Routes the Direct3D calls that can fail to a Tracker, with no change to the code that makes them.
#pragma once

#include "proof/Tracker.h"

namespace mipgen
{

// Hooks the device's Create* methods, and from then on the methods of what they create.
void HookDevice(ID3D12Device* device);

// While it lives, this thread's hooked calls go to `tracker`; with null they pass straight through.
class TrackingScope
{
public:
    explicit TrackingScope(Tracker* tracker);
    ~TrackingScope();
    TrackingScope(const TrackingScope&) = delete;
    TrackingScope& operator=(const TrackingScope&) = delete;

    static Tracker* Current();

private:
    Tracker* m_previous;
};

} // namespace mipgen
