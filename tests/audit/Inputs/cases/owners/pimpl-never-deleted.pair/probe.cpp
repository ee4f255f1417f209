#include "capture.h"
bool CanGrab(ID3D11Device* dev) { ScreenGrabber g; return g.open(dev, 16, 16); }
