#include "plugin.h"
void Run(ID3D12Device *device, Plugin &plugin) {
  plugin.Open(device);
  plugin.Shutdown();
}
