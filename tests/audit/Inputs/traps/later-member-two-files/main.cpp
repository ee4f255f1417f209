// BECOMES: f.Reset();
// BECOMES: Microsoft::WRL::ComPtr<ID3D12Fence> f;
#include "t.h"
#include "traps.h"
#include <memory>
void T::Add() { v.push_back(std::make_unique<Mesh>()); }
void Run(ID3D12Device *device) {
  T t(device);
  t.Add();
}
