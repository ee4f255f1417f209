// The hooks on COM methods.

#include "proof/ComObject.h"
#include "proof/Hooks.h"
#include "proof/VtablePatch.h"
#include "proof/VtableSlots.h"

#include <tuple>
#include <type_traits>
#include <utility>

namespace mipgen
{
namespace
{

thread_local Tracker* t_tracker = nullptr;

constexpr GUID kSentinelKey = {0x6f1c52d4, 0x93b7, 0x4e0a, {0xa1, 0x5d, 0x27, 0xc8, 0x4b, 0xe9, 0x30, 0x76}};

// Attached as private data, which an object releases exactly when it is destroyed.
class Sentinel final : public ComObject<IUnknown>
{
public:
    explicit Sentinel(Tracker::Registration registration) : m_registration(std::move(registration)) {}

private:
    Tracker::Registration m_registration;
};

const char* InterfaceName(REFIID iid)
{
    static const std::pair<IID, const char*> names[] = {
        {__uuidof(ID3D12CommandAllocator), "ID3D12CommandAllocator"},
        {__uuidof(ID3D12CommandQueue), "ID3D12CommandQueue"},
        {__uuidof(ID3D12CommandSignature), "ID3D12CommandSignature"},
        {__uuidof(ID3D12DescriptorHeap), "ID3D12DescriptorHeap"},
        {__uuidof(ID3D12Fence), "ID3D12Fence"},
        {__uuidof(ID3D12GraphicsCommandList), "ID3D12GraphicsCommandList"},
        {__uuidof(ID3D12Heap), "ID3D12Heap"},
        {__uuidof(ID3D12PipelineState), "ID3D12PipelineState"},
        {__uuidof(ID3D12QueryHeap), "ID3D12QueryHeap"},
        {__uuidof(ID3D12Resource), "ID3D12Resource"},
        {__uuidof(ID3D12RootSignature), "ID3D12RootSignature"},
    };
    for (const auto& [known, name] : names)
        if (known == iid)
            return name;
    return "ID3D12DeviceChild";
}

void HookChild(REFIID iid, void* object);

HRESULT Track(Tracker& tracker, REFIID iid, ID3D12Object* object)
{
    HookChild(iid, object);
    const ComPtr<Sentinel> sentinel = MakeComObject<Sentinel>(tracker.Register(InterfaceName(iid), object));
    return object->SetPrivateDataInterface(kSentinelKey, sentinel.Get());
}

template <const VtableSlot& Slot, typename Interface, typename... Args>
HRESULT STDMETHODCALLTYPE Hook(Interface* self, Args... args)
{
    using Method = HRESULT(STDMETHODCALLTYPE*)(Interface*, Args...);
    const auto original = reinterpret_cast<Method>(OriginalMethod(self, Slot.index));
    Tracker* const tracker = TrackingScope::Current();
    if (!tracker)
        return original(self, args...);

    // The calls that the runtime makes to itself meanwhile are not the program's.
    const TrackingScope untracked(nullptr);
    HRESULT hr = tracker->BeginCall(Slot.method);
    if constexpr (std::is_same_v<Interface, ID3D12Device>)
    {
        // Every Create* method ends in (REFIID, void**).
        const std::tuple<Args...> arguments(args...);
        const IID& iid = std::get<sizeof...(Args) - 2>(arguments);
        void** const created = std::get<sizeof...(Args) - 1>(arguments);
        if (created)
            *created = nullptr;
        if (SUCCEEDED(hr))
            hr = original(self, args...);
        if (FAILED(hr) || !created)
            return hr;

        // An object that cannot be tracked must not go uncounted, so its creation fails.
        hr = Track(*tracker, iid, static_cast<ID3D12Object*>(*created));
        if (FAILED(hr))
            static_cast<IUnknown*>(std::exchange(*created, nullptr))->Release();
        return hr;
    }
    else
    {
        return FAILED(hr) ? hr : original(self, args...);
    }
}

// The member pointer only supplies the signature.
template <const VtableSlot& Slot, typename Interface, typename... Args>
void Install(void* object, HRESULT (STDMETHODCALLTYPE Interface::*)(Args...))
{
    using Method = HRESULT(STDMETHODCALLTYPE*)(Interface*, Args...);
    const Method hook = &Hook<Slot, Interface, Args...>;
    PatchVtable(object, Slot.index, reinterpret_cast<void*>(hook));
}

#define INSTALL_IF_IT_MATCHES(Interface, Method)                                                             \
    if (iid == __uuidof(Interface))                                                                          \
        Install<kSlot##Method>(object, &Interface::Method);

void HookChild(REFIID iid, void* object)
{
    MIPGEN_CHILD_METHODS(INSTALL_IF_IT_MATCHES)
}

} // namespace

#define INSTALL_ON_DEVICE(Interface, Method) Install<kSlot##Method>(device, &Interface::Method);

void HookDevice(ID3D12Device* device)
{
    MIPGEN_DEVICE_METHODS(INSTALL_ON_DEVICE);
}

TrackingScope::TrackingScope(Tracker* tracker) : m_previous(std::exchange(t_tracker, tracker)) {}

TrackingScope::~TrackingScope()
{
    t_tracker = m_previous;
}

Tracker* TrackingScope::Current()
{
    return t_tracker;
}

} // namespace mipgen
