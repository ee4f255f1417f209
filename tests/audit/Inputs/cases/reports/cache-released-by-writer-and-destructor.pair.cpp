// Writing the cache out releases every blob in it. The destructor then releases them all again.
#include <d3dcompiler.h>
#include <cstdio>
#include <map>

struct BlobPolicy {
  void Write(ID3DBlob *code, FILE *out) const { fwrite(code->GetBufferPointer(), 1, code->GetBufferSize(), out); }
  void Drop(ID3DBlob *code) const { code->Release(); }
};

template <class Item, class Policy>
void WriteAndDrop(FILE *out, const std::map<unsigned, Item> &items, const Policy &policy) {
  for (auto at = items.begin(); at != items.end(); ++at) {
    policy.Write(at->second, out);
    policy.Drop(at->second);
  }
}

class BytecodeStore {
public:
  explicit BytecodeStore(FILE *file) : file(file) {}
  ~BytecodeStore();
  void Add(unsigned key, const char *text, size_t length);

private:
  FILE *file;
  BlobPolicy policy;
  bool changed = false;
  std::map<unsigned, ID3DBlob *> compiled; // BUG(compiled)
};

void BytecodeStore::Add(unsigned key, const char *text, size_t length) {
  if (compiled.count(key))
    return;
  ID3DBlob *code = nullptr;
  if (FAILED(D3DCompile(text, length, nullptr, nullptr, nullptr, "main", "cs_5_0", 0, 0, &code, nullptr)))
    return;
  compiled[key] = code;
  changed = true;
}

BytecodeStore::~BytecodeStore() {
  if (changed)
    WriteAndDrop(file, compiled, policy);
  for (auto at = compiled.begin(); at != compiled.end(); ++at) // WRONG
    policy.Drop(at->second); // WRONG
  else // NEEDED
    for (auto at = compiled.begin(); at != compiled.end(); ++at) // NEEDED
      policy.Drop(at->second); // NEEDED
}
