#include "StalledQueue.h"

#include <cstdint>
#include <future>

namespace mipgen
{
namespace
{

// Appends its name to a string when it is destroyed.
class Probe final : public ComObject<IUnknown>
{
public:
    Probe(std::string& freed, char name) : m_freed(freed), m_name(name) {}
    ~Probe() override { m_freed += m_name; }

private:
    std::string& m_freed;
    char m_name;
};

class ReleaseQueueTest : public StalledQueueTest
{
protected:
    // Returns a borrowed pointer: the release queue has the only reference.
    IUnknown* HoldNew(char name)
    {
        const ComPtr<Probe> probe = MakeComObject<Probe>(m_freed, name);
        m_releaseQueue.Hold(probe.Get());
        return probe.Get();
    }

    HRESULT Submit()
    {
        constexpr D3D12_COMMAND_LIST_TYPE kDirect = D3D12_COMMAND_LIST_TYPE_DIRECT;
        ComPtr<ID3D12CommandAllocator> allocator;
        ComPtr<ID3D12GraphicsCommandList> list;
        HRESULT hr = m_device->CreateCommandAllocator(kDirect, IID_PPV_ARGS(&allocator));
        if (SUCCEEDED(hr))
            hr = m_device->CreateCommandList(0, kDirect, allocator.Get(), nullptr, IID_PPV_ARGS(&list));
        if (SUCCEEDED(hr))
            hr = list->Close();
        m_releaseQueue.Hold(allocator.Get());
        return FAILED(hr) ? hr : m_releaseQueue.Submit(list.Get());
    }

    const std::string& FreedAfterCollect()
    {
        m_releaseQueue.Collect();
        return m_freed;
    }

    // A removed device sets its fences to this value.
    void RemoveDevice() { ASSERT_EQ(m_queue->signals.at(0).fence->Signal(UINT64_MAX), S_OK); }

