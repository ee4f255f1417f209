#include <windows.h>
#include <d3d11_1.h>
#include <dxgi1_2.h>
namespace capture {
static void note(const D3D11_RENDER_TARGET_VIEW_DESC &d) { OutputDebugStringA(d.Format ? "rt" : "?"); }

void inspect_outputs(ID3D11DeviceContext *context)
{
	ID3D11RenderTargetView *targets[D3D11_SIMULTANEOUS_RENDER_TARGET_COUNT] = {};
	ID3D11DepthStencilView *depth = nullptr;
	context->OMGetRenderTargets(D3D11_SIMULTANEOUS_RENDER_TARGET_COUNT, targets, &depth); // BUG(targets)

	if (targets[0] != nullptr)
	{
		D3D11_RENDER_TARGET_VIEW_DESC desc;
		targets[0]->GetDesc(&desc);
		note(desc);
	}
	context->OMSetRenderTargets(D3D11_SIMULTANEOUS_RENDER_TARGET_COUNT, targets, nullptr);
	context->Draw(3, 0);
	context->OMSetRenderTargets(D3D11_SIMULTANEOUS_RENDER_TARGET_COUNT, targets, depth);

	if (targets[0]) targets[0]->Release(); // WRONG
	for (auto *t : targets) if (t) t->Release(); // NEEDED
	if (depth)
		depth->Release();
}
}
