// The class has two members of one struct, and its destructor empties only the first.
#include <windows.h>
#include <d3d12.h>

struct Lane {
  ID3D12CommandQueue *queue = nullptr;
  void Open(ID3D12Device *device, D3D12_COMMAND_LIST_TYPE type) {
    const D3D12_COMMAND_QUEUE_DESC desc = {type};
    device->CreateCommandQueue(&desc, IID_PPV_ARGS(&queue));
  }
  void Destroy() {
    if (queue)
      queue->Release();
    queue = nullptr;
  }
};

class Scheduler {
public:
  explicit Scheduler(ID3D12Device *device) {
    graphics_.Open(device, D3D12_COMMAND_LIST_TYPE_DIRECT);
    compute_.Open(device, D3D12_COMMAND_LIST_TYPE_COMPUTE); // BUG(compute_)
  }
  Scheduler(const Scheduler &) = delete;
  ~Scheduler() {
    graphics_.Destroy();
    compute_.Destroy(); // NEEDED
  }

private:
  Lane graphics_, compute_;
};
