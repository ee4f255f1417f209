#include <codecvt>
#include <d3d12.h>
#include <fstream>
#include <ppl.h>
#include <thread>

void Load(ID3D12Device *device, const std::wstring &path, std::thread &worker) {
  ID3D12RootSignature *signature = nullptr;
  char bytes[64];
  std::ifstream file(path, std::ios::binary), other(std::string("a.bin"));
  file.imbue(std::locale(std::locale::empty(), new std::codecvt_utf8<wchar_t>));
  file.read(bytes, sizeof(bytes));
  concurrency::parallel_for(0, 64, [&](int index) { bytes[index] ^= 1; });
  SetThreadDescription(worker.native_handle(), path.c_str());
  if (SUCCEEDED(device->CreateRootSignature(0, bytes, sizeof(bytes), IID_PPV_ARGS(&signature)))) // BUG(signature)
    signature->SetName(path.c_str());
}
