// The cached blobs' code is in the compiler's DLL, which the destructor unloads before the members die.
#include <windows.h>
#include <d3dcompiler.h>
#include <wrl/client.h>
#include <vector>
using Microsoft::WRL::ComPtr;
class HlslCompiler {
public:
  HlslCompiler() {
    dll_ = LoadLibraryA("d3dcompiler_47.dll");
    if (dll_) compile_ = reinterpret_cast<pD3DCompile>(GetProcAddress(dll_, "D3DCompile"));
  }
  HlslCompiler(const HlslCompiler &) = delete;
  ~HlslCompiler() {
    results_.clear(); // NEEDED
    if (dll_) FreeLibrary(dll_); // BUG(results_)
  }
  int Add(const char *text, size_t length, const char *profile) {
    if (!compile_) return -1;
    ComPtr<ID3DBlob> code, errors;
    if (FAILED(compile_(text, length, nullptr, nullptr, nullptr, "main", profile, 0, 0, &code, &errors))) {
      if (errors) OutputDebugStringA(static_cast<char *>(errors->GetBufferPointer()));
      return -1;
    }
    results_.push_back(code);
    return int(results_.size()) - 1;
  }
  size_t SizeOf(int id) const { return results_[id]->GetBufferSize(); }
private:
  HMODULE dll_ = nullptr;
  pD3DCompile compile_ = nullptr;
  std::vector<ComPtr<ID3DBlob>> results_;
};
