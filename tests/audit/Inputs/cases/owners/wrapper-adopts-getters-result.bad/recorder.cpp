#include "recorder.h"

Recorder::Recorder(ID3D11DeviceContext *real) : real_(real) {}
Recorder::~Recorder() { real_->Release(); }
