#pragma once
#include <windows.h>
#include <d3d12.h>
#include <wrl/client.h>

using Microsoft::WRL::ComPtr;

class Module {
public:
  explicit Module(const wchar_t *name);
  Module(const Module &) = delete;
  ~Module();
  FARPROC Find(const char *symbol) const;

private:
  HMODULE handle_;
};

class Driver {
public:
  bool Start();

private:
  Module d3d12_{L"d3d12.dll"};
  ComPtr<ID3D12Device> device_;
};
