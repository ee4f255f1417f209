// What a MipGenerator builds, and when.

#include "Support.h"
#include "proof/PixelCheck.h"
#include "proof/TrackedRun.h"

#include <utility>
#include <vector>

namespace mipgen
{
namespace
{

using MipGeneratorTest = LoggingTest;

// Requires the right pixels of a chain that was built.
HRESULT Build(const Gpu& gpu, MipGenerator& generator, DXGI_FORMAT format)
{
    const Image source = NoiseImage(format, 9, 6, 2);
    ComPtr<ID3D12Resource> texture;
    ComPtr<ID3D12Fence> finished;
    Image chain;
    HRESULT hr = Upload(gpu, source, D3D12_RESOURCE_FLAG_NONE, texture);
    if (SUCCEEDED(hr))
        hr = generator.Generate(gpu.releaseQueue, texture.Get(), kRestingState, &finished);
    if (SUCCEEDED(hr))
        hr = ReadBack(gpu, texture.Get(), chain);
    if (FAILED(hr))
        return hr;
    EXPECT_EQ(CheckChain(source, chain).mismatch, "");
    return S_OK;
}

// The calls that created the live objects of a type.
std::vector<size_t> CallsOf(const Tracker& tracker, const std::string& type)
{
    std::vector<size_t> calls;
    for (const LiveObject& object : tracker.LiveObjects())
        if (object.type == type)
            calls.push_back(object.call);
    return calls;
}

TEST_F(MipGeneratorTest, BuildsOnePipelineForEachFormat)
{
    Tracker tracker;
    const RunResult run = RunTracked(TestRuntime(), tracker, [&](const Gpu& gpu) {
        MipGenerator generator(gpu.device);
        const auto buildBoth = [&] {
            EXPECT_EQ(Build(gpu, generator, DXGI_FORMAT_R8G8B8A8_UNORM_SRGB), S_OK);
            EXPECT_EQ(Build(gpu, generator, DXGI_FORMAT_R32G32B32A32_FLOAT), S_OK);
            return std::pair(CallsOf(tracker, "ID3D12RootSignature"),
                             CallsOf(tracker, "ID3D12PipelineState"));
        };
        const auto built = buildBoth();
        EXPECT_EQ(built.first.size(), 1u);
        EXPECT_EQ(built.second.size(), 2u);
        EXPECT_EQ(buildBoth(), built);
        return S_OK;
    });
    EXPECT_EQ(run.result, S_OK);
    EXPECT_TRUE(run.census.Clean());
}

TEST_F(MipGeneratorTest, TriesAgainAfterAFailure)
{
    // The three calls that build what it keeps.
    const std::pair<size_t, const char*> failures[] = {{12, "D3D12SerializeRootSignature"},
                                                       {13, "CreateRootSignature"},
                                                       {14, "CreateGraphicsPipelineState"}};
    for (const auto& [call, name] : failures)
    {
        Tracker tracker(call);
        const RunResult run = RunTracked(TestRuntime(), tracker, [&](const Gpu& gpu) {
            MipGenerator generator(gpu.device);
            EXPECT_EQ(Build(gpu, generator, DXGI_FORMAT_R8G8B8A8_UNORM), kInjectedFailure);
            return Build(gpu, generator, DXGI_FORMAT_R8G8B8A8_UNORM);
        });
        EXPECT_STREQ(tracker.FailedCall(), name);
        EXPECT_EQ(run.result, S_OK);
        EXPECT_TRUE(run.census.Clean());
    }
}

} // namespace
} // namespace mipgen
