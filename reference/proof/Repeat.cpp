#include "proof/Repeat.h"

#include "mips/FenceWait.h"
#include "mips/Log.h"
#include "proof/PixelCheck.h"
#include "proof/ResidentMemory.h"
#include "proof/TrackedRun.h"

#include <iomanip>
#include <ostream>

namespace mipgen
{
namespace
{

constexpr UINT64 kCheckpoints = 10;

HRESULT CheckPixels(const Gpu& gpu, ID3D12Resource* texture, const Image& source)
{
    Image chain;
    const HRESULT hr = ReadBack(gpu, texture, chain);
    if (FAILED(hr))
        return hr;
    const std::string mismatch = CheckChain(source, chain).mismatch;
    return mismatch.empty() ? S_OK : LogFailure("CheckChain", E_FAIL, mismatch);
}

void PrintCheckpoint(std::ostream& out, UINT64 chains, const Tracker& tracker)
{
    out << "chain " << std::setw(6) << chains << ": pixels match, " << tracker.LiveObjects().size()
        << " live, ";
    if (const std::optional<size_t> bytes = ResidentBytes())
        out << std::fixed << std::setprecision(1) << static_cast<double>(*bytes) / (1 << 20)
            << " MiB resident\n";
    else
        out << "resident memory unknown\n";
    out.flush();
}

HRESULT BuildChains(std::ostream& out, const Gpu& gpu, const Tracker& tracker, const Image& source,
                    UINT count, Generator generate)
{
    ComPtr<ID3D12Fence> previous;
    for (UINT64 chain = 1; chain <= count; ++chain)
    {
        // Every third, so that the checkpoints of a round count meet both ways of drawing.
        const D3D12_RESOURCE_FLAGS flags =
            chain % 3 == 0 ? D3D12_RESOURCE_FLAG_ALLOW_RENDER_TARGET : D3D12_RESOURCE_FLAG_NONE;
        ComPtr<ID3D12Resource> texture;
        ComPtr<ID3D12Fence> finished;
        HRESULT hr = Upload(gpu, source, flags, texture);
        if (SUCCEEDED(hr))
            hr = generate(gpu.device, gpu.releaseQueue, texture.Get(), kRestingState, &finished);
        // Like a frame loop: with no limit on the work in flight, memory would measure the CPU's lead.
        if (SUCCEEDED(hr) && previous)
            hr = WaitForFence(gpu.device, previous.Get(), 1);
        if (FAILED(hr))
            return hr;
        previous = finished;
        gpu.releaseQueue.Collect();

        if (chain * kCheckpoints / count != (chain - 1) * kCheckpoints / count)
        {
            hr = CheckPixels(gpu, texture.Get(), source);
            if (FAILED(hr))
                return hr;
            PrintCheckpoint(out, chain, tracker);
        }
    }
    return S_OK;
}

} // namespace

bool Repeat(std::ostream& out, const Runtime& runtime, const Image& source, UINT count, Generator generate)
{
    const ScopedLogSink sink([&](LogLevel level, const std::string& message) {
        if (level == LogLevel::Error)
            out << message << '\n';
    });
    Tracker tracker;
    const RunResult run = RunTracked(runtime, tracker, [&](const Gpu& gpu) {
        return BuildChains(out, gpu, tracker, source, count, generate);
    });
    PrintCensus(out, run.census);
    out << "live objects: " << run.census.LiveCount() << '\n';
    return SUCCEEDED(run.result) && run.census.Clean();
}

} // namespace mipgen
