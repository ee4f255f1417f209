#include "proof/Sweep.h"

#include "mips/Log.h"
#include "mips/MipPass.h"
#include "proof/PixelCheck.h"
#include "proof/TrackedRun.h"

#include <iomanip>
#include <ostream>
#include <string>

namespace mipgen
{
namespace
{

constexpr DXGI_FORMAT kRgba8 = DXGI_FORMAT_R8G8B8A8_UNORM;

// Valid resources, which GenerateMips must refuse.
struct UnsupportedResource
{
    const char* name;
    D3D12_RESOURCE_DIMENSION dimension;
    DXGI_FORMAT format;
    UINT height;
    UINT16 levels;
    UINT samples;
};

constexpr UnsupportedResource kUnsupportedResources[] = {
    {"integer format", D3D12_RESOURCE_DIMENSION_TEXTURE2D, DXGI_FORMAT_R8G8B8A8_UINT, 16, 3, 1},
    {"typeless format", D3D12_RESOURCE_DIMENSION_TEXTURE2D, DXGI_FORMAT_R8G8B8A8_TYPELESS, 16, 3, 1},
    {"compressed format", D3D12_RESOURCE_DIMENSION_TEXTURE2D, DXGI_FORMAT_BC1_UNORM, 16, 3, 1},
    {"multisampled texture", D3D12_RESOURCE_DIMENSION_TEXTURE2D, kRgba8, 16, 1, 4},
    {"1D texture", D3D12_RESOURCE_DIMENSION_TEXTURE1D, kRgba8, 1, 3, 1},
    {"3D texture", D3D12_RESOURCE_DIMENSION_TEXTURE3D, kRgba8, 16, 3, 1},
    {"buffer", D3D12_RESOURCE_DIMENSION_BUFFER, DXGI_FORMAT_UNKNOWN, 1, 1, 1},
};

// Sizes that no texture can have, which Upload must refuse.
struct UnsupportedSize
{
    const char* name;
    UINT width;
    UINT height;
    UINT slices;
};

constexpr UnsupportedSize kUnsupportedSizes[] = {
    {"0x0 image", 0, 0, 1},
    {"16385x1 image", 16385, 1, 1},
    {"1x16385 image", 1, 16385, 1},
    {"2049 slices", 2, 2, 2049},
};

HRESULT GenerateOn(const Gpu& gpu, const UnsupportedResource& kind, Generator generate)
{
    D3D12_RESOURCE_DESC desc = {};
    desc.Dimension = kind.dimension;
    desc.Width = 16;
    desc.Height = kind.height;
    desc.DepthOrArraySize = 1;
    desc.MipLevels = kind.levels;
    desc.Format = kind.format;
    desc.SampleDesc.Count = kind.samples;
    if (kind.dimension == D3D12_RESOURCE_DIMENSION_BUFFER)
        desc.Layout = D3D12_TEXTURE_LAYOUT_ROW_MAJOR;
    if (kind.samples > 1)
        desc.Flags = D3D12_RESOURCE_FLAG_ALLOW_RENDER_TARGET;

    const D3D12_HEAP_PROPERTIES heap = HeapProperties(D3D12_HEAP_TYPE_DEFAULT);
    ComPtr<ID3D12Resource> resource;
    const HRESULT hr = gpu.device->CreateCommittedResource(
        &heap, D3D12_HEAP_FLAG_NONE, &desc, D3D12_RESOURCE_STATE_COMMON, nullptr, IID_PPV_ARGS(&resource));
    if (FAILED(hr))
        return LogFailure("CreateCommittedResource", hr);
    ComPtr<ID3D12Fence> finished;
    return generate(gpu.device, gpu.releaseQueue, resource.Get(), D3D12_RESOURCE_STATE_COMMON, &finished);
}

// The second call uses what the first has built, and the generator is gone before the GPU is done.
HRESULT GenerateTwice(ID3D12Device* device, ReleaseQueue& releaseQueue, ID3D12Resource* texture,
                      D3D12_RESOURCE_STATES state, ID3D12Fence** finished)
{
    *finished = nullptr;
    MipGenerator generator(device);
    ComPtr<ID3D12Fence> first;
    const HRESULT hr = generator.Generate(releaseQueue, texture, state, &first);
    return FAILED(hr) ? hr : generator.Generate(releaseQueue, texture, state, finished);
}

class Sweeper
{
public:
    Sweeper(std::ostream& out, const Runtime& runtime) : m_out(out), m_runtime(runtime) {}

    void FailEachCall(const char* title, D3D12_RESOURCE_FLAGS flags, Generator generate)
    {
        m_out << '\n' << title << '\n';
        const Image source = NoiseImage(kRgba8, 37, 22, 2);
        const size_t calls = BuildOnce(source, flags, generate, 0);
        for (size_t call = 1; call <= calls; ++call)
            BuildOnce(source, flags, generate, call);
    }

