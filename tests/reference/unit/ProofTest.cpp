// The proof is worth something only if it can fail. These tests give it faults to find.

#include "Support.h"
#include "proof/Hooks.h"
#include "proof/PixelCheck.h"
#include "proof/Repeat.h"
#include "proof/Sweep.h"
#include "proof/TrackedRun.h"

#include <sstream>

namespace mipgen
{
namespace
{

using ProofTest = LoggingTest;

HRESULT DrawsNothing(ID3D12Device*, ReleaseQueue&, ID3D12Resource*, D3D12_RESOURCE_STATES,
                     ID3D12Fence** finished)
{
    *finished = nullptr;
    return S_OK;
}

HRESULT LogsNothing(ID3D12Device* device, ReleaseQueue& releaseQueue, ID3D12Resource* texture,
                    D3D12_RESOURCE_STATES state, ID3D12Fence** finished)
{
    const ScopedLogSink silence([](LogLevel, const std::string&) {});
    return GenerateMips(device, releaseQueue, texture, state, finished);
}

HRESULT LeaksTheTexture(ID3D12Device* device, ReleaseQueue& releaseQueue, ID3D12Resource* texture,
                        D3D12_RESOURCE_STATES state, ID3D12Fence** finished)
{
    texture->AddRef();
    return GenerateMips(device, releaseQueue, texture, state, finished);
}

std::string FailedRepeat(Generator generate)
{
    std::ostringstream out;
    EXPECT_FALSE(Repeat(out, TestRuntime(), NoiseImage(DXGI_FORMAT_R8G8B8A8_UNORM, 8, 8, 1), 3, generate));
    return out.str();
}

std::string FailedSweep(Generator generate)
{
    std::ostringstream out;
    EXPECT_FALSE(Sweep(out, TestRuntime(), generate));
    return out.str();
}

TEST_F(ProofTest, RepeatNamesLeakedObjectsAndTheDeviceConfirmsThem)
{
    const std::string out = FailedRepeat(LeaksTheTexture);
    EXPECT_TRUE(Contains(out, "ID3D12Resource from CreateCommittedResource (call 5)"));
    EXPECT_TRUE(Contains(out, "references left on the device: 3\nlive objects: 3\n"));
}

TEST_F(ProofTest, RepeatFindsWrongPixels)
{
    EXPECT_TRUE(Contains(FailedRepeat(DrawsNothing), "slice 0, level 1: texel"));
}

TEST_F(ProofTest, SweepFindsWrongPixelsAndAcceptedBadInput)
{
    const std::string out = FailedSweep(DrawsNothing);
    EXPECT_TRUE(Contains(out, "slice 0, level 1: texel"));
    EXPECT_TRUE(Contains(out, "GenerateMips did not refuse it"));
}

TEST_F(ProofTest, SweepFindsAFailureThatWasNotLogged)
{
    EXPECT_TRUE(Contains(FailedSweep(LogsNothing), "the failure was not logged"));
}

TEST_F(ProofTest, TheDeviceCountsAnObjectThatTheTrackerMissed)
{
    ComPtr<ID3D12Fence> hidden;
    Tracker tracker;
    const RunResult run = RunTracked(TestRuntime(), tracker, [&](const Gpu& gpu) {
        const TrackingScope untracked(nullptr);
        return gpu.device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&hidden));
    });
    ASSERT_EQ(run.result, S_OK);
    EXPECT_TRUE(run.census.tracked.empty());
    EXPECT_EQ(run.census.LiveCount(), 1u);
}

TEST_F(ProofTest, TheDebugLayerAloneCanFailARun)
{
    EXPECT_TRUE((Census{{}, 0, DebugLayerReport{}}.Clean()));
    EXPECT_FALSE((Census{{}, 0, DebugLayerReport{{"Live ID3D12Fence"}, {}}}.Clean()));
    EXPECT_FALSE((Census{{}, 0, DebugLayerReport{{}, {"wrong state"}}}.Clean()));
}

} // namespace
} // namespace mipgen
