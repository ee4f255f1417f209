// On MSVC targets __uuidof is a keyword. The Windows SDK is not available to the
// tests, so the interfaces are declared here in its manner.
// RUN: %warnings %s %tidy %faults -- --target=x86_64-pc-windows-msvc -std=c++17
// RUN: %warnings %s %plugin %faults -- --target=x86_64-pc-windows-msvc -std=c++17

typedef long HRESULT;
typedef struct _GUID { unsigned long a; unsigned short b, c; unsigned char d[8]; } IID;
struct __declspec(uuid("00000000-0000-0000-c000-000000000046")) __declspec(novtable) IUnknown {
  virtual HRESULT __stdcall QueryInterface(const IID &, void **) = 0;
  virtual unsigned long __stdcall AddRef() = 0;
  virtual unsigned long __stdcall Release() = 0;
};
struct __declspec(uuid("0a753dcf-c4d8-4b91-adf6-be5a60d95a76")) ID3D12Fence : IUnknown {};
struct ID3D12Device : IUnknown {
  virtual HRESULT __stdcall CreateFence(int, const IID &, void **) = 0;
};
template <class T> void **IID_PPV_ARGS_Helper(T **pp) { return reinterpret_cast<void **>(pp); }
#define IID_PPV_ARGS(pp) __uuidof(**(pp)), IID_PPV_ARGS_Helper(pp)

void keyword(ID3D12Device *dev) {
  ID3D12Fence *a, *b, *c;
  if (dev->CreateFence(0, IID_PPV_ARGS(&a)) < 0)
    return;
  if (dev->CreateFence(0, __uuidof(ID3D12Fence), (void **)&b) < 0)
    return; // expect: early-return-leak 'a'
  a->Release();
  b->Release();
  dev->CreateFence(0, __uuidof(c), (void **)&c); // expect: missing-release 'c'
}
