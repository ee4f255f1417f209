// REFUSED(blob): would be released here, but a call that it went to
// Each function hands out a pointer into its leaked blob, by another way.
#include "traps.h"
#include <cstring>
struct Header {
  char name[8];
};
static const char *SkipBlanks(const char *s) {
  while (*s == ' ')
    ++s;
  return s;
}

const char *Name() {
  ID3DBlob *blob = nullptr;
  if (FAILED(D3DCreateBlob(64, &blob)))
    return nullptr;
  auto *header = static_cast<Header *>(blob->GetBufferPointer());
  return header->name;
}
const Header &Head() {
  ID3DBlob *blob = nullptr;
  if (FAILED(D3DCreateBlob(64, &blob)))
    abort();
  return *static_cast<Header *>(blob->GetBufferPointer());
}
const char *Source() {
  ID3DBlob *blob = nullptr;
  if (FAILED(D3DCreateBlob(64, &blob)))
    return nullptr;
  return SkipBlanks(static_cast<const char *>(blob->GetBufferPointer()));
}
const char *FirstError() {
  ID3DBlob *blob = nullptr;
  if (FAILED(D3DCreateBlob(64, &blob)))
    return nullptr;
  return std::strstr(static_cast<const char *>(blob->GetBufferPointer()),
                     "error");
}
void *Aligned() {
  ID3DBlob *blob = nullptr;
  if (FAILED(D3DCreateBlob(64, &blob)))
    return nullptr;
  return (void *)(((uintptr_t)blob->GetBufferPointer() + 7) & ~uintptr_t(7));
}
void Stage(D3D12_GRAPHICS_PIPELINE_STATE_DESC &desc, bool pixel) {
  ID3DBlob *blob = nullptr;
  if (FAILED(D3DCreateBlob(64, &blob)))
    return;
  (pixel ? desc.PS : desc.VS) = {blob->GetBufferPointer(),
                                 blob->GetBufferSize()};
}

static void Read(const void *bytes) {
  if (bytes)
    ((ID3DBlob *)bytes)->GetBufferSize();
}
void Run(ID3D12Device *device, ID3D12GraphicsCommandList *list,
         ID3D12CommandQueue *queue) {
  Read(Name());
}