    std::string m_freed;
};

TEST_F(ReleaseQueueTest, FreesEachObjectWhenTheFenceReachesItsValueAndNoSooner)
{
    for (const char name : {'a', 'b', 'c'})
    {
        HoldNew(name);
        ASSERT_EQ(Submit(), S_OK);
    }
    EXPECT_EQ(FreedAfterCollect(), "");
    m_queue->Complete(0);
    EXPECT_EQ(FreedAfterCollect(), "a");
    m_queue->Complete(2);
    EXPECT_EQ(FreedAfterCollect(), "abc");
    EXPECT_EQ(m_releaseQueue.HeldCount(), 0u);
}

TEST_F(ReleaseQueueTest, AFurtherUseRaisesTheValue)
{
    IUnknown* reused = HoldNew('a');
    HoldNew('b');
    ASSERT_EQ(Submit(), S_OK);
    m_releaseQueue.Hold(reused);
    HoldNew('c');
    ASSERT_EQ(Submit(), S_OK);

    m_queue->Complete(0);
    EXPECT_EQ(FreedAfterCollect(), "b");
    m_queue->Complete(1);
    EXPECT_EQ(FreedAfterCollect(), "bac");
}

TEST_F(ReleaseQueueTest, KeepsWhatIsHeldForWorkNotYetSubmitted)
{
    ASSERT_EQ(Submit(), S_OK);
    m_queue->Complete(0);
    HoldNew('a');
    EXPECT_EQ(FreedAfterCollect(), "");
}

TEST_F(ReleaseQueueTest, LeavesTheCallersReferenceAlone)
{
    ComPtr<IUnknown> mine = HoldNew('a');
    m_releaseQueue.Hold(mine.Get());
    ASSERT_EQ(Submit(), S_OK);
    m_queue->Complete(0);
    EXPECT_EQ(FreedAfterCollect(), "");
    mine.Reset();
    EXPECT_EQ(m_freed, "a");
}

TEST_F(ReleaseQueueTest, AfterAFailedSignalKeepsObjectsUntilALaterOneCompletes)
{
    ASSERT_EQ(Submit(), S_OK);
    HoldNew('a');
    m_queue->signalsToFail = 1;
    EXPECT_EQ(Submit(), E_OUTOFMEMORY);
    EXPECT_TRUE(Contains(m_log, "Signal failed with 0x8007000E (E_OUTOFMEMORY)"));
    EXPECT_EQ(m_queue->listsExecuted, 2u);
    ASSERT_EQ(Submit(), S_OK);

    m_queue->Complete(0);
    EXPECT_EQ(FreedAfterCollect(), "");
    m_queue->Complete(1);
    EXPECT_EQ(FreedAfterCollect(), "a");
}

TEST_F(ReleaseQueueTest, AfterAFailedSignalFreesObjectsOnceTheDeviceIsRemoved)
{
    ASSERT_EQ(Submit(), S_OK);
    HoldNew('a');
    m_queue->signalsToFail = 1;
    EXPECT_EQ(Submit(), E_OUTOFMEMORY);
    EXPECT_EQ(FreedAfterCollect(), "");
    RemoveDevice();
    EXPECT_EQ(FreedAfterCollect(), "a");
}

TEST_F(ReleaseQueueTest, ShutdownWaitsThenFreesInReverseOrderOfEntry)
{
    IUnknown* reused = HoldNew('a');
    HoldNew('b');
    ASSERT_EQ(Submit(), S_OK);
    HoldNew('c');
    m_releaseQueue.Hold(reused);
    ASSERT_EQ(Submit(), S_OK);

    std::promise<void> signaled;
    m_queue->onSignal = [&] { signaled.set_value(); };
    std::future<HRESULT> shutdown = std::async(std::launch::async, [&] { return m_releaseQueue.Shutdown(); });
    signaled.get_future().wait();

    // The earlier signals are not enough. The pause only gives a wrong shutdown the time to show itself.
    m_queue->Complete(1);
    EXPECT_EQ(shutdown.wait_for(std::chrono::milliseconds(50)), std::future_status::timeout);
    EXPECT_EQ(m_freed, "");
    m_queue->Complete(2);
    EXPECT_EQ(shutdown.get(), S_OK);
    EXPECT_EQ(m_freed, "cba");
}

TEST_F(ReleaseQueueTest, WaitForIdleEndsWhenSignalsAreAppliedOutOfOrder)
{
    ASSERT_EQ(Submit(), S_OK);
    HoldNew('a');
    m_queue->onSignal = [&] {
        m_queue->Complete(1);
        m_queue->Complete(0);
    };
    std::future<HRESULT> idle = std::async(std::launch::async, [&] { return m_releaseQueue.WaitForIdle(); });
    if (idle.wait_for(std::chrono::seconds(30)) == std::future_status::timeout)
    {
        ADD_FAILURE() << "still waiting for a signal that has completed";
        m_queue->Complete(1);
    }
    EXPECT_EQ(idle.get(), S_OK);
    EXPECT_EQ(FreedAfterCollect(), "a");
}

TEST_F(ReleaseQueueTest, ShutdownFreesNothingWhileNoSignalGetsThrough)
{
    HoldNew('a');
    m_queue->signalsToFail = 100;
    EXPECT_EQ(Submit(), E_OUTOFMEMORY);
    EXPECT_EQ(m_releaseQueue.Shutdown(), E_OUTOFMEMORY);
    EXPECT_EQ(m_freed, "");

    m_queue->Resume();
    EXPECT_EQ(m_releaseQueue.Shutdown(), S_OK);
    EXPECT_EQ(m_freed, "a");
}

TEST_F(ReleaseQueueTest, ShutdownNeedsNoSignalOnARemovedDevice)
{
    HoldNew('a');
    ASSERT_EQ(Submit(), S_OK);
    RemoveDevice();
    m_queue->signalsToFail = 100;
    EXPECT_EQ(m_releaseQueue.Shutdown(), S_OK);
    EXPECT_EQ(m_freed, "a");
}

TEST_F(ReleaseQueueTest, TheDestructorFreesOnlyAfterASignal)
{
    const auto destroyQueueHolding = [&](char name) {
        ReleaseQueue queue;
        ASSERT_EQ(queue.Initialize(m_device.Get(), m_queue.Get()), S_OK);
        queue.Hold(MakeComObject<Probe>(m_freed, name).Get());
    };
    m_queue->signalsToFail = 100;
    destroyQueueHolding('a');
    m_queue->Resume();
    destroyQueueHolding('b');
    EXPECT_EQ(m_freed, "b");
}

TEST_F(ReleaseQueueTest, RefusesMisuse)
{
    EXPECT_EQ(m_releaseQueue.Initialize(m_device.Get(), m_queue.Get()), E_INVALIDARG);
    EXPECT_EQ(m_releaseQueue.Submit(nullptr), E_INVALIDARG);
    EXPECT_EQ(ReleaseQueue().WaitForIdle(), E_INVALIDARG);
    EXPECT_EQ(m_queue->listsExecuted, 0u);
}

} // namespace
} // namespace mipgen
