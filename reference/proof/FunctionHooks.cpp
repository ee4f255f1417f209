// The hooks on free functions. The linker prefers these definitions to the runtime's, which they call.

#include "mips/Event.h"
#include "proof/ComObject.h"
#include "proof/Hooks.h"

#ifndef _WIN32
#include <dlfcn.h>
#endif

#include <map>
#include <string>
#include <utility>

namespace mipgen
{
namespace
{

template <typename Function>
Function RuntimeFunction(const char* name)
{
#ifdef _WIN32
    const FARPROC function = GetProcAddress(GetModuleHandleW(L"d3d12.dll"), name);
    return reinterpret_cast<Function>(reinterpret_cast<void (*)()>(function));
#else
    return reinterpret_cast<Function>(dlsym(RTLD_NEXT, name));
#endif
}

// A blob takes no private data and holds no reference on the device, so the program gets this copy of it.
class TrackedBlob final : public ComObject<ID3DBlob>
{
public:
    TrackedBlob(Tracker& tracker, std::string bytes)
        : m_bytes(std::move(bytes)), m_registration(tracker.Register("ID3DBlob", this))
    {
    }

    void* STDMETHODCALLTYPE GetBufferPointer() override { return m_bytes.data(); }
    SIZE_T STDMETHODCALLTYPE GetBufferSize() override { return m_bytes.size(); }

private:
    std::string m_bytes;
    Tracker::Registration m_registration;
};

std::string BytesOf(ID3DBlob* blob)
{
    return blob ? std::string(static_cast<const char*>(blob->GetBufferPointer()), blob->GetBufferSize()) : "";
}

void HandOut(Tracker& tracker, std::string bytes, ID3DBlob** blob)
{
    if (blob)
        *blob = bytes.empty() ? nullptr : MakeComObject<TrackedBlob>(tracker, std::move(bytes)).Detach();
}

#ifndef _WIN32
thread_local std::map<HANDLE, Tracker::Registration> t_events;
#endif

} // namespace
} // namespace mipgen

using namespace mipgen;

extern "C" HRESULT WINAPI D3D12SerializeRootSignature(const D3D12_ROOT_SIGNATURE_DESC* desc,
                                                      D3D_ROOT_SIGNATURE_VERSION version, ID3DBlob** blob,
                                                      ID3DBlob** errorBlob)
{
    constexpr const char* kName = "D3D12SerializeRootSignature";
    static const auto original = RuntimeFunction<PFN_D3D12_SERIALIZE_ROOT_SIGNATURE>(kName);
    Tracker* const tracker = TrackingScope::Current();
    if (!tracker)
        return original(desc, version, blob, errorBlob);

    HRESULT hr = tracker->BeginCall(kName);
    if (FAILED(hr))
    {
        HandOut(*tracker, "", blob);
        HandOut(*tracker, "injected failure", errorBlob);
        return hr;
    }
    ComPtr<ID3DBlob> signature;
    ComPtr<ID3DBlob> errors;
    hr = original(desc, version, &signature, &errors);
    HandOut(*tracker, BytesOf(signature.Get()), blob);
    HandOut(*tracker, BytesOf(errors.Get()), errorBlob);
    return hr;
}

// Windows declares its event functions dllimport, so they cannot be replaced like this.
#ifndef _WIN32

extern "C" HANDLE vkd3d_create_event()
{
    static const auto original = RuntimeFunction<decltype(&vkd3d_create_event)>("vkd3d_create_event");
    Tracker* const tracker = TrackingScope::Current();
    if (tracker && FAILED(tracker->BeginCall("CreateEvent")))
        return nullptr;
    HANDLE event = original();
    if (tracker && event)
        t_events[event] = tracker->Register("HANDLE", nullptr);
    return event;
}

extern "C" void vkd3d_destroy_event(HANDLE event)
{
    static const auto original = RuntimeFunction<decltype(&vkd3d_destroy_event)>("vkd3d_destroy_event");
    t_events.erase(event);
    original(event);
}

#endif
