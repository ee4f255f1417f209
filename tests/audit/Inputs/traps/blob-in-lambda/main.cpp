// REFUSED(b): would be released here, but a call that it went to may still rely
#include "traps.h"
#include <functional>
#include <vector>
extern "C" void ReadBytes(const void *);
static std::vector<std::function<void()>> jobs;
static void Load() {
  ID3DBlob *b = nullptr;
  if (FAILED(D3DCreateBlob(4, &b)))
    return;
  const void *p = b->GetBufferPointer();
  jobs.push_back([p] { ReadBytes(p); });
}
void Run() {
  Load();
  for (auto &j : jobs)
    j();
}
