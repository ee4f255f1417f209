#pragma once

#include "mips/Platform.h"

#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

namespace mipgen
{

// What a call returns when the tracker makes it fail.
constexpr HRESULT kInjectedFailure = E_OUTOFMEMORY;

struct LiveObject
{
    std::string type;    // "ID3D12Fence"
    std::string creator; // "CreateFence"
    size_t call;         // That call's number, from 1.
};

// Numbers the calls that can fail, makes one of them fail, and knows which objects are alive.
// Hooks.h routes the calls here.
class Tracker
{
public:
    // Keeps an object on the list of live objects until it is destroyed, on whichever thread.
    using Registration = std::shared_ptr<void>;

    // The call numbered `callToFail` fails; 0 is none.
    explicit Tracker(size_t callToFail = 0);

    // Counts a call, and returns kInjectedFailure if it is the one to fail.
    HRESULT BeginCall(const char* name);

    // Lists what the latest call created. `object` is borrowed, and null for a resource that is not COM.
    Registration Register(const char* type, IUnknown* object);

    size_t CallCount() const { return m_callCount; }

    // The name of the call that was made to fail, or null.
    const char* FailedCall() const { return m_failedCall; }

    // Oldest first.
    std::vector<LiveObject> LiveObjects() const;

    // Destroys the live objects, so that the next run starts clean: Windows hands out the same device again
    // for as long as one of them keeps it alive. The GPU must be idle, and nobody may use them afterwards.
    void DestroyLeakedObjects();

private:
    struct Record
    {
        LiveObject description;
        IUnknown* object;
    };

    // Shared with the registrations, which a leak lets outlive the tracker.
    struct Ledger
    {
        std::mutex mutex;
        std::map<size_t, Record> records;
    };

    std::shared_ptr<Ledger> m_ledger = std::make_shared<Ledger>();
    size_t m_recordCount = 0;
    size_t m_callCount = 0;
    size_t m_callToFail;
    const char* m_latestCall = "";
    const char* m_failedCall = nullptr;
};

} // namespace mipgen
