// The product destroys itself through a virtual function.
#include "denoiser.h"

bool DenoiserFits(ID3D12Device *device, UINT width, UINT height) {
  IDenoiser *denoiser = CreateTemporalDenoiser();
  const bool fits = denoiser->Configure(device, width, height);
  denoiser->Dispose();
  return fits;
}
