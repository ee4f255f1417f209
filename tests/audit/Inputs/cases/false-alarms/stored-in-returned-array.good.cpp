// The reference that is added is for an element of the array that a method returns.
#include <windows.h>
#include <d3d12.h>

struct Targets {
  char *bytes;
  ID3D12Resource **Slots() { return reinterpret_cast<ID3D12Resource **>(bytes); }
  void Set(int index, ID3D12Resource *target) {
    Slots()[index] = target;
    target->AddRef();
  }
};
