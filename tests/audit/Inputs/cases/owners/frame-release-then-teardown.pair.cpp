// Each frame opens and releases a field without clearing it; teardown releases it again.
#include <d3d11.h>
class Bridge {
public:
  ~Bridge() { if (target) { target->Release(); target = nullptr; } }
  bool Frame(ID3D11Device *device, HANDLE shared, bool wanted) {
    if (wanted && FAILED(device->OpenSharedResource(shared, IID_PPV_ARGS(&target)))) return false;
    if (wanted) {
      target->Release(); // BUG(target)
      target = nullptr; // NEEDED
    }
    return true;
  }
private:
  ID3D11Texture2D *target = nullptr;
};
