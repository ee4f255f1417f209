// BUG(identity)
#include "gpu.h"

bool IsIdentity(IUnknown *object) {
  IUnknown *identity;
  if (FAILED(object->QueryInterface(IID_PPV_ARGS(&identity))))
    return false;
  if (identity == object) {
    object->Release(); // NEEDED
    return true;
  }
  identity->Release();
  return false;
}
