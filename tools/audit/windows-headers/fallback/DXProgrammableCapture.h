/* The graphics debugger's interface, for parsing only. */
#ifndef D3D12_TIDY_DXPROGRAMMABLECAPTURE_H
#define D3D12_TIDY_DXPROGRAMMABLECAPTURE_H
#include <unknwn.h>

struct IDXGraphicsAnalysis : IUnknown {
  virtual void BeginCapture() = 0;
  virtual void EndCapture() = 0;
};
#endif
