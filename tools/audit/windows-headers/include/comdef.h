/* MinGW's macro defines a function, so that it cannot be repeated. */
#ifndef D3D12_TIDY_COMDEF_H
#define D3D12_TIDY_COMDEF_H
#include_next <comdef.h>

#ifdef _COM_SMARTPTR_TYPEDEF
template <class Interface> const IID &d3d12_tidy_iid();
#undef _COM_SMARTPTR_TYPEDEF
#define _COM_SMARTPTR_TYPEDEF(Interface, Id)                                   \
  typedef _com_ptr_t<_com_IIID_getter<Interface, ::d3d12_tidy_iid<Interface>>> \
      Interface##Ptr
#endif
#endif
