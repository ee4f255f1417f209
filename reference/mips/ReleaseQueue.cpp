#include "mips/ReleaseQueue.h"

#include "mips/FenceWait.h"
#include "mips/Log.h"

#include <algorithm>
#include <cstdint>
#include <mutex>

namespace mipgen
{
namespace
{

constexpr int kShutdownSignalAttempts = 3;

} // namespace

ReleaseQueue::~ReleaseQueue()
{
    if (SUCCEEDED(Shutdown()))
        return;

    // A union's member is never destroyed, so not even the destructors that run at exit free them.
    static union Abandoned {
        Abandoned() : entries() {}
        ~Abandoned() {}
        std::list<Entry> entries;
    } abandoned;
    static std::mutex mutex;
    Hold(m_fence.Get());
    Hold(m_idleFence.Get());
    Hold(m_queue.Get());
    const std::lock_guard<std::mutex> lock(mutex);
    abandoned.entries.splice(abandoned.entries.end(), m_entries);
}

HRESULT ReleaseQueue::Initialize(ID3D12Device* device, ID3D12CommandQueue* queue)
{
    if (!device || !queue || m_fence)
        return LogFailure("ReleaseQueue::Initialize", E_INVALIDARG, "a null argument, or a second call");

    HRESULT hr = device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&m_idleFence));
    if (SUCCEEDED(hr))
        hr = device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&m_fence));
    if (FAILED(hr))
        return LogFailure("CreateFence", hr);
    m_device = device;
    m_queue = queue;
    return S_OK;
}

void ReleaseQueue::Hold(IUnknown* object)
{
    if (!object)
        return;

    const auto known = m_entryOf.find(object);
    if (known != m_entryOf.end())
    {
        known->second->fenceValue = m_nextFenceValue;
        m_entries.splice(m_entries.end(), m_entries, known->second);
        return;
    }
    m_entryOf[object] = m_entries.insert(m_entries.end(), {object, m_nextFenceValue, m_nextEntryOrder++});
}

HRESULT ReleaseQueue::Submit(ID3D12CommandList* list, ID3D12Fence* finished)
{
    if (!list || !m_fence)
        return LogFailure("ReleaseQueue::Submit", E_INVALIDARG, "no list, or not initialized");

    Hold(list);
    Hold(finished);
    m_queue->ExecuteCommandLists(1, &list);

    // Before the queue's own signal, which then also covers this use of `finished`.
    if (finished)
    {
        const HRESULT hr = m_queue->Signal(finished, 1);
        if (FAILED(hr))
            return LogFailure("Signal", hr);
    }
    return Signal(m_fence.Get());
}

void ReleaseQueue::Collect()
{
    if (!m_fence)
        return;

    const UINT64 completed = DeviceRemoved()
                                 ? UINT64_MAX
                                 : std::max(m_fence->GetCompletedValue(), m_idleFence->GetCompletedValue());
    while (!m_entries.empty() && m_entries.front().fenceValue <= completed)
    {
        m_entryOf.erase(m_entries.front().object.Get());
        m_entries.pop_front();
    }
}

HRESULT ReleaseQueue::WaitForIdle()
{
    if (!m_fence)
        return LogFailure("ReleaseQueue::WaitForIdle", E_INVALIDARG, "not initialized");

    const UINT64 value = m_nextFenceValue;
    const HRESULT hr = Signal(m_idleFence.Get());
    return FAILED(hr) ? hr : WaitForFence(m_device.Get(), m_idleFence.Get(), value);
}

HRESULT ReleaseQueue::Shutdown()
{
    if (m_fence)
    {
        HRESULT hr = WaitForIdle();
        for (int attempt = 1; FAILED(hr) && !DeviceRemoved(); ++attempt)
        {
            if (attempt == kShutdownSignalAttempts)
                return LogFailure("ReleaseQueue::Shutdown", hr, "keeping what the GPU may still be using");
            hr = WaitForIdle();
        }
    }

    m_entryOf.clear();
    m_entries.sort([](const Entry& a, const Entry& b) { return a.entryOrder < b.entryOrder; });
    while (!m_entries.empty())
        m_entries.pop_back();
    m_fence.Reset();
    m_idleFence.Reset();
    m_queue.Reset();
    m_device.Reset();
    return S_OK;
}

HRESULT ReleaseQueue::Signal(ID3D12Fence* fence)
{
    // A value is used up even by a failed call, so no value ever stands for two points in the queue.
    const HRESULT hr = m_queue->Signal(fence, m_nextFenceValue++);
    return FAILED(hr) ? LogFailure("Signal", hr) : S_OK;
}

bool ReleaseQueue::DeviceRemoved() const
{
    return m_fence->GetCompletedValue() == UINT64_MAX || FAILED(m_device->GetDeviceRemovedReason());
}

} // namespace mipgen
