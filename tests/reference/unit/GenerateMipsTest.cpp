// What GenerateMips keeps alive, and for how long. PixelsTest.cpp has what it draws.

#include "StalledQueue.h"
#include "gpu/Transfer.h"
#include "proof/Hooks.h"
#include "proof/PixelCheck.h"

#include <optional>

namespace mipgen
{
namespace
{

class GenerateMipsTest : public StalledQueueTest
{
protected:
    // Tracks from here on, with nothing but the texture alive.
    void CreateTexture(UINT width, UINT height)
    {
        HookDevice(m_device.Get());
        m_scope.emplace(&m_tracker);
        ASSERT_EQ(Upload({m_device.Get(), m_releaseQueue},
                         NoiseImage(DXGI_FORMAT_R8G8B8A8_UNORM, width, height, 1), D3D12_RESOURCE_FLAG_NONE,
                         m_texture),
                  S_OK);
        m_queue->Complete(0);
        m_queue->signals.clear();
        ASSERT_EQ(LiveAfterCollect(), "ID3D12Resource ");
    }

    HRESULT Generate()
    {
        return GenerateMips(m_device.Get(), m_releaseQueue, m_texture.Get(), kRestingState, &m_finished);
    }

    std::string LiveAfterCollect()
    {
        m_releaseQueue.Collect();
        std::string types;
        for (const LiveObject& object : m_tracker.LiveObjects())
            types += object.type + " ";
        return types;
    }

    Tracker m_tracker;
    ComPtr<ID3D12Resource> m_texture;
    ComPtr<ID3D12Fence> m_finished;

private:
    std::optional<TrackingScope> m_scope;
};

constexpr const char* kAllThatTheGpuUses =
    "ID3D12Resource ID3D12RootSignature ID3D12PipelineState ID3D12DescriptorHeap ID3D12DescriptorHeap "
    "ID3D12Resource ID3D12CommandAllocator ID3D12GraphicsCommandList ID3D12Fence ";

TEST_F(GenerateMipsTest, ReturnsBeforeTheGpuStartsAndKeepsEverythingUntilItEnds)
{
    ASSERT_NO_FATAL_FAILURE(CreateTexture(8, 8));
    size_t heldAtSubmission = 0;
    m_queue->onExecute = [&] { heldAtSubmission = m_releaseQueue.HeldCount(); };
    ASSERT_EQ(Generate(), S_OK);
    EXPECT_EQ(heldAtSubmission, 9u);
    EXPECT_EQ(m_log, "GenerateMips started: 8x8, 4 levels, 1 slice, format 28\n"
                     "GenerateMips succeeded: submitted 3 draws\n");

    EXPECT_EQ(m_finished->GetCompletedValue(), 0u);
    m_queue->Complete(0);
    EXPECT_EQ(m_finished->GetCompletedValue(), 1u);
    m_queue->signals[0].fence.Reset();
    m_finished.Reset();
    m_texture.Reset();
    EXPECT_EQ(LiveAfterCollect(), kAllThatTheGpuUses);

    m_queue->Complete(1);
    EXPECT_EQ(LiveAfterCollect(), "");
}

TEST_F(GenerateMipsTest, KeepsEverythingWhenTheSignalFails)
{
    ASSERT_NO_FATAL_FAILURE(CreateTexture(8, 8));
    m_queue->signalsToFail = 1;
    EXPECT_EQ(Generate(), E_OUTOFMEMORY);
    EXPECT_EQ(m_finished.Get(), nullptr);
    m_texture.Reset();
    EXPECT_EQ(LiveAfterCollect(), kAllThatTheGpuUses);

    m_queue->Resume();
    EXPECT_EQ(m_releaseQueue.WaitForIdle(), S_OK);
    EXPECT_EQ(LiveAfterCollect(), "");
}

TEST_F(GenerateMipsTest, AGeneratorKeepsOnlyItsPipelineAndMayGoBeforeTheGpuEnds)
{
    ASSERT_NO_FATAL_FAILURE(CreateTexture(8, 8));
    std::optional<MipGenerator> generator(m_device.Get());
    ASSERT_EQ(generator->Generate(m_releaseQueue, m_texture.Get(), kRestingState, &m_finished), S_OK);
    m_queue->Complete(0);
    m_queue->Complete(1);
    m_queue->signals.clear();
    m_finished.Reset();
    EXPECT_EQ(LiveAfterCollect(), "ID3D12Resource ID3D12RootSignature ID3D12PipelineState ");

    ASSERT_EQ(generator->Generate(m_releaseQueue, m_texture.Get(), kRestingState, &m_finished), S_OK);
    EXPECT_EQ(LiveAfterCollect(), kAllThatTheGpuUses);
    generator.reset();
    EXPECT_EQ(LiveAfterCollect(), kAllThatTheGpuUses);
}

TEST_F(GenerateMipsTest, SubmitsNothingForOneLevel)
{
    ASSERT_NO_FATAL_FAILURE(CreateTexture(1, 1));
    EXPECT_EQ(Generate(), S_FALSE);
    EXPECT_EQ(m_finished.Get(), nullptr);
    EXPECT_EQ(m_releaseQueue.HeldCount(), 0u);
}

TEST_F(GenerateMipsTest, RefusesANullTexture)
{
    EXPECT_EQ(Generate(), E_POINTER);
    EXPECT_TRUE(Contains(m_log, "GenerateMips failed with 0x80004003 (E_POINTER)"));
}

} // namespace
} // namespace mipgen
