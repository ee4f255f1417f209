// A failed Open releases the allocator and leaves it set for the destructor.
#include "recorder.h"

std::unique_ptr<Recorder> Recorder::Make(ID3D12Device *device) {
  std::unique_ptr<Recorder> recorder(new Recorder);
  if (const HRESULT hr = recorder->Open(device); FAILED(hr)) {
    LogFailure("Recorder::Open", hr);
    return nullptr;
  }
  return recorder;
}
