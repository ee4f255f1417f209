// The free functions of FakeD3D12.h.

#include "Objects.h"

#include <cstdarg>
#include <cstring>

using fake::Run;

static HRESULT createBlob(const char *Function, const std::string &Label,
                          ID3DBlob **Out) {
  return fake::create(Function, Label, __uuidof(ID3DBlob),
                      reinterpret_cast<void **>(Out));
}

static bool answer(const std::string &Call, bool Answer) {
  Run.call(Call + (Answer ? ":yes" : ":no"));
  return Answer;
}

HRESULT D3D12GetInterface(const char *Label, REFIID riid, void **ppvObject) {
  return fake::create("D3D12GetInterface", Label, riid, ppvObject);
}

HRESULT D3DCreateBlob(const char *Label, ID3DBlob **ppBlob) {
  return createBlob("D3DCreateBlob", Label, ppBlob);
}

HRESULT D3D12SerializeRootSignature(const char *Label, UINT, ID3DBlob **ppBlob,
                                    ID3DBlob **ppErrorBlob) {
  if (ppErrorBlob)
    createBlob("ErrorBlob", Label + std::string(".errors"), ppErrorBlob);
  return createBlob("D3D12SerializeRootSignature", Label, ppBlob);
}

DWORD WaitForSingleObject(HANDLE, DWORD) {
  Run.call("WaitForSingleObject()");
  Run.finishGpuWork();
  return 0;
}

HMODULE LoadLibraryA(const char *) {
  Run.call("LoadLibrary()");
  return reinterpret_cast<HMODULE>(&Run);
}

void *GetProcAddress(HMODULE, const char *) {
  return reinterpret_cast<void *>(D3D12GetInterface);
}

BOOL FreeLibrary(HANDLE) {
  Run.call("FreeLibrary()");
  Run.unloadLibrary();
  return TRUE;
}

void CoUninitialize() {
  Run.call("CoUninitialize()");
  Run.unloadLibrary();
}

void ReportLiveObjects() {
  Run.call("ReportLiveObjects():" + std::to_string(Run.liveObjects()));
}

bool Supported() { return answer("Supported()", Run.decide()); }

bool Pending() { return answer("Pending()", Run.decideToLoop()); }

int Quality() { return answer("Quality()", Run.decide()) ? 1 : 0; }

Result Validate() { return {answer("Validate()", !Run.decide()) ? 0 : 1}; }

HRESULT Upload(IUnknown *Object) {
  return answer("Upload(" + Run.use(Object) + ')', !Run.decide()) ? S_OK
                                                                  : E_FAIL;
}

HRESULT Finish() {
  Run.call("Finish()");
  return S_OK;
}

void Bind(IUnknown *Object) { Run.call("Bind(" + Run.use(Object) + ')'); }

void Parse(const void *Data) { Run.call("Parse(" + Run.use(Data) + ')'); }

void Log(const char *Text) { Run.call(std::string("Log(") + Text + ')'); }

void LogValue(unsigned long Value) { Log(std::to_string(Value).c_str()); }

void LogAddress(const void *Address) { Log(Run.name(Address).c_str()); }

void LogFormat(const char *Format, ...) {
  va_list Arguments;
  va_start(Arguments, Format);
  LogAddress(va_arg(Arguments, const void *));
  va_end(Arguments);
}

void Scribble(void *Memory, SIZE_T Size) { std::memset(Memory, 0xAA, Size); }

void release_first_member(void *Struct) {
  Run.call("release_first_member()");
  (*static_cast<IUnknown **>(Struct))->Release();
}

Marker::Marker(const char *Name) : Name(Name) {
  Run.call(std::string("Begin(") + Name + ')');
}

Marker::~Marker() { Run.call(std::string("End(") + Name + ')'); }
