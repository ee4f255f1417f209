// The backend's data is freed as raw memory, so its ComPtrs are never destroyed.
#include "ui.h"

void PumpEditor(float scale);

int RunEditor(ID3D12Device *device) {
  UiContext ui;
  const bool started = UiRenderer_Init(ui, device);
  if (started)
    PumpEditor(ui.scale);
  UiRenderer_Shutdown(ui);
  return started ? 0 : 1;
}
