// An object adds a reference to itself for its pool's list, and the pool only clears the list.
#include <windows.h>
#include <d3d12.h>
#include <vector>

struct Pool {
  std::vector<IUnknown *> busy;
  void Collect() {
    for (IUnknown *each : busy) // NEEDED
      each->Release(); // NEEDED
    busy.clear(); // BUG(busy)
  }
  ~Pool() { Collect(); }
};

struct Ticket final : IUnknown {
  explicit Ticket(Pool &pool) : pool(pool) {}
  HRESULT STDMETHODCALLTYPE QueryInterface(REFIID, void **out) override { *out = nullptr; return E_NOINTERFACE; }
  ULONG STDMETHODCALLTYPE AddRef() override { return ++count; }
  ULONG STDMETHODCALLTYPE Release() override {
    const ULONG left = --count;
    if (!left)
      delete this;
    return left;
  }
  void MarkBusy() {
    AddRef();
    pool.busy.push_back(this);
  }
  Pool &pool;
  ULONG count = 1;
};

void Submit(Pool &pool) {
  Ticket *ticket = new Ticket(pool);
  ticket->MarkBusy();
  ticket->Release();
}
