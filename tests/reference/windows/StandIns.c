// Leads mipgen into the branches that Wine would never have it take. PRETEND lists what is to be otherwise:
//   windows       Wine hides, and a factory offers an adapter. Wine's own device still does the drawing.
//   debug-layer   There is an ID3D12Debug, which only says that it was called.
//   A call's name That call fails.
// None of this is WARP or the debug layer.

#include <windows.h>

#include <directx/d3d12.h>
#include <dxgi1_4.h>
#include <psapi.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static BOOL Pretends(const char* word)
{
    const char* words = getenv("PRETEND");
    return words && strstr(words, word);
}

static HRESULT Outcome(const char* call)
{
    return Pretends(call) ? E_OUTOFMEMORY : S_OK;
}

static BOOL Fails(const char* call)
{
    if (!Pretends(call))
        return FALSE;
    SetLastError(ERROR_TOO_MANY_OPEN_FILES);
    return TRUE;
}

// Of all the objects below.
static ULONG g_references;

__attribute__((destructor)) static void ReportReferences(void)
{
    if (g_references != 0)
        fprintf(stderr, "stand-in: %ld references are left\n", (long)g_references);
}

static ULONG AddReference(void* self)
{
    return ++g_references;
}

static ULONG DropReference(void* self)
{
    return --g_references;
}

static HRESULT HandOut(const char* call, void* object, void** out)
{
    *out = Pretends(call) ? NULL : object;
    if (*out)
        AddReference(object);
    return Outcome(call);
}

#define COUNTED .AddRef = (void*)AddReference, .Release = (void*)DropReference

static HRESULT GetDesc(IDXGIAdapter* self, DXGI_ADAPTER_DESC* desc)
{
    wcscpy(desc->Description, L"stand-in \u77F3");
    return Outcome("GetDesc");
}

static IDXGIAdapter g_adapter = {&(IDXGIAdapterVtbl){COUNTED, .GetDesc = GetDesc}};

static HRESULT EnumWarpAdapter(IDXGIFactory4* self, REFIID iid, void** adapter)
{
    return HandOut("EnumWarpAdapter", &g_adapter, adapter);
}

static IDXGIFactory4 g_factory = {&(IDXGIFactory4Vtbl){COUNTED, .EnumWarpAdapter = EnumWarpAdapter}};

static void EnableDebugLayer(ID3D12Debug* self)
{
    fputs("stand-in: EnableDebugLayer\n", stderr);
}

static ID3D12Debug g_debug = {&(ID3D12DebugVtbl){COUNTED, .EnableDebugLayer = EnableDebugLayer}};

HRESULT __wrap_CreateDXGIFactory1(REFIID iid, void** factory)
{
    return HandOut("CreateDXGIFactory1", &g_factory, factory);
}

HRESULT __wrap_D3D12GetDebugInterface(REFIID iid, void** debug)
{
    return Pretends("debug-layer") ? HandOut("D3D12GetDebugInterface", &g_debug, debug) : E_NOINTERFACE;
}

__typeof__(D3D12CreateDevice) __real_D3D12CreateDevice;

HRESULT __wrap_D3D12CreateDevice(IUnknown* adapter, D3D_FEATURE_LEVEL level, REFIID iid, void** device)
{
    if (Pretends("debug-layer"))
        fputs("stand-in: D3D12CreateDevice\n", stderr);
    if (adapter != (Pretends("windows") ? (IUnknown*)&g_adapter : NULL))
        return E_INVALIDARG;
    return __real_D3D12CreateDevice(NULL, level, iid, device);
}

__typeof__(K32GetProcessMemoryInfo) __real_K32GetProcessMemoryInfo;

BOOL __wrap_K32GetProcessMemoryInfo(HANDLE process, PROCESS_MEMORY_COUNTERS* counters, DWORD size)
{
    return !Fails("GetProcessMemoryInfo") && __real_K32GetProcessMemoryInfo(process, counters, size);
}

// A function that is declared dllimport is called through the pointer __imp_NAME.
#define IMPORTED(Result, name, ...)                                                                          \
    extern __typeof__(name)* __real___imp_##name;                                                            \
    static Result StandInFor##name(__VA_ARGS__);                                                             \
    __typeof__(name)* __wrap___imp_##name = StandInFor##name;                                                \
    static Result StandInFor##name(__VA_ARGS__)

IMPORTED(FARPROC, GetProcAddress, HMODULE module, const char* name)
{
    const BOOL hidden = Pretends("windows") && strcmp(name, "wine_get_version") == 0;
    return hidden ? NULL : __real___imp_GetProcAddress(module, name);
}

IMPORTED(wchar_t**, CommandLineToArgvW, const wchar_t* line, int* count)
{
    return Fails("CommandLineToArgvW") ? NULL : __real___imp_CommandLineToArgvW(line, count);
}

// The threads library makes and waits for events too, with CreateEventA.
static HANDLE g_event;

IMPORTED(HANDLE, CreateEventW, SECURITY_ATTRIBUTES* security, BOOL manual, BOOL set, const wchar_t* name)
{
    g_event = Fails("CreateEventW") ? NULL : __real___imp_CreateEventW(security, manual, set, name);
    return g_event;
}

IMPORTED(DWORD, WaitForSingleObject, HANDLE handle, DWORD milliseconds)
{
    const DWORD result = __real___imp_WaitForSingleObject(handle, milliseconds);
    return handle == g_event && Fails("WaitForSingleObject") ? WAIT_FAILED : result;
}
