// REFUSED(blob): would be released here, but a call that it went to
// Only a failure releases the blob. On success, the stage points into it.
#include "traps.h"
struct Stage {
  const void *code = nullptr;
  void SetCode(const void *p) { code = p; }
};
bool Validate(const void *);
bool Load(Stage &stage) {
  ID3DBlob *blob = nullptr;
  if (FAILED(D3DCreateBlob(4, &blob)))
    return false;
  if (!Validate(blob->GetBufferPointer())) {
    blob->Release();
    return false;
  }
  stage.SetCode(blob->GetBufferPointer());
  return true;
}
