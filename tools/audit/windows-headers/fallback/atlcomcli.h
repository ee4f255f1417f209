/* ATL's owners of COM objects, for parsing only. They refuse what ATL's refuse,
   since --fix checks its result against them. */
#ifndef D3D12_TIDY_ATLCOMCLI_H
#define D3D12_TIDY_ATLCOMCLI_H
#include <crtdbg.h>
#include <ole2.h>

#define ATLASSERT _ASSERTE
#define ATLTRACE __noop
#define ATLVERIFY(condition) ((void)!(condition))

namespace ATL {

template <class T> class _NoAddRefReleaseOnCComPtr : public T {
  virtual ULONG STDMETHODCALLTYPE AddRef() = 0;
  virtual ULONG STDMETHODCALLTYPE Release() = 0;
};

template <class T> class CComPtrBase {
protected:
  CComPtrBase(T *object = nullptr) noexcept : p(object) {
    if (p)
      p->AddRef();
  }

public:
  ~CComPtrBase() {
    if (p)
      p->Release();
  }
  operator T *() const noexcept { return p; }
  T &operator*() const { return *p; }
  T **operator&() noexcept { return &p; }
  _NoAddRefReleaseOnCComPtr<T> *operator->() const noexcept {
    return (_NoAddRefReleaseOnCComPtr<T> *)p;
  }
  bool operator!() const noexcept { return !p; }
  bool operator==(T *other) const noexcept { return p == other; }
  bool operator!=(T *other) const noexcept { return p != other; }
  bool operator<(T *other) const noexcept { return p < other; }

  void Attach(T *object) noexcept {
    Release();
    p = object;
  }
  T *Detach() noexcept {
    T *object = p;
    p = nullptr;
    return object;
  }
  void Release() noexcept {
    if (T *object = Detach())
      object->Release();
  }
  HRESULT CopyTo(T **out) noexcept {
    *out = CComPtrBase(p).Detach();
    return S_OK;
  }
  template <class Q> HRESULT QueryInterface(Q **out) const noexcept {
    return p->QueryInterface(__uuidof(Q), (void **)out);
  }
  HRESULT CoCreateInstance(REFCLSID, IUnknown * = nullptr,
                           DWORD = CLSCTX_ALL) noexcept;
  bool IsEqualObject(IUnknown *) noexcept;

  T *p;
};

template <class T> class CComPtr : public CComPtrBase<T> {
public:
  CComPtr() noexcept {}
  CComPtr(T *object) noexcept : CComPtrBase<T>(object) {}
  CComPtr(const CComPtr &other) noexcept : CComPtrBase<T>(other.p) {}
  CComPtr(CComPtr &&other) noexcept { this->Attach(other.Detach()); }
  T *operator=(T *object) noexcept {
    this->Attach(CComPtr(object).Detach());
    return this->p;
  }
  T *operator=(const CComPtr &other) noexcept { return *this = other.p; }
  T *operator=(CComPtr &&other) noexcept {
    this->Attach(other.Detach());
    return this->p;
  }
  template <class Q> T *operator=(const CComPtr<Q> &other) noexcept {
    this->Release();
    other.QueryInterface(&this->p);
    return this->p;
  }
};

template <class T, const IID * = nullptr> class CComQIPtr : public CComPtr<T> {
public:
  CComQIPtr() noexcept {}
  CComQIPtr(decltype(nullptr)) noexcept {}
  CComQIPtr(T *object) noexcept : CComPtr<T>(object) {}
  CComQIPtr(IUnknown *) noexcept;
  T *operator=(decltype(nullptr)) noexcept;
  T *operator=(T *) noexcept;
  T *operator=(IUnknown *) noexcept;
};

class CComBSTR {
public:
  CComBSTR(LPCOLESTR = nullptr);
  CComBSTR(LPCSTR);
  CComBSTR(const CComBSTR &);
  CComBSTR &operator=(const CComBSTR &);
  ~CComBSTR();
  operator BSTR() const;
  BSTR *operator&();
  BSTR Detach();
  unsigned Length() const;

  BSTR m_str;
};

} // namespace ATL

#ifndef _ATL_NO_AUTOMATIC_NAMESPACE
using namespace ATL;
#endif
#endif
