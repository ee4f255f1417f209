/* WRL's base of classes that implement interfaces, for parsing only. */
#ifndef D3D12_TIDY_WRL_IMPLEMENTS_H
#define D3D12_TIDY_WRL_IMPLEMENTS_H
#include <wrl/client.h>

namespace Microsoft {
namespace WRL {

enum RuntimeClassType { WinRt = 1, ClassicCom, WinRtClassicComMix };
template <unsigned> struct RuntimeClassFlags {};
template <class Newest, class...> struct ChainInterfaces : Newest {};
struct FtmBase {};

template <class... Bases> class RuntimeClass : public Bases... {
public:
  virtual ULONG STDMETHODCALLTYPE AddRef();
  virtual HRESULT STDMETHODCALLTYPE QueryInterface(REFIID, void **);
  virtual ULONG STDMETHODCALLTYPE Release();
  virtual ~RuntimeClass() {}
};

template <class T, class... Args> ComPtr<T> Make(Args &&...args) {
  ComPtr<T> object;
  object.Attach(new T(static_cast<Args &&>(args)...));
  return object;
}

template <class T, class Out, class... Args>
HRESULT MakeAndInitialize(Out &&, Args &&...);

} // namespace WRL
} // namespace Microsoft
#endif
