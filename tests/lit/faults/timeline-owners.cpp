// Classes whose callers cannot be followed, as when a window's messages call them.
// RUN: %warnings %s %tidy %faults -- %mingw

#include "engine.h"
#include <dxgi1_4.h>

class Base {
protected:
  explicit Base(ID3D12Device *device) : device(device), lane(device) {
    for (auto &each : allocators)
      device->CreateCommandAllocator(D3D12_COMMAND_LIST_TYPE_DIRECT, IID_PPV_ARGS(&each));
    check(device->CreateCommandList(0, D3D12_COMMAND_LIST_TYPE_DIRECT, allocators[0].Get(), nullptr, IID_PPV_ARGS(&list)));
    list->Close();
  }
  void finishFrame() {
    list->Close();
    values[slot] = lane.run(list.Get());
    slot = 1 - slot;
  }

  ID3D12Device *device;
  Lane lane;
  ComPtr<ID3D12CommandAllocator> allocators[2];
  ComPtr<ID3D12GraphicsCommandList> list;
  UINT64 values[2] = {};
  unsigned slot = 0;
};

class Ring : Base {
public:
  explicit Ring(ID3D12Device *device) : Base(device) {}
  ~Ring() { lane.idle(); }
  void begin() {
    lane.wait(values[slot]);
    allocators[slot]->Reset();
    list->Reset(allocators[slot].Get(), nullptr);
  }
  void end() { finishFrame(); }
};

class Hasty : Base {
public:
  explicit Hasty(ID3D12Device *device) : Base(device) {}
  ~Hasty() { lane.idle(); }
  void draw() { // expect: note assuming 'draw' is called repeatedly
    allocators[slot]->Reset(); // expect: allocator-reuse 'allocators' is reset while the GPU may still be running its commands
    list->Reset(allocators[slot].Get(), nullptr);
    finishFrame();
  }
};

// Its caller can wait between frames, and before it is destroyed.
class Trusting : Base {
public:
  explicit Trusting(ID3D12Device *device) : Base(device) {}
  void draw() {
    allocators[slot]->Reset();
    list->Reset(allocators[slot].Get(), nullptr);
    finishFrame();
  }
  void settle() { lane.idle(); }
};

class Abrupt : Base { // expect: release-in-flight 'allocators' is released while
public:
  explicit Abrupt(ID3D12Device *device) : Base(device) {}
  void draw() { // expect: note assuming 'draw' is called before the 'Abrupt' is destroyed
    lane.wait(values[slot]);
    allocators[slot]->Reset();
    list->Reset(allocators[slot].Get(), nullptr);
    finishFrame();
  }
};

class Growing : Base {
public:
  explicit Growing(ID3D12Device *device) : Base(device) {}
  void draw() {
    list->Reset(allocators[slot].Get(), nullptr); // expect: allocator-reuse 'allocators' is never reset
    finishFrame();
    lane.idle();
  }
};

void recycle(ID3D12CommandAllocator *allocator);
class Delegating : Base {
public:
  explicit Delegating(ID3D12Device *device) : Base(device) {}
  void draw() {
    recycle(allocators[0].Get());
    list->Reset(allocators[0].Get(), nullptr);
    finishFrame();
    lane.idle();
  }
};

class Seldom : Base {
public:
  explicit Seldom(ID3D12Device *device) : Base(device) {}
  void draw() {
    if (++drawn % 64 == 0)
      allocators[0]->Reset();
    list->Reset(allocators[0].Get(), nullptr);
    finishFrame();
    lane.idle();
  }

private:
  unsigned drawn = 0;
};

template <int Dropped> class Window {
public:
  explicit Window(IDXGISwapChain3 *chain) : chain(chain) {
    for (UINT i = 0; i != 3; ++i)
      chain->GetBuffer(i, IID_PPV_ARGS(&buffers[i]));
  }
  void resize() {
    for (UINT i = 0; i != Dropped; ++i)
      buffers[i] = nullptr;
    chain->ResizeBuffers(3, 0, 0, DXGI_FORMAT_UNKNOWN, 0); // expect: back-buffer-held 'buffers' still holds a back buffer
  }

private:
  IDXGISwapChain3 *chain;
  ComPtr<ID3D12Resource> buffers[3];
};
template class Window<2>;

class InTwoSteps {
public:
  explicit InTwoSteps(IDXGISwapChain3 *chain) : chain(chain) { chain->GetBuffer(0, IID_PPV_ARGS(&buffer)); }
  void letGo() { buffer.Reset(); }
  void resize() { chain->ResizeBuffers(1, 0, 0, DXGI_FORMAT_UNKNOWN, 0); }

private:
  IDXGISwapChain3 *chain;
  ComPtr<ID3D12Resource> buffer;
};
