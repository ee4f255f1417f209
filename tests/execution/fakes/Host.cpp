#include "Host.h"

#include "Objects.h"

using fake::Run;

template <class Interface> static Interface *lend(const char *Label) {
  fake::Object &Lent = fake::makeObject(Label, __uuidof(Interface));
  Lent.Lent = true;
  return static_cast<Interface *>(Lent.Storage.get());
}

static void receive(const char *Place, IUnknown *Object) {
  if (!Object)
    return;
  Run.call(Place + (':' + Run.use(Object)));
  Object->Release();
}

Host::Host()
    : device(lend<ID3D12Device>("device")),
      queue(lend<ID3D12CommandQueue>("queue")),
      commands(lend<ID3D12GraphicsCommandList>("commands")),
      factory(lend<IDXGIFactory1>("factory")),
      shared(lend<ID3D12Resource>("shared")) {}

void Host::releaseHandedOver() {
  receive("result", result);
  receive("out", static_cast<IUnknown *>(out));
  receive("scene.resource", scene.resource);
  receive("scene.heap", scene.heap);
  receive("scene.fence", scene.fence);
  receive("scene.pipeline", scene.pipeline);
  for (IUnknown *Each : retired)
    receive("retired", Each);
  for (IUnknown *Each : resources)
    receive("resources", Each);
}

bool Host::flag() {
  const bool Value = Run.decide();
  Run.call(Value ? "flag:true" : "flag:false");
  return Value;
}

UINT Host::count() {
  UINT Value = 0;
  while (Value < 2 && Run.decide())
    ++Value;
  Run.call("count:" + std::to_string(Value));
  return Value;
}

void Host::returned(long Value) {
  Run.call("returned:" + std::to_string(Value));
}
