#pragma once
#include <windows.h>
#include <d3d12.h>
#include <wrl/client.h>

using Microsoft::WRL::ComPtr;

struct UiContext {
  void *rendererData = nullptr;
  float scale = 1.0f;
};

bool UiRenderer_Init(UiContext &ui, ID3D12Device *device);
void UiRenderer_Shutdown(UiContext &ui);
