// Correct: the only getNative returns true only after it has used the pointer,
// so the null branch is dead.
#include <d3d12.h>
#include <windows.h>
struct Native {
  ID3D12Resource *resource;
};
struct Object {
  virtual bool getNative(void *out) = 0;
};
struct Buffer final : Object {
  ID3D12Resource *resource;
  bool getNative(void *out) override {
    auto *native = static_cast<Native *>(out);
    native->resource = resource;
    native->resource->AddRef();
    return true;
  }
};
bool probe(Object *object) {
  bool passed = true;
  Native native;
  if (object->getNative(&native)) {
    if (!native.resource)
      passed = false;
    native.resource->Release();
  }
  return passed;
}
