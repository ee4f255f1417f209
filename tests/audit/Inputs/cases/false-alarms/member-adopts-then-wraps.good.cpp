// Correct: Init keeps the factory in a member, swaps it for a wrapper that owns
// it, and the destructor releases that.
#include <d3d11.h>
#include <windows.h>

// Defined in another file: replaces *slot by a wrapper that takes over its
// reference.
bool WrapSlot(const char *who, REFIID iid, void **slot);

struct Replay {
  IDXGIFactory1 *factory = NULL;
  void Init(IDXGIFactory1 *adopted);
  ~Replay() {
    if (factory)
      factory->Release();
  }
};

void Replay::Init(IDXGIFactory1 *adopted) {
  factory = adopted;
  if (factory)
    WrapSlot("Replay", __uuidof(IDXGIFactory1), (void **)&factory);
}

bool Start(Replay *replay) {
  IDXGIFactory1 *made = NULL;
  if (FAILED(CreateDXGIFactory1(IID_PPV_ARGS(&made))))
    return false;
  replay->Init(made);
  return true;
}
