#include "checks/model/Api.h"
#include "checks/model/Names.h"

namespace clang::tidy::d3d12 {

namespace {
struct Entry {
  StringRef Name; ///< A final '*' matches any ending.
  ApiRole Role;
};
} // namespace

static constexpr Entry Methods[] = {
    {"GetFullscreenState", ApiRole::MayFillNull},
    {"GetResult", ApiRole::MayFillNull},
    {"GetErrorBuffer", ApiRole::MayFillNull},
    {"GetOutput", ApiRole::MayFillNull},
    {"GetRestrictToOutput", ApiRole::MayFillNull},
    {"Next", ApiRole::Fetches},
    {"QueryInterface", ApiRole::Queries},
    {"EnumAdapters*", ApiRole::Enumerates},
    {"EnumAdapterByGpuPreference", ApiRole::Enumerates},
    {"EnumOutputs", ApiRole::Enumerates},
    {"GetDevice", ApiRole::GivesParent},
    {"GetParent", ApiRole::GivesParent},
    {"GetAdapter", ApiRole::GivesParent},
    {"GetType", ApiRole::Describes},
    {"GetNodeCount", ApiRole::Describes},
    {"GetFeatureLevel", ApiRole::Describes},
    {"GetBufferSize", ApiRole::Describes},
    {"GetCreationFlags", ApiRole::Describes},
    {"GetBufferPointer", ApiRole::ReturnsMemory},
    {"GetStringPointer", ApiRole::ReturnsMemory},
    {"GetRootSignatureDesc", ApiRole::ReturnsMemory},
    {"GetUnconvertedRootSignatureDesc", ApiRole::ReturnsMemory},
    {"GetConstantBufferBy*", ApiRole::ReturnsMemory},
    {"GetVariableByName", ApiRole::ReturnsMemory},
    {"GetFunctionByIndex", ApiRole::ReturnsMemory},
    {"GetGPUVirtualAddress", ApiRole::ReturnsGpuAddress},
    {"GetGPUDescriptorHandleForHeapStart", ApiRole::ReturnsGpuAddress},
    {"GetCPUDescriptorHandleForHeapStart", ApiRole::ReturnsMemory},
    {"GetRootSignatureDescAtVersion", ApiRole::MapsMemory},
    {"Map", ApiRole::MapsMemory},
    {"GetSharedHandle", ApiRole::NamesObject},
    {"GetDC", ApiRole::NamesObject},
    {"AcquireNextFrame", ApiRole::NamesObject},
    {"GetShaderIdentifier", ApiRole::NamesSource},
    {"SetPrivateDataInterface", ApiRole::Retains},
    {"CreatePipelineLibrary", ApiRole::KeepsMemory},
    {"ExecuteCommandLists", ApiRole::Submits},
    {"Signal", ApiRole::Signals},
    {"SetEventOnCompletion", ApiRole::RequestsEvent},
    {"SetEventOnMultipleFenceCompletion", ApiRole::RequestsEvent},
    {"GetCompletedValue", ApiRole::PollsFence},
    {"GetDeviceRemovedReason", ApiRole::MayWait},
    {"RemoveDevice", ApiRole::MayWait},
    {"GetFrameLatencyWaitableObject", ApiRole::ReturnsHandle},
    {"CreateSharedHandle", ApiRole::FillsHandle},
    {"OpenSharedHandleByName", ApiRole::FillsHandle},
};

static constexpr Entry Functions[] = {
    {"WaitForSingleObject*", ApiRole::Waits},
    {"WaitForMultipleObjects*", ApiRole::Waits},
    {"SignalObjectAndWait", ApiRole::Waits},
    {"CoWaitForMultiple*", ApiRole::Waits},
    {"MsgWaitForMultipleObjects*", ApiRole::MayWait},
    {"vkd3d_wait_event", ApiRole::Waits},
    // A window procedure may.
    {"DispatchMessage*", ApiRole::MayWait},
    {"SendMessage*", ApiRole::MayWait},
    {"Sleep", ApiRole::MayWait},
    {"poll", ApiRole::MayWait},
    {"D3DCompileFromFile", ApiRole::CompilesFile},
    {"CoGetInterfaceAndReleaseStream", ApiRole::Consumes},
    {"FreeLibrary", ApiRole::Unloads},
    {"dlclose", ApiRole::Unloads},
    {"SDL_UnloadObject*", ApiRole::Unloads},
    {"CoUninitialize", ApiRole::Unloads},
    {"OleUninitialize", ApiRole::Unloads},
    {"RoUninitialize", ApiRole::Unloads},
    {"__assume", ApiRole::Assumes},
    {"__builtin_assume", ApiRole::Assumes},
    {"HRESULT_FROM_WIN32", ApiRole::WrapsError},
    {"_assert", ApiRole::Aborts},
    {"_wassert", ApiRole::Aborts},
    {"CreateEvent", ApiRole::ReturnsHandle},
    {"CreateEventA", ApiRole::ReturnsHandle},
    {"CreateEventW", ApiRole::ReturnsHandle},
    {"CreateEventEx*", ApiRole::ReturnsHandle},
    {"vkd3d_create_event", ApiRole::ReturnsHandle},
    {"CloseHandle", ApiRole::ClosesHandle},
    {"vkd3d_destroy_event", ApiRole::ClosesHandle},
    {"RegisterWaitForSingleObject*", ApiRole::KeepsHandle},
    {"SetThreadpoolWait*", ApiRole::KeepsHandle},
    {"PlaySound*", ApiRole::KeepsMemory},
    {"DuplicateHandle", ApiRole::CopiesHandle},
    {"memset", ApiRole::ClearsMemory},
    {"__builtin_memset", ApiRole::ClearsMemory},
    {"RtlSecureZeroMemory", ApiRole::ClearsMemory},
    {"free", ApiRole::FreesMemory},
};

ApiRole apiRole(StringRef Name, bool IsMethod) {
  for (Entry E : IsMethod ? llvm::ArrayRef(Methods) : llvm::ArrayRef(Functions))
    if (E.Name.consume_back("*") ? Name.starts_with(E.Name) : Name == E.Name)
      return E.Role;
  return ApiRole::None;
}

bool makesNewObject(StringRef Name) {
  // There is one device for each adapter.
  return Name != "D3D12CreateDevice" &&
         containsAny(Name, {"Create", "Compile", "Serialize", "Disassemble",
                            "Preprocess", "Reflect", "ToBlob", "CachedBlob"});
}

bool isEntryPoint(StringRef Name) {
  return isOneOf(Name, {"main", "wmain", "WinMain", "wWinMain", "SDL_main"});
}

unsigned kindOfObject(StringRef Interface) {
  static constexpr StringRef Kinds[] = {"ID3D11Buffer",
                                        "ID3D11Texture1D",
                                        "ID3D11Texture2D",
                                        "ID3D11Texture3D",
                                        "ID3D12CommandAllocator",
                                        "ID3D12CommandQueue",
                                        "ID3D12CommandSignature",
                                        "ID3D12DescriptorHeap",
                                        "ID3D12Fence",
                                        "ID3D12GraphicsCommandList",
                                        "ID3D12Heap",
                                        "ID3D12PipelineState",
                                        "ID3D12QueryHeap",
                                        "ID3D12Resource",
                                        "ID3D12RootSignature",
                                        "ID3D12StateObject"};
  const auto *Found = llvm::find(Kinds, Interface.rtrim("0123456789"));
  return Found == std::end(Kinds) ? 0 : Found - std::begin(Kinds) + 1;
}

} // namespace clang::tidy::d3d12
