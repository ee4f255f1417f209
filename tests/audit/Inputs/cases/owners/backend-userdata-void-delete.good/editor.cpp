// The data is deleted as what it is.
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
