#include <windows.h>
#include <d3d12.h>
#include <dxgi1_5.h>
// Every AddRef and Release on the proxy is mirrored on the real object.
struct UnknownProxy final : IUnknown
{
	explicit UnknownProxy(IUnknown *original) : _orig(original) {}
	HRESULT STDMETHODCALLTYPE QueryInterface(REFIID riid, void **ppv) override
	{
		if (riid == __uuidof(IUnknown)) { AddRef(); *ppv = this; return S_OK; }
		return _orig->QueryInterface(riid, ppv);
	}
	ULONG STDMETHODCALLTYPE AddRef() override
	{
		_orig->AddRef(); // BUG(_orig)
		return InterlockedIncrement(&_ref);
	}
	ULONG STDMETHODCALLTYPE Release() override
	{
		const ULONG ref = InterlockedDecrement(&_ref);
		if (ref != 0)
		{
			_orig->Release(); // NEEDED
			return ref;
		}
		const auto orig = _orig;
		delete this;
		orig->Release();
		return 0;
	}
	IUnknown *_orig;
	LONG _ref = 1;
};
HRESULT HookedCreate(IUnknown **out)
{
	IDXGIFactory1 *real = nullptr;
	const HRESULT hr = CreateDXGIFactory1(IID_PPV_ARGS(&real));
	if (SUCCEEDED(hr)) *out = new UnknownProxy(real);
	return hr;
}
