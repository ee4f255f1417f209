// REFUSED(b): would be released here, but a call that it went to may still rely
#include "traps.h"
#include <string_view>
extern "C" void ReadBytes(const void *);

static std::string_view Load() {
  ID3DBlob *b = nullptr;
  if (FAILED(D3DCreateBlob(4, &b)))
    return {};
  return std::string_view((const char *)b->GetBufferPointer(),
                          b->GetBufferSize());
}
void Run() { ReadBytes(Load().data()); }
