// Times GenerateMips against a MipGenerator. They take turns, on one device.

#include "gpu/Runtime.h"
#include "gpu/Transfer.h"
#include "mips/FenceWait.h"
#include "mips/Log.h"
#include "proof/PixelCheck.h"

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <stdexcept>
#include <vector>

namespace mipgen
{
namespace
{

using Clock = std::chrono::steady_clock;

constexpr UINT kSides[] = {64, 256, 1024};
constexpr int kRounds = 51;

void Require(HRESULT hr)
{
    if (FAILED(hr))
        throw std::runtime_error(FailureText("a call", hr));
}

double MillisecondsSince(Clock::time_point start)
{
    return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

double Median(std::vector<double> values)
{
    std::sort(values.begin(), values.end());
    return values[values.size() / 2];
}

struct Times
{
    std::vector<double> untilReturn;
    std::vector<double> untilFinished;
};

template <typename Call>
void Measure(const Gpu& gpu, Times& times, Call generate)
{
    Require(gpu.releaseQueue.WaitForIdle());
    gpu.releaseQueue.Collect();
    ComPtr<ID3D12Fence> finished;
    const Clock::time_point start = Clock::now();
    Require(generate(finished.GetAddressOf()));
    times.untilReturn.push_back(MillisecondsSince(start));
    Require(WaitForFence(gpu.device, finished.Get(), 1));
    times.untilFinished.push_back(MillisecondsSince(start));
}

void PrintRow(UINT side, const char* until, double function, double generator)
{
    std::printf("%4ux%-6u %-18s %9.2f ms %9.2f ms %7.1f\n", side, side, until, function, generator,
                function / generator);
}

void Compare(const Gpu& gpu, UINT side)
{
    ComPtr<ID3D12Resource> texture;
    Require(Upload(gpu, NoiseImage(DXGI_FORMAT_R8G8B8A8_UNORM, side, side, 1),
                   D3D12_RESOURCE_FLAG_ALLOW_RENDER_TARGET, texture));
    MipGenerator generator(gpu.device);
    Times anew;
    Times kept;
    for (int round = 0; round < kRounds; ++round)
    {
        Measure(gpu, anew, [&](ID3D12Fence** finished) {
            return GenerateMips(gpu.device, gpu.releaseQueue, texture.Get(), kRestingState, finished);
        });
        Measure(gpu, kept, [&](ID3D12Fence** finished) {
            return generator.Generate(gpu.releaseQueue, texture.Get(), kRestingState, finished);
        });
    }
    PrintRow(side, "the call returns", Median(anew.untilReturn), Median(kept.untilReturn));
    PrintRow(side, "the GPU is done", Median(anew.untilFinished), Median(kept.untilFinished));
}

void Run()
{
    const ScopedLogSink sink([](LogLevel level, const std::string& message) {
        if (level == LogLevel::Error)
            std::fprintf(stderr, "%s\n", message.c_str());
    });
    const Runtime runtime;
    ComPtr<ID3D12Device> device;
    Require(runtime.CreateDevice(device));
    const D3D12_COMMAND_QUEUE_DESC desc = {D3D12_COMMAND_LIST_TYPE_DIRECT, 0, D3D12_COMMAND_QUEUE_FLAG_NONE,
                                           0};
    ComPtr<ID3D12CommandQueue> queue;
    Require(device->CreateCommandQueue(&desc, IID_PPV_ARGS(&queue)));
    ReleaseQueue releaseQueue;
    Require(releaseQueue.Initialize(device.Get(), queue.Get()));

    std::printf("%s, medians of %d calls\n", runtime.AdapterName().c_str(), kRounds);
    std::printf("%-11s %-18s %12s %12s %7s\n", "RGBA8", "until", "GenerateMips", "MipGenerator", "ratio");
    for (const UINT side : kSides)
        Compare({device.Get(), releaseQueue}, side);
}

} // namespace
} // namespace mipgen

int main()
{
    try
    {
        mipgen::Run();
        return 0;
    }
    catch (const std::exception& error)
    {
        std::fprintf(stderr, "mipgen-benchmark: %s\n", error.what());
        return 1;
    }
}
