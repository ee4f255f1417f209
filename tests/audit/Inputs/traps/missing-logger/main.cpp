// A library that only logs uses no field, though its header is in quotes.
// BECOMES: ComPtr<ID3D12Fence> fence;
#include "spdlog/spdlog.h"
#include "pass.h"

void Pass::Init(ID3D12Device *device) { device->CreateFence(0, {}, IID_PPV_ARGS(&fence)); }
