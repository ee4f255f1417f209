#pragma once

#include "Support.h"
#include "mips/ReleaseQueue.h"
#include "proof/ComObject.h"

#include <functional>
#include <vector>

namespace mipgen
{

// A command queue whose GPU never gets to its work: it only notes what it was asked for. The test plays the
// GPU, by signaling the real fences from the CPU.
class StalledQueue final : public ComObject<ID3D12CommandQueue>
{
public:
    struct PendingSignal
    {
        ComPtr<ID3D12Fence> fence;
        UINT64 value;
    };

    std::vector<PendingSignal> signals;
    size_t listsExecuted = 0;
    // This many of the next signals fail.
    int signalsToFail = 0;
    std::function<void()> onExecute = [] {};
    std::function<void()> onSignal = [] {};

    void Complete(size_t signal) { ASSERT_EQ(signals.at(signal).fence->Signal(signals[signal].value), S_OK); }

    // From now on a signal completes at once, so that a shutdown can finish.
    void Resume()
    {
        signalsToFail = 0;
        onSignal = [this] { Complete(signals.size() - 1); };
    }

    void STDMETHODCALLTYPE ExecuteCommandLists(UINT count, ID3D12CommandList* const*) override
    {
        listsExecuted += count;
        onExecute();
    }

    HRESULT STDMETHODCALLTYPE Signal(ID3D12Fence* fence, UINT64 value) override
    {
        if (signalsToFail > 0)
        {
            --signalsToFail;
            return E_OUTOFMEMORY;
        }
        signals.push_back({fence, value});
        onSignal();
        return S_OK;
    }

    NEVER_CALLED(HRESULT, GetPrivateData, REFGUID, UINT*, void*)
    NEVER_CALLED(HRESULT, SetPrivateData, REFGUID, UINT, const void*)
    NEVER_CALLED(HRESULT, SetPrivateDataInterface, REFGUID, const IUnknown*)
    NEVER_CALLED(HRESULT, SetName, LPCWSTR)
    NEVER_CALLED(HRESULT, GetDevice, REFIID, void**)
    NEVER_CALLED(void, UpdateTileMappings, ID3D12Resource*, UINT, const D3D12_TILED_RESOURCE_COORDINATE*,
                 const D3D12_TILE_REGION_SIZE*, ID3D12Heap*, UINT, const D3D12_TILE_RANGE_FLAGS*, const UINT*,
                 const UINT*, D3D12_TILE_MAPPING_FLAGS)
    NEVER_CALLED(void, CopyTileMappings, ID3D12Resource*, const D3D12_TILED_RESOURCE_COORDINATE*,
                 ID3D12Resource*, const D3D12_TILED_RESOURCE_COORDINATE*, const D3D12_TILE_REGION_SIZE*,
                 D3D12_TILE_MAPPING_FLAGS)
    NEVER_CALLED(void, SetMarker, UINT, const void*, UINT)
    NEVER_CALLED(void, BeginEvent, UINT, const void*, UINT)
    NEVER_CALLED(void, EndEvent)
    NEVER_CALLED(HRESULT, Wait, ID3D12Fence*, UINT64)
    NEVER_CALLED(HRESULT, GetTimestampFrequency, UINT64*)
    NEVER_CALLED(HRESULT, GetClockCalibration, UINT64*, UINT64*)
    NEVER_CALLED(D3D12_COMMAND_QUEUE_DESC*, GetDesc, D3D12_COMMAND_QUEUE_DESC*)
};

// A real device, and a release queue on a StalledQueue.
class StalledQueueTest : public LoggingTest
{
protected:
    void SetUp() override
    {
        ASSERT_EQ(TestRuntime().CreateDevice(m_device), S_OK);
        ASSERT_EQ(m_releaseQueue.Initialize(m_device.Get(), m_queue.Get()), S_OK);
    }

    void TearDown() override
    {
        m_queue->Resume();
        EXPECT_EQ(m_releaseQueue.Shutdown(), S_OK);
    }

    ComPtr<ID3D12Device> m_device;
    ComPtr<StalledQueue> m_queue = MakeComObject<StalledQueue>();
    ReleaseQueue m_releaseQueue;
};

} // namespace mipgen
