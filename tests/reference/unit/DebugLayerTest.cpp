#include "proof/DebugLayer.h"

#include "DebugLayerStandIn.h"

namespace mipgen
{
namespace
{

using Lines = std::vector<std::string>;

StandInMessage Live(D3D12_MESSAGE_ID id, const char* text)
{
    return {D3D12_MESSAGE_CATEGORY_STATE_CREATION, D3D12_MESSAGE_SEVERITY_WARNING, id, text};
}

StandInMessage Validation(D3D12_MESSAGE_SEVERITY severity, const char* text)
{
    return {D3D12_MESSAGE_CATEGORY_STATE_CREATION, severity, D3D12_MESSAGE_ID_UNKNOWN, text};
}

class DebugLayerTest : public LoggingTest
{
protected:
    void SetUp() override
    {
        m_device->report = {Live(D3D12_MESSAGE_ID_LIVE_DEVICE, "Live ID3D12Device, Refcount: 3")};
        ASSERT_EQ(m_layer.Attach(m_device.Get()), S_OK);
    }

    ComPtr<DebugDeviceStandIn> m_device = MakeComObject<DebugDeviceStandIn>();
    InfoQueueStandIn& m_infoQueue = *m_device->infoQueue.Get();
    DebugLayer m_layer;
};

TEST_F(DebugLayerTest, TheDeviceAndTheSummaryAreNotLeaks)
{
    m_device->report.push_back(Live(D3D12_MESSAGE_ID_LIVE_OBJECT_SUMMARY, "Live ID3D12Device: 1"));
    const DebugLayerReport report = m_layer.Report();
    EXPECT_EQ(report.liveObjects, Lines{});
    EXPECT_EQ(report.errors, Lines{});
}

TEST_F(DebugLayerTest, ListsEveryOtherObjectEvenOfAnUnknownType)
{
    m_device->report.push_back(Live(D3D12_MESSAGE_ID_LIVE_RESOURCE, "\tLive ID3D12Resource, Refcount: 1"));
    m_device->report.push_back(Live(D3D12_MESSAGE_ID_D3D12_MESSAGES_END, "\tLive ID3D12Novelty"));
    EXPECT_EQ(m_layer.Report().liveObjects,
              (Lines{"Live ID3D12Resource, Refcount: 1", "Live ID3D12Novelty"}));
}

TEST_F(DebugLayerTest, ListsMoreObjectsThanTheQueueHoldsByDefault)
{
    m_device->report.resize(1 + 5000, Live(D3D12_MESSAGE_ID_LIVE_RESOURCE, "Live ID3D12Resource"));
    const DebugLayerReport report = m_layer.Report();
    EXPECT_EQ(report.liveObjects.size(), 5000u);
    EXPECT_EQ(report.errors, Lines{});
}

TEST_F(DebugLayerTest, KeepsValidationErrorsAndDropsWarnings)
{
    m_infoQueue.Emit(Validation(D3D12_MESSAGE_SEVERITY_ERROR, "wrong state"));
    m_infoQueue.Emit(Validation(D3D12_MESSAGE_SEVERITY_WARNING, "slow clear"));
    m_infoQueue.Emit(Validation(D3D12_MESSAGE_SEVERITY_INFO, "Create ID3D12Fence"));
    m_infoQueue.Emit(Validation(D3D12_MESSAGE_SEVERITY_CORRUPTION, "freed in flight"));
    const DebugLayerReport report = m_layer.Report();
    EXPECT_EQ(report.errors, (Lines{"wrong state", "freed in flight"}));
    EXPECT_EQ(report.liveObjects, Lines{});
}

TEST_F(DebugLayerTest, SilenceIsNotSuccess)
{
    m_device->report.clear();
    EXPECT_EQ(m_layer.Report().errors, Lines{"the report of live objects did not reach the info queue"});
}

TEST_F(DebugLayerTest, DiscardedMessagesAreAnError)
{
    m_infoQueue.SetMessageCountLimit(1);
    m_device->report.insert(m_device->report.begin(), 2, Live(D3D12_MESSAGE_ID_LIVE_HEAP, "Live ID3D12Heap"));
    EXPECT_EQ(m_layer.Report().errors, Lines{"the info queue discarded 2 messages"});
}

TEST_F(DebugLayerTest, AFailedCallInTheReportIsAnError)
{
    for (const char* method : {"PushEmptyStorageFilter", "ReportLiveDeviceObjects", "GetMessage"})
    {
        m_infoQueue.failing = method;
        DebugLayer layer;
        ASSERT_EQ(layer.Attach(m_device.Get()), S_OK);
        EXPECT_TRUE(Contains(layer.Report().errors.at(0), FailureText(method, E_OUTOFMEMORY)));
    }
}

TEST_F(DebugLayerTest, AFailedCallInAttachIsLoggedAndReturned)
{
    for (const char* method : {"SetMessageCountLimit", "PushStorageFilter", "PushEmptyRetrievalFilter"})
    {
        m_infoQueue.failing = method;
        EXPECT_EQ(DebugLayer().Attach(m_device.Get()), E_OUTOFMEMORY);
        EXPECT_TRUE(Contains(m_log, FailureText(method, E_OUTOFMEMORY)));
    }
}

TEST_F(DebugLayerTest, AttachFailsOnADeviceWithoutTheLayer)
{
    ComPtr<ID3D12Device> vkd3d;
    ASSERT_EQ(TestRuntime().CreateDevice(vkd3d), S_OK);
    EXPECT_EQ(DebugLayer().Attach(vkd3d.Get()), E_NOINTERFACE);
}

TEST_F(DebugLayerTest, LeavesNoReferenceOnTheDevice)
{
    m_layer.Report();
    m_layer = {};
    EXPECT_EQ(m_device.Reset(), 0u);
}

} // namespace
} // namespace mipgen
