// The loop releases through a copy of each element, which would have a reference of its own.
// REFUSED(b): is in a struct that is copied here
#include <d3d11.h>
#include <stdio.h>
#include <vector>
HRESULT Make(ID3DBlob **);
struct Frame {
  ID3DBlob *b = nullptr;
};
struct Chain {
  std::vector<Frame> frames;
  void Create() {
    frames.resize(2);
    for (auto &f : frames)
      Make(&f.b);
  }
  void Resize() {
    for (auto f : frames)
      if (f.b)
        f.b->Release();
    puts("ResizeBuffers");
    Create();
  }
  ~Chain() {
    for (auto &f : frames)
      if (f.b)
        f.b->Release();
  }
};
void run() {
  Chain c;
  c.Create();
  c.Resize();
  puts("end");
}
