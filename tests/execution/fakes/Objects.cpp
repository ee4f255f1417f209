#include "Objects.h"

#include <cstdlib>

namespace fake {
namespace {

template <class Interface> struct Counted : Interface {
  // The answer is a tear-off with its own count, labelled "<label>.as", so
  // that a leak can be laid to one variable.
  HRESULT QueryInterface(REFIID Wanted, void **Out) override {
    Run.use(this);
    return create("QueryInterface", self().Label + ".as", Wanted, Out);
  }
  ULONG AddRef() override { return Run.addRef(self()); }
  ULONG Release() override { return Run.release(self()); }
  Object &self() { return *Run.find(this); }
};

template <class Interface> struct Named : Counted<Interface> {
  HRESULT SetName(const char *) override {
    Run.call("SetName(" + Run.use(this) + ')');
    return S_OK;
  }
};

struct CommandList : Named<ID3D12GraphicsCommandList> {
  void SetDescriptorHeaps(UINT Count,
                          ID3D12DescriptorHeap *const *Heaps) override {
    for (UINT I = 0; I < Count; ++I)
      record("SetDescriptorHeaps", Heaps[I]);
  }
  void CopyResource(ID3D12Resource *To, ID3D12Resource *From) override {
    record("CopyTo", To);
    record("CopyFrom", From);
  }
  void record(const char *Command, const IUnknown *Argument) {
    Run.use(this);
    Run.call(Command + ('(' + Run.use(Argument)) + ')');
    if (Object *Found = Run.find(Argument))
      self().Recorded.push_back(Found);
    else
      Run.fault("null-argument");
  }
};

struct CommandQueue : Named<ID3D12CommandQueue> {
  void ExecuteCommandLists(UINT Count,
                           ID3D12CommandList *const *Lists) override {
    for (UINT I = 0; I < Count; ++I) {
      Run.call("ExecuteCommandLists(" + Run.use(Lists[I]) + ')');
      if (const Object *List = Run.find(Lists[I]))
        for (Object *Used : List->Recorded)
          Used->InFlight = true;
    }
  }
  HRESULT Signal(ID3D12Fence *Fence, UINT64) override {
    const bool Fails = Run.decide();
    Run.call("Signal(" + Run.use(Fence) + (Fails ? "):fails" : ")"));
    return Fails ? E_FAIL : S_OK;
  }
};

struct Device : Named<ID3D12Device1> {
  HRESULT CreateCommittedResource(const char *Label, REFIID Wanted,
                                  void **Out) override {
    return child("CreateCommittedResource", Label, Wanted, Out);
  }
  HRESULT CreateDescriptorHeap(const char *Label, REFIID Wanted,
                               void **Out) override {
    return child("CreateDescriptorHeap", Label, Wanted, Out);
  }
  HRESULT CreateFence(const char *Label, REFIID Wanted, void **Out) override {
    return child("CreateFence", Label, Wanted, Out);
  }
  HRESULT CreateGraphicsPipelineState(const char *Label, REFIID Wanted,
                                      void **Out) override {
    return child("CreateGraphicsPipelineState", Label, Wanted, Out);
  }
  HRESULT CreateCommandList(const char *Label, REFIID Wanted,
                            void **Out) override {
    return child("CreateCommandList", Label, Wanted, Out);
  }
  HRESULT child(const char *Function, const char *Label, REFIID Wanted,
                void **Out) {
    Run.use(this);
    return create(Function, Label, Wanted, Out);
  }
};

struct Blob : Counted<ID3DBlob> {
  // The object's own address lets Parse() find the blob again.
  void *GetBufferPointer() override {
    Run.call("GetBufferPointer(" + Run.use(this) + ')');
    return this;
  }
};

struct Factory : Counted<IDXGIFactory1> {
  HRESULT EnumAdapters1(UINT Index, IDXGIAdapter1 **Out) override {
    if (Index < 2 && Run.decide())
      return create("EnumAdapters1", "adapter!", __uuidof(IDXGIAdapter1),
                    reinterpret_cast<void **>(Out));
    Run.call("EnumAdapters1():fails");
    *Out = nullptr;
    return DXGI_ERROR_NOT_FOUND;
  }
};

struct Implementation {
  IID Interface;
  std::shared_ptr<void> (*Make)();
};

template <class Interface, class Class = Named<Interface>>
constexpr Implementation implement() {
  return {__uuidof(Interface),
          []() -> std::shared_ptr<void> { return std::make_shared<Class>(); }};
}

constexpr Implementation Implementations[] = {
    implement<ID3D12Resource>(),
    implement<ID3D12Resource1>(),
    implement<ID3D12DescriptorHeap>(),
    implement<ID3D12Fence>(),
    implement<ID3D12PipelineState>(),
    implement<ID3D12GraphicsCommandList, CommandList>(),
    implement<ID3D12CommandQueue, CommandQueue>(),
    implement<ID3D12Device, Device>(),
    implement<ID3D12Device1, Device>(),
    implement<ID3DBlob, Blob>(),
    implement<IDXGIAdapter1, Counted<IDXGIAdapter1>>(),
    implement<IDXGIFactory1, Factory>(),
};

} // namespace

Object &makeObject(const std::string &Label, REFIID Interface) {
  for (const Implementation &Each : Implementations)
    if (Each.Interface == Interface)
      return Run.add(Label, Each.Make());
  std::abort();
}

HRESULT create(const char *Function, std::string Label, REFIID Interface,
               void **Out) {
  if (Label.back() == '!') {
    Label.pop_back();
  } else if (Run.decide()) {
    Run.call(Function + ('(' + Label) + "):fails");
    *Out = nullptr;
    return E_OUTOFMEMORY;
  }
  const Object &New = makeObject(Label, Interface);
  Run.call(Function + ('(' + New.Name) + ')');
  *Out = New.Storage.get();
  return S_OK;
}

} // namespace fake
