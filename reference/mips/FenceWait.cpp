#include "mips/FenceWait.h"

#include "mips/Event.h"
#include "mips/Log.h"

#include <chrono>
#include <cstdint>
#include <thread>

namespace mipgen
{
namespace
{

HRESULT SleepUntilSignaled(const Event& event, ID3D12Fence* fence, UINT64 value)
{
    const HRESULT hr = fence->SetEventOnCompletion(value, event.Get());
    if (FAILED(hr))
        return LogFailure("SetEventOnCompletion", hr);
    if (!event.Wait())
    {
        const HRESULT reason = Event::LastError();
        return LogFailure("WaitForSingleObject", reason);
    }
    return S_OK;
}

} // namespace

HRESULT WaitForFence(ID3D12Device* device, ID3D12Fence* fence, UINT64 value)
{
    const Event event;
    if (event.Get())
    {
        SleepUntilSignaled(event, fence, value);
    }
    else
    {
        const HRESULT reason = Event::LastError();
        LogFailure("CreateEvent", reason);
    }

    // Giving up because the event failed would let the caller free what the GPU still uses, so poll.
    for (;;)
    {
        // The fences of a removed device read as UINT64_MAX, which is not success.
        const UINT64 completed = fence->GetCompletedValue();
        if (completed >= value && completed != UINT64_MAX)
            return S_OK;
        const HRESULT reason = device->GetDeviceRemovedReason();
        if (FAILED(reason) || completed == UINT64_MAX)
            return LogFailure("WaitForFence", FAILED(reason) ? reason : DXGI_ERROR_DEVICE_REMOVED);
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
}

} // namespace mipgen
