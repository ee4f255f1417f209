// The getter only lends, wherever it is defined.
#include "gpu_device.h"

void Flush(Device &device) {
  ID3D11DeviceContext *lent = device.Context();
  lent->Flush();
  lent->Release(); // WRONG
}
