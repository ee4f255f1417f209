/* PIX's events, which do nothing here. The guard is that of the real header, so
   that the two never meet. */
#ifndef _PIX3_H_
#define _PIX3_H_
#include <windows.h>

#define PIX_COLOR_DEFAULT 0
constexpr UINT32 PIX_COLOR(BYTE r, BYTE g, BYTE b) {
  return 0xFF000000u | r << 16 | g << 8 | b;
}
constexpr UINT32 PIX_COLOR_INDEX(BYTE index) { return index; }

#define D3D12_TIDY_PIX(name)                                                   \
  template <class Char, class... A> void name(UINT64, const Char *, A...) {}   \
  template <class Context, class Char, class... A>                             \
  void name(const Context &, UINT64, const Char *, A...) {}
D3D12_TIDY_PIX(PIXBeginEvent)
D3D12_TIDY_PIX(PIXBeginRetailEvent)
D3D12_TIDY_PIX(PIXScopedEvent)
D3D12_TIDY_PIX(PIXSetMarker)
D3D12_TIDY_PIX(PIXSetRetailMarker)
inline void PIXEndEvent() {}
template <class Context> void PIXEndEvent(const Context &) {}
template <class Context> void PIXEndRetailEvent(const Context &) {}

#define PIX_CAPTURE_TIMING 1
#define PIX_CAPTURE_GPU 2
union PIXCaptureParameters {
  struct {
    PCWSTR FileName;
  } GpuCaptureParameters, TimingCaptureParameters;
};
typedef PIXCaptureParameters *PPIXCaptureParameters;
HRESULT PIXBeginCapture(DWORD, const PIXCaptureParameters *);
HRESULT PIXEndCapture(BOOL);
DWORD PIXGetCaptureState();
HRESULT PIXGpuCaptureNextFrames(PCWSTR, UINT32);
bool PIXIsAttachedForGpuCapture();
HRESULT PIXSetTargetWindow(HWND);

enum PIXHUDOptions {
  PIX_HUD_SHOW_ON_ALL_WINDOWS = 1,
  PIX_HUD_SHOW_ON_TARGET_WINDOW_ONLY = 2,
  PIX_HUD_SHOW_ON_NO_WINDOWS = 4
};
HRESULT PIXSetHUDOptions(PIXHUDOptions);

void PIXNotifyWakeFromFenceSignal(HANDLE);
void PIXReportCounter(PCWSTR, float);
HMODULE PIXLoadLatestWinPixGpuCapturerLibrary();
HMODULE PIXLoadLatestWinPixTimingCapturerLibrary();
#endif
