// Correct: the mode does not change during the call, so the buffer made under
// the first test is stored under the second.
#include <d3d12.h>
#include <windows.h>

enum class Mode { Load, Replay, Capture };
constexpr bool IsReplay(Mode m) { return m == Mode::Load || m == Mode::Replay; }
struct Stream {
  void Read(void *to, UINT64 size);
};

struct Loader {
  Mode mode;
  ID3D12Device *device;
  ID3D12Resource *kept = NULL;
  ~Loader() {
    if (kept)
      kept->Release();
  }
  void Load(Stream &in, const D3D12_HEAP_PROPERTIES &heap,
            const D3D12_RESOURCE_DESC &desc);
};

void Loader::Load(Stream &in, const D3D12_HEAP_PROPERTIES &heap,
                  const D3D12_RESOURCE_DESC &desc) {
  ID3D12Resource *mapped = NULL;
  void *bytes = NULL;
  if (IsReplay(mode)) {
    ID3D12Resource *upload = NULL;
    if (SUCCEEDED(device->CreateCommittedResource(
            &heap, D3D12_HEAP_FLAG_NONE, &desc,
            D3D12_RESOURCE_STATE_GENERIC_READ, NULL, IID_PPV_ARGS(&upload)))) {
      mapped = upload;
      upload->Map(0, NULL, &bytes);
    }
  }
  in.Read(bytes, desc.Width);
  if (IsReplay(mode) && mapped) {
    if (kept)
      kept->Release();
    kept = mapped;
  }
}
