#include <windows.h>
#include <d3d11_1.h>
#include <dxgi1_2.h>
static ID3D11Device* pDevice;
static ID3D11RenderTargetView* mainRenderTargetView;
HRESULT(__stdcall* oResizeBuffers)(IDXGISwapChain*, UINT, UINT, UINT, DXGI_FORMAT, UINT);

static void CreateRenderTarget(IDXGISwapChain* sc)
{
	ID3D11Texture2D* pBackBuffer = nullptr;
	sc->GetBuffer(0, __uuidof(ID3D11Texture2D), (LPVOID*)&pBackBuffer);
	if (!pBackBuffer) return;
	pDevice->CreateRenderTargetView(pBackBuffer, NULL, &mainRenderTargetView); // BUG(mainRenderTargetView)
	pBackBuffer->Release();
}
static void CleanupRenderTarget()
{
	if (mainRenderTargetView) { mainRenderTargetView->Release(); mainRenderTargetView = NULL; }
}
void OverlayInit(IDXGISwapChain* sc, ID3D11Device* dev) { pDevice = dev; CreateRenderTarget(sc); }
void OverlayExit() { CleanupRenderTarget(); }

HRESULT __stdcall hkResizeBuffers(IDXGISwapChain* sc, UINT n, UINT w, UINT h, DXGI_FORMAT f, UINT fl)
{
	CleanupRenderTarget(); // NEEDED
	HRESULT hr = oResizeBuffers(sc, n, w, h, f, fl);
	CreateRenderTarget(sc);
	return hr;
}
