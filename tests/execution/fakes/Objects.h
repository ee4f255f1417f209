// Makes the counting objects behind the interfaces of FakeD3D12.h.

#ifndef D3D12_TIDY_TESTS_EXECUTION_OBJECTS_H
#define D3D12_TIDY_TESTS_EXECUTION_OBJECTS_H

#include "FakeD3D12.h"
#include "Recorder.h"

namespace fake {

Object &makeObject(const std::string &Label, REFIID Interface);

/// Records the call \p Function, which makes an object unless the tape fails
/// it.
HRESULT create(const char *Function, std::string Label, REFIID Interface,
               void **Out);

} // namespace fake

#endif
