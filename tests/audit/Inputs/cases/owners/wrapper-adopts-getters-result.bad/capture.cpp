#include "recorder.h"

void Capture(ID3D11Device *device) {
  ID3D11DeviceContext *context = nullptr;
  device->GetImmediateContext(&context);
  Recorder *recorder = new Recorder(context);
  context->Release(); // BUG(context|real_)
  delete recorder;
}
