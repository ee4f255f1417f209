/* The rest of ATL that graphics code uses, for parsing only. */
#ifndef D3D12_TIDY_ATLBASE_H
#define D3D12_TIDY_ATLBASE_H
#include <atlcomcli.h>
#include <shlwapi.h>
#include <tchar.h>

namespace ATL {

template <class T> class CComHeapPtr {
public:
  CComHeapPtr();
  ~CComHeapPtr();
  operator T *() const;
  T *operator->() const;
  T **operator&();
  bool Allocate(size_t = 1);
  bool AllocateBytes(size_t);
  T *Detach();
  void Free();

  T *m_pData;
};

template <class From, class To> struct D3D12TidyConversion {
  D3D12TidyConversion(const From *, UINT = 0);
  ~D3D12TidyConversion();
  operator To *() const;

  To *m_psz;
};
typedef D3D12TidyConversion<char, wchar_t> CA2W;
typedef D3D12TidyConversion<wchar_t, char> CW2A;
typedef D3D12TidyConversion<char, TCHAR> CA2T;
typedef D3D12TidyConversion<wchar_t, TCHAR> CW2T;
typedef D3D12TidyConversion<TCHAR, char> CT2A;
typedef D3D12TidyConversion<TCHAR, wchar_t> CT2W;
#define USES_CONVERSION ((void)0)
LPWSTR A2W(LPCSTR);
LPSTR W2A(LPCWSTR);

class CHandle {
public:
  explicit CHandle(HANDLE = nullptr);
  CHandle(CHandle &);
  ~CHandle();
  operator HANDLE() const;
  void Attach(HANDLE);
  void Close();
  HANDLE Detach();

  HANDLE m_h;
};

} // namespace ATL
#endif
