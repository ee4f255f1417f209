#include "osd.h"
bool Host_AcquireDisplay(ID3D11Device* d) { puts("display up"); return OSD::Create(d); }
void Host_Frame(ID3D11DeviceContext* c) { if (OSD* o = OSD::Get()) o->Draw(c); }
void Host_ReleaseDisplay() { OSD::Destroy(); puts("display down"); }
