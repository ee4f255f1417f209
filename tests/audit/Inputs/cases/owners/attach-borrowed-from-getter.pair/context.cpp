#include "context.h"
bool Context::Create() { return SUCCEEDED(D3D12CreateDevice(nullptr, D3D_FEATURE_LEVEL_11_0, IID_PPV_ARGS(&device_))); }
ID3D12Device *Context::GetDevice() const { return device_.Get(); }
