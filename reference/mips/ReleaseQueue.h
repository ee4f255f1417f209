#pragma once

#include "mips/Platform.h"

#include <list>
#include <unordered_map>

namespace mipgen
{

// Keeps objects alive until the GPU is done with them, which a command list does not do.
//
// Make one for each command queue and use it from one thread at a time. Hold() all that a list refers to,
// Submit() the list, and drop your own references whenever you like. Call Collect() once a frame.
class ReleaseQueue
{
public:
    ReleaseQueue() = default;
    ReleaseQueue(const ReleaseQueue&) = delete;
    ReleaseQueue& operator=(const ReleaseQueue&) = delete;

    // Calls Shutdown(). If that fails the objects are never freed: a leak is better than a GPU fault.
    ~ReleaseQueue();

    // Call once, before anything else. Adds a reference to both arguments.
    HRESULT Initialize(ID3D12Device* device, ID3D12CommandQueue* queue);

    // Keeps a reference to `object` until the next signal completes; the caller's reference is untouched.
    // Holding an object again raises its fence value and adds no second reference. Null is ignored.
    void Hold(IUnknown* object);

    // Holds and executes `list`, then signals. `finished`, if given, is held too and set to 1 after the list.
    // A failure means that a signal failed and the list is running all the same: what is held stays held
    // until a later signal completes or the device is removed.
    HRESULT Submit(ID3D12CommandList* list, ID3D12Fence* finished = nullptr);

    // Frees the objects whose fence value has been reached, smallest value first. Never blocks.
    void Collect();

    // Signals, and blocks until all submitted work is done. Frees nothing.
    HRESULT WaitForIdle();

    // Signals, waits, and frees the rest in reverse order of entry. If no signal gets through to a device
    // that is still alive, it fails, frees nothing and may be called again.
    HRESULT Shutdown();

    size_t HeldCount() const { return m_entries.size(); }

private:
    struct Entry
    {
        ComPtr<IUnknown> object;
        UINT64 fenceValue;
        UINT64 entryOrder;
    };

    HRESULT Signal(ID3D12Fence* fence);
    bool DeviceRemoved() const;

    ComPtr<ID3D12Device> m_device;
    ComPtr<ID3D12CommandQueue> m_queue;
    ComPtr<ID3D12Fence> m_fence;
    // Takes the signals that are waited for, so that it never has two pending. vkd3d 1.2 can apply pending
    // signals out of order, which leaves a fence below the later value for good.
    ComPtr<ID3D12Fence> m_idleFence;
    // Both fences count on this one scale.
    UINT64 m_nextFenceValue = 1;
    UINT64 m_nextEntryOrder = 0;

    // Sorted by fence value. Values only grow, so a new or raised entry belongs at the back.
    std::list<Entry> m_entries;
    std::unordered_map<IUnknown*, std::list<Entry>::iterator> m_entryOf;
};

} // namespace mipgen
