// The class adds a reference for its field, and has nothing that releases it.
#include <windows.h>
#include <d3d12.h>

class Profiler {
public:
  explicit Profiler(ID3D12CommandQueue *queue) : queue_(queue) { queue_->AddRef(); } // BUG(queue_)
  Profiler(const Profiler &) = delete;
  ~Profiler() { queue_->Release(); } // NEEDED
  ID3D12CommandQueue *Queue() const { return queue_; }

private:
  ID3D12CommandQueue *queue_;
};

UINT64 TicksPerSecond(ID3D12CommandQueue *queue) {
  Profiler profiler(queue);
  UINT64 frequency = 0;
  profiler.Queue()->GetTimestampFrequency(&frequency);
  return frequency;
}
