#include "Support.h"
#include "proof/PixelCheck.h"
#include "proof/TrackedRun.h"

#include <algorithm>
#include <cstring>
#include <iostream>
#include <tuple>

namespace mipgen
{
namespace
{

class PixelsTest : public LoggingTest,
                   public testing::WithParamInterface<std::tuple<DXGI_FORMAT, D3D12_RESOURCE_FLAGS>>
{
};

TEST_P(PixelsTest, EachLevelIsTheAreaAverageOfTheOneAbove)
{
    constexpr UINT kShapes[][3] = {{1, 1, 1},   {2, 1, 1},   {1, 7, 2},    {3, 3, 1},     {64, 64, 1},
                                   {37, 22, 6}, {63, 63, 1}, {255, 31, 1}, {16384, 1, 1}, {3, 16383, 1}};
    double worstError = 0;
    Tracker tracker;
    const RunResult run = RunTracked(TestRuntime(), tracker, [&](const Gpu& gpu) {
        for (const auto& [width, height, slices] : kShapes)
        {
            const Image source = NoiseImage(std::get<0>(GetParam()), width, height, slices);
            Image chain;
            const HRESULT hr = BuildChain(gpu, source, std::get<1>(GetParam()), chain);
            if (FAILED(hr))
                return hr;
            const PixelCheck check = CheckChain(source, chain);
            EXPECT_EQ(check.mismatch, "") << width << "x" << height;
            worstError = std::max(worstError, check.worstError);
        }
        return S_OK;
    });
    EXPECT_EQ(run.result, S_OK) << m_log;
    EXPECT_TRUE(run.census.Clean());
    std::cout << "format " << std::get<0>(GetParam()) << ", worst error " << worstError << '\n';
}

INSTANTIATE_TEST_SUITE_P(
    Formats, PixelsTest,
    testing::Combine(testing::Values(DXGI_FORMAT_R8G8B8A8_UNORM, DXGI_FORMAT_R8G8B8A8_UNORM_SRGB,
                                     DXGI_FORMAT_B8G8R8A8_UNORM, DXGI_FORMAT_B8G8R8A8_UNORM_SRGB,
                                     DXGI_FORMAT_R16G16B16A16_FLOAT, DXGI_FORMAT_R32G32B32A32_FLOAT),
                     testing::Values(D3D12_RESOURCE_FLAG_NONE, D3D12_RESOURCE_FLAG_ALLOW_RENDER_TARGET)));

// A row of texels with the same value in every channel.
template <typename Channel>
Surface Row(std::initializer_list<Channel> values)
{
    std::vector<Channel> channels;
    for (const Channel value : values)
        channels.insert(channels.end(), 4, value);
    Surface row = {static_cast<UINT>(values.size()), 1,
                   std::vector<uint8_t>(channels.size() * sizeof(Channel))};
    std::memcpy(row.bytes.data(), channels.data(), row.bytes.size());
    return row;
}

bool Passes(DXGI_FORMAT format, const std::vector<Surface>& levels)
{
    return CheckChain({format, {{levels.front()}}}, {format, {levels}}).mismatch.empty();
}

TEST(PixelCheckTest, WeighsByArea)
{
    // Five texels shrink to two with the weights 2/5, 2/5, 1/5 and 1/5, 2/5, 2/5.
    const Surface top = Row<uint8_t>({10, 20, 100, 200, 250});
    EXPECT_TRUE(Passes(DXGI_FORMAT_R8G8B8A8_UNORM, {top, Row<uint8_t>({32, 200}), Row<uint8_t>({116})}));
    EXPECT_FALSE(Passes(DXGI_FORMAT_R8G8B8A8_UNORM, {top, Row<uint8_t>({15, 150}), Row<uint8_t>({82})}));
    EXPECT_FALSE(Passes(DXGI_FORMAT_R8G8B8A8_UNORM, {top, Row<uint8_t>({32, 200})}));
}

TEST(PixelCheckTest, FailsJustPastEachTolerance)
{
    const auto passes = [](DXGI_FORMAT format, auto value, int error) {
        using Channel = decltype(value);
        return Passes(format, {Row({value, value}), Row({static_cast<Channel>(value + error)})});
    };
    EXPECT_TRUE(Passes(DXGI_FORMAT_R8G8B8A8_UNORM, {Row<uint8_t>({100, 101}), Row<uint8_t>({101})}));
    EXPECT_FALSE(Passes(DXGI_FORMAT_R8G8B8A8_UNORM, {Row<uint8_t>({100, 101}), Row<uint8_t>({102})}));
    // These are the bits of 1.5.
    EXPECT_TRUE(passes(DXGI_FORMAT_R16G16B16A16_FLOAT, uint16_t{0x3E00}, 2));
    EXPECT_FALSE(passes(DXGI_FORMAT_R16G16B16A16_FLOAT, uint16_t{0x3E00}, 3));
    EXPECT_TRUE(passes(DXGI_FORMAT_R32G32B32A32_FLOAT, 0x3FC00000, -8));
    EXPECT_FALSE(passes(DXGI_FORMAT_R32G32B32A32_FLOAT, 0x3FC00000, -9));
}

TEST(PixelCheckTest, AveragesSrgbColorInLinearLightAndAlphaAsItIs)
{
    const Surface top = Row<uint8_t>({0, 255});
    EXPECT_TRUE(Passes(DXGI_FORMAT_R8G8B8A8_UNORM_SRGB, {top, {1, 1, {188, 188, 188, 128}}}));
    EXPECT_FALSE(Passes(DXGI_FORMAT_R8G8B8A8_UNORM_SRGB, {top, Row<uint8_t>({128})}));
    EXPECT_FALSE(Passes(DXGI_FORMAT_R8G8B8A8_UNORM_SRGB, {top, Row<uint8_t>({188})}));
}

} // namespace
} // namespace mipgen
