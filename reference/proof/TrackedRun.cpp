#include "proof/TrackedRun.h"

#include "mips/Log.h"
#include "proof/Hooks.h"

#include <algorithm>
#include <ostream>

namespace mipgen
{
namespace
{

// Clears `gpuIdle` if it has to return with work that may still be running.
HRESULT RunOnNewQueue(ID3D12Device* device, const std::function<HRESULT(const Gpu&)>& work, bool& gpuIdle)
{
    const D3D12_COMMAND_QUEUE_DESC desc = {D3D12_COMMAND_LIST_TYPE_DIRECT, 0, D3D12_COMMAND_QUEUE_FLAG_NONE,
                                           0};
    ComPtr<ID3D12CommandQueue> queue;
    HRESULT hr = device->CreateCommandQueue(&desc, IID_PPV_ARGS(&queue));
    if (FAILED(hr))
        return LogFailure("CreateCommandQueue", hr);

    ReleaseQueue releaseQueue;
    hr = releaseQueue.Initialize(device, queue.Get());
    if (SUCCEEDED(hr))
        hr = work({device, releaseQueue});
    const HRESULT shutdown = releaseQueue.Shutdown();
    gpuIdle = SUCCEEDED(shutdown);
    return FAILED(hr) || gpuIdle ? hr : shutdown;
}

} // namespace

size_t Census::LiveCount() const
{
    return std::max(
        {tracked.size(), size_t{deviceReferences}, debugLayer ? debugLayer->liveObjects.size() : 0});
}

bool Census::Clean() const
{
    return LiveCount() == 0 && (!debugLayer || debugLayer->errors.empty());
}

RunResult RunTracked(const Runtime& runtime, Tracker& tracker, const std::function<HRESULT(const Gpu&)>& work)
{
    ComPtr<ID3D12Device> device;
    HRESULT hr = tracker.BeginCall("D3D12CreateDevice");
    if (SUCCEEDED(hr))
        hr = runtime.CreateDevice(device);
    if (FAILED(hr))
        return {LogFailure("D3D12CreateDevice", hr), {}};
    HookDevice(device.Get());

    std::optional<DebugLayer> debugLayer;
    if (runtime.HasDebugLayer())
    {
        hr = debugLayer.emplace().Attach(device.Get());
        if (FAILED(hr))
            return {hr, {}};
    }

    RunResult run;
    bool gpuIdle = true;
    {
        const TrackingScope scope(&tracker);
        run.result = RunOnNewQueue(device.Get(), work, gpuIdle);
    }

    if (debugLayer)
        run.census.debugLayer = debugLayer->Report();
    debugLayer.reset();
    run.census.deviceReferences = static_cast<ULONG>(device.Reset());
    run.census.tracked = tracker.LiveObjects();
    if (gpuIdle)
        tracker.DestroyLeakedObjects();
    return run;
}

void PrintSetup(std::ostream& out, const Runtime& runtime)
{
    out << "runtime: " << runtime.Name() << "\nadapter: " << runtime.AdapterName()
        << "\ncounters: tracker, device reference count"
        << (runtime.HasDebugLayer() ? ", debug layer\n" : " (no debug layer here)\n");
}

void PrintCensus(std::ostream& out, const Census& census)
{
    for (const LiveObject& object : census.tracked)
        out << "      " << object.type << " from " << object.creator << " (call " << object.call << ")\n";
    if (census.LiveCount() != 0)
        out << "      references left on the device: " << census.deviceReferences << '\n';
    if (!census.debugLayer)
        return;
    for (const std::string& line : census.debugLayer->liveObjects)
        out << "      debug layer: " << line << '\n';
    for (const std::string& line : census.debugLayer->errors)
        out << "      debug layer error: " << line << '\n';
}

} // namespace mipgen
