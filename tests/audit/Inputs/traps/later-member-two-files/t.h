#pragma once
#include "traps.h"
#include <memory>
#include <vector>
struct Mesh {
  ~Mesh() { Log("n"); }
};
struct T {
  ID3D12Fence *f = nullptr;
  std::vector<std::unique_ptr<Mesh>> v;
  T(ID3D12Device *device);
  ~T();
  void Add();
};
