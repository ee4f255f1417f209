// A stand-in for ATL's CComPtr, which Debian does not have. Its members have no
// bodies, since the checks know them by name.
#pragma once

namespace ATL {
template <class T> class CComPtrBase {
public:
  T *p = nullptr;
  ~CComPtrBase();
  operator T *() const;
  T *operator->() const;
  T **operator&();
  void Attach(T *);
  T *Detach();
  void Release();
};
template <class T> class CComPtr : public CComPtrBase<T> {
public:
  CComPtr() {}
  CComPtr(T *);
  CComPtr(const CComPtr &);
  T *operator=(T *);
};
} // namespace ATL
using namespace ATL;
