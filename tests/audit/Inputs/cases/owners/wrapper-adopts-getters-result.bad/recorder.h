// The recorder takes over the reference that a getter with no status has given.
#include <windows.h>
#include <d3d11.h>

class Recorder {
public:
  explicit Recorder(ID3D11DeviceContext *real);
  ~Recorder();

private:
  ID3D11DeviceContext *real_;
};