    void TryUnsupportedInput(Generator generate)
    {
        m_out << "\nUnsupported input\n";
        for (const UnsupportedResource& kind : kUnsupportedResources)
            ExpectRefusal(kind.name, "GenerateMips",
                          [&](const Gpu& gpu) { return GenerateOn(gpu, kind, generate); });
        for (const UnsupportedSize& size : kUnsupportedSizes)
        {
            const Image source = NoiseImage(kRgba8, size.width, size.height, size.slices);
            Image chain;
            ExpectRefusal(size.name, "Upload", [&](const Gpu& gpu) {
                return BuildChain(gpu, source, D3D12_RESOURCE_FLAG_NONE, chain, generate);
            });
        }
    }

    bool Finish()
    {
        m_out << "\nruns: " << m_runs << ", leaking: " << m_leakingRuns
              << ", otherwise wrong: " << m_wrongRuns << '\n';
        if (m_runtime.HasDebugLayer())
            m_out << "reported by the debug layer: " << m_reportedByDebugLayer << '\n';
        m_out << "live objects: " << m_liveObjects << '\n';
        return m_liveObjects == 0 && m_wrongRuns == 0;
    }

private:
    RunResult Run(Tracker& tracker, const std::function<HRESULT(const Gpu&)>& work)
    {
        m_errors.clear();
        const ScopedLogSink sink([&](LogLevel level, const std::string& message) {
            if (level == LogLevel::Error)
                m_errors += (m_errors.empty() ? "" : "; ") + message;
        });
        return RunTracked(m_runtime, tracker, work);
    }

    bool Logged(const char* call, HRESULT hr) const
    {
        return m_errors.find(FailureText(call, hr)) != std::string::npos;
    }

    // Returns how many calls the run made.
    size_t BuildOnce(const Image& source, D3D12_RESOURCE_FLAGS flags, Generator generate, size_t callToFail)
    {
        Tracker tracker(callToFail);
        Image chain;
        const RunResult run =
            Run(tracker, [&](const Gpu& gpu) { return BuildChain(gpu, source, flags, chain, generate); });

        const char* failed = tracker.FailedCall();
        std::string problem;
        if (callToFail != 0 && !failed)
            problem = "the run made fewer calls than the clean one. " + m_errors;
        else if (failed && !Logged(failed, kInjectedFailure))
            problem = "the failure was not logged";
        else if (SUCCEEDED(run.result))
            problem = CheckChain(source, chain).mismatch;
        else if (!failed || run.result != kInjectedFailure)
            problem = FailureText("the run", run.result) + ": " + m_errors;

        if (callToFail == 0)
            Report("nothing fails", "pixels match", problem, run.census);
        else
            Report((callToFail < 10 ? " " : "") + std::to_string(callToFail) + " " +
                       (failed ? failed : "none"),
                   FAILED(run.result) ? "returned" : "recovered", problem, run.census);
        return tracker.CallCount();
    }

    void ExpectRefusal(const char* name, const char* refuser, const std::function<HRESULT(const Gpu&)>& work)
    {
        Tracker tracker;
        const RunResult run = Run(tracker, work);
        const bool refused = run.result == E_INVALIDARG && Logged(refuser, E_INVALIDARG);
        Report(name, "refused", refused ? "" : std::string(refuser) + " did not refuse it. " + m_errors,
               run.census);
    }

    void Report(const std::string& name, const char* outcome, const std::string& problem,
                const Census& census)
    {
        const bool wrong = !problem.empty() || (census.debugLayer && !census.debugLayer->errors.empty());
        m_out << "  " << std::left << std::setw(32) << name << std::setw(13) << (wrong ? "WRONG" : outcome)
              << std::right << std::setw(2) << census.LiveCount() << " live\n";
        if (!problem.empty())
            m_out << "      " << problem << '\n';
        PrintCensus(m_out, census);
        m_out.flush();

        ++m_runs;
        m_wrongRuns += wrong;
        m_leakingRuns += census.LiveCount() != 0;
        m_liveObjects += census.LiveCount();
        m_reportedByDebugLayer += census.debugLayer ? census.debugLayer->liveObjects.size() : 0;
    }

    std::ostream& m_out;
    const Runtime& m_runtime;
    std::string m_errors; // What the latest run logged.
    size_t m_runs = 0;
    size_t m_wrongRuns = 0;
    size_t m_leakingRuns = 0;
    size_t m_liveObjects = 0;
    size_t m_reportedByDebugLayer = 0;
};

} // namespace

bool Sweep(std::ostream& out, const Runtime& runtime, Generator generate)
{
    Sweeper sweeper(out, runtime);
    sweeper.FailEachCall("Each call fails in turn: a plain texture", D3D12_RESOURCE_FLAG_NONE, generate);
    sweeper.FailEachCall("Each call fails in turn: a render target", D3D12_RESOURCE_FLAG_ALLOW_RENDER_TARGET,
                         generate);
    sweeper.TryUnsupportedInput(generate);
    sweeper.FailEachCall("Each call fails in turn: a MipGenerator, used twice", D3D12_RESOURCE_FLAG_NONE,
                         GenerateTwice);
    return sweeper.Finish();
}

} // namespace mipgen
