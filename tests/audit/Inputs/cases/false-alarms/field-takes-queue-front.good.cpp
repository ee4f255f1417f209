// 'current' takes over the reference of the queue's first element, which is
// popped.
#include <d3d11.h>
#include <deque>
#include <windows.h>
static ID3D11Buffer *Make(ID3D11Device *d) {
  D3D11_BUFFER_DESC desc{16};
  ID3D11Buffer *b = nullptr;
  return SUCCEEDED(d->CreateBuffer(&desc, nullptr, &b)) ? b : nullptr;
}
class Player {
  std::deque<ID3D11Buffer *> queue;
  ID3D11Buffer *current = nullptr;

public:
  void Decode(ID3D11Device *d) {
    if (auto *b = Make(d))
      queue.push_back(b);
  }
  void Show() {
    if (queue.empty())
      return;
    if (current)
      current->Release();
    current = queue.front();
    queue.pop_front();
  }
  ~Player() {
    for (auto *b : queue)
      b->Release();
    if (current)
      current->Release();
  }
};
