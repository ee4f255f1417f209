// The factory's product is deleted through an interface with no virtual destructor.
#include "denoiser.h"

bool DenoiserFits(ID3D12Device *device, UINT width, UINT height) {
  IDenoiser *denoiser = CreateTemporalDenoiser();
  const bool fits = denoiser->Configure(device, width, height);
  delete denoiser; // BUG(moments|denoiser)
  return fits;
}
