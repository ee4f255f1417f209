// The API that test programs call: Direct3D's names and conventions, with few
// methods so that it parses quickly. No body is visible to the checks.
//
// A creating call takes a label for the new object in place of a description.
// It fails when the decision tape says so, and then writes null. A label that
// ends in '!' makes it succeed always.

#ifndef D3D12_TIDY_TESTS_EXECUTION_FAKED3D12_H
#define D3D12_TIDY_TESTS_EXECUTION_FAKED3D12_H

#include <wsl/winadapter.h>

struct ID3D12Object : IUnknown {
  virtual HRESULT SetName(const char *Name) = 0;
};
struct ID3D12DeviceChild : ID3D12Object {};
struct ID3D12Resource : ID3D12DeviceChild {};
struct ID3D12Resource1 : ID3D12Resource {};
struct ID3D12DescriptorHeap : ID3D12DeviceChild {};
struct ID3D12Fence : ID3D12DeviceChild {};
struct ID3D12PipelineState : ID3D12DeviceChild {};
struct ID3D12CommandList : ID3D12DeviceChild {};

struct ID3D12GraphicsCommandList : ID3D12CommandList {
  virtual void
  SetDescriptorHeaps(UINT Count,
                     ID3D12DescriptorHeap *const *ppDescriptorHeaps) = 0;
  virtual void CopyResource(ID3D12Resource *pDstResource,
                            ID3D12Resource *pSrcResource) = 0;
};

struct ID3D12CommandQueue : ID3D12DeviceChild {
  virtual void
  ExecuteCommandLists(UINT Count, ID3D12CommandList *const *ppCommandLists) = 0;
  virtual HRESULT Signal(ID3D12Fence *pFence, UINT64 Value) = 0;
};

struct ID3D12Device : ID3D12Object {
  virtual HRESULT CreateCommittedResource(const char *Label, REFIID riid,
                                          void **ppvResource) = 0;
  virtual HRESULT CreateDescriptorHeap(const char *Label, REFIID riid,
                                       void **ppvHeap) = 0;
  virtual HRESULT CreateFence(const char *Label, REFIID riid,
                              void **ppFence) = 0;
  virtual HRESULT CreateGraphicsPipelineState(const char *Label, REFIID riid,
                                              void **ppPipelineState) = 0;
  virtual HRESULT CreateCommandList(const char *Label, REFIID riid,
                                    void **ppCommandList) = 0;
};
struct ID3D12Device1 : ID3D12Device {};

struct ID3D10Blob : IUnknown {
  virtual void *GetBufferPointer() = 0;
};
using ID3DBlob = ID3D10Blob;

struct IDXGIAdapter1 : IUnknown {};
struct IDXGIFactory1 : IUnknown {
  /// Finds up to two adapters, each labelled "adapter".
  virtual HRESULT EnumAdapters1(UINT Adapter, IDXGIAdapter1 **ppAdapter) = 0;
};

#define FAKE_IID(Type, N) __CRT_UUID_DECL(Type, N, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
FAKE_IID(ID3D12Resource, 1)
FAKE_IID(ID3D12Resource1, 2)
FAKE_IID(ID3D12DescriptorHeap, 3)
FAKE_IID(ID3D12Fence, 4)
FAKE_IID(ID3D12PipelineState, 5)
FAKE_IID(ID3D12GraphicsCommandList, 6)
FAKE_IID(ID3D12CommandQueue, 7)
FAKE_IID(ID3D12Device, 8)
FAKE_IID(ID3D12Device1, 9)
FAKE_IID(ID3D10Blob, 10)
FAKE_IID(IDXGIAdapter1, 11)
FAKE_IID(IDXGIFactory1, 12)
#undef FAKE_IID

using PFN_CREATE_OBJECT = HRESULT (*)(const char *Label, REFIID riid,
                                      void **ppvObject);
HRESULT D3D12GetInterface(const char *Label, REFIID riid, void **ppvObject);
HRESULT D3DCreateBlob(const char *Label, ID3DBlob **ppBlob);
/// May fill the error blob, labelled "<Label>.errors", on either outcome.
HRESULT D3D12SerializeRootSignature(const char *Label, UINT Version,
                                    ID3DBlob **ppBlob, ID3DBlob **ppErrorBlob);

/// Ends all submitted GPU work.
DWORD WaitForSingleObject(HANDLE Event, DWORD Milliseconds);
using HMODULE = struct Library *;
HMODULE LoadLibraryA(const char *Name);
/// Gives D3D12GetInterface(), whatever the name.
void *GetProcAddress(HMODULE Module, const char *Name);
/// Destroying an object after either of these is a fault.
BOOL FreeLibrary(HANDLE Module);
void CoUninitialize();
/// Records how many objects are alive.
void ReportLiveObjects();

// The rest of the application. Every pointer argument is borrowed.

struct Result {
  int Code;
  bool isOk() const { return Code == 0; }
};

bool Supported();
/// True at most twice in a run, which bounds the loops.
bool Pending();
int Quality();
Result Validate();
HRESULT Upload(IUnknown *Object);
/// Always succeeds.
HRESULT Finish();
void Bind(IUnknown *Object);
/// Reads memory that GetBufferPointer() returned.
void Parse(const void *Data);
void Log(const char *Text);
void LogValue(unsigned long Value);
/// Records which object this is, without touching it.
void LogAddress(const void *Address);
/// Takes one pointer, as LogAddress() does.
void LogFormat(const char *Format, ...);
/// Fills memory with bytes that make no valid pointer.
void Scribble(void *Memory, SIZE_T Size);
/// C code that releases the interface pointer at the start of a struct.
extern "C" void release_first_member(void *Struct);

/// A destructor with an effect, which no release may move across.
struct Marker {
  explicit Marker(const char *Name);
  Marker(const Marker &) = delete;
  ~Marker();
  const char *Name;
};

/// Owns what is stored in it.
struct Scene {
  ID3D12Resource *resource;
  ID3D12DescriptorHeap *heap;
  ID3D12Fence *fence;
  ID3D12PipelineState *pipeline;
};

/// Has no destructor: whoever fills it releases the buffer.
struct Slot {
  ID3D12Resource *buffer;
  UINT size;
};

#endif
