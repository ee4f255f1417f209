/* MinGW 10 has no IDXGIInfoQueue or IDXGIDebug1. These declarations are for
   parsing only: the methods are the common ones, in no particular order. */
#ifndef D3D12_TIDY_DXGIDEBUG_H
#define D3D12_TIDY_DXGIDEBUG_H
#include_next <dxgidebug.h>

#ifndef __IDXGIInfoQueue_INTERFACE_DEFINED__
#define __IDXGIInfoQueue_INTERFACE_DEFINED__
typedef GUID DXGI_DEBUG_ID;
typedef int DXGI_INFO_QUEUE_MESSAGE_ID;

typedef enum DXGI_INFO_QUEUE_MESSAGE_CATEGORY {
  DXGI_INFO_QUEUE_MESSAGE_CATEGORY_UNKNOWN,
  DXGI_INFO_QUEUE_MESSAGE_CATEGORY_MISCELLANEOUS,
  DXGI_INFO_QUEUE_MESSAGE_CATEGORY_INITIALIZATION,
  DXGI_INFO_QUEUE_MESSAGE_CATEGORY_CLEANUP,
  DXGI_INFO_QUEUE_MESSAGE_CATEGORY_COMPILATION,
  DXGI_INFO_QUEUE_MESSAGE_CATEGORY_STATE_CREATION,
  DXGI_INFO_QUEUE_MESSAGE_CATEGORY_STATE_SETTING,
  DXGI_INFO_QUEUE_MESSAGE_CATEGORY_STATE_GETTING,
  DXGI_INFO_QUEUE_MESSAGE_CATEGORY_RESOURCE_MANIPULATION,
  DXGI_INFO_QUEUE_MESSAGE_CATEGORY_EXECUTION,
  DXGI_INFO_QUEUE_MESSAGE_CATEGORY_SHADER
} DXGI_INFO_QUEUE_MESSAGE_CATEGORY;

typedef enum DXGI_INFO_QUEUE_MESSAGE_SEVERITY {
  DXGI_INFO_QUEUE_MESSAGE_SEVERITY_CORRUPTION,
  DXGI_INFO_QUEUE_MESSAGE_SEVERITY_ERROR,
  DXGI_INFO_QUEUE_MESSAGE_SEVERITY_WARNING,
  DXGI_INFO_QUEUE_MESSAGE_SEVERITY_INFO,
  DXGI_INFO_QUEUE_MESSAGE_SEVERITY_MESSAGE
} DXGI_INFO_QUEUE_MESSAGE_SEVERITY;

typedef struct DXGI_INFO_QUEUE_MESSAGE {
  DXGI_DEBUG_ID Producer;
  DXGI_INFO_QUEUE_MESSAGE_CATEGORY Category;
  DXGI_INFO_QUEUE_MESSAGE_SEVERITY Severity;
  DXGI_INFO_QUEUE_MESSAGE_ID ID;
  const char *pDescription;
  SIZE_T DescriptionByteLength;
} DXGI_INFO_QUEUE_MESSAGE;

typedef struct DXGI_INFO_QUEUE_FILTER_DESC {
  UINT NumCategories;
  DXGI_INFO_QUEUE_MESSAGE_CATEGORY *pCategoryList;
  UINT NumSeverities;
  DXGI_INFO_QUEUE_MESSAGE_SEVERITY *pSeverityList;
  UINT NumIDs;
  DXGI_INFO_QUEUE_MESSAGE_ID *pIDList;
} DXGI_INFO_QUEUE_FILTER_DESC;

typedef struct DXGI_INFO_QUEUE_FILTER {
  DXGI_INFO_QUEUE_FILTER_DESC AllowList, DenyList;
} DXGI_INFO_QUEUE_FILTER;

#undef INTERFACE
#define INTERFACE IDXGIInfoQueue
DECLARE_INTERFACE_(IDXGIInfoQueue, IUnknown) {
#if !defined(__cplusplus) || defined(CINTERFACE)
  STDMETHOD_(HRESULT, QueryInterface)(THIS_ REFIID, void **) PURE;
  STDMETHOD_(ULONG, AddRef)(THIS) PURE;
  STDMETHOD_(ULONG, Release)(THIS) PURE;
#endif
  STDMETHOD_(HRESULT, AddApplicationMessage)(
      THIS_ DXGI_INFO_QUEUE_MESSAGE_SEVERITY, LPCSTR) PURE;
  STDMETHOD_(HRESULT, AddRetrievalFilterEntries)(THIS_ DXGI_DEBUG_ID,
                                                 DXGI_INFO_QUEUE_FILTER *) PURE;
  STDMETHOD_(HRESULT, AddStorageFilterEntries)(THIS_ DXGI_DEBUG_ID,
                                               DXGI_INFO_QUEUE_FILTER *) PURE;
  STDMETHOD_(void, ClearRetrievalFilter)(THIS_ DXGI_DEBUG_ID) PURE;
  STDMETHOD_(void, ClearStorageFilter)(THIS_ DXGI_DEBUG_ID) PURE;
  STDMETHOD_(void, ClearStoredMessages)(THIS_ DXGI_DEBUG_ID) PURE;
  STDMETHOD_(HRESULT, GetMessage)(THIS_ DXGI_DEBUG_ID, UINT64,
                                  DXGI_INFO_QUEUE_MESSAGE *, SIZE_T *) PURE;
  STDMETHOD_(UINT64, GetNumStoredMessages)(THIS_ DXGI_DEBUG_ID) PURE;
  STDMETHOD_(UINT64, GetNumStoredMessagesAllowedByRetrievalFilters)(
      THIS_ DXGI_DEBUG_ID) PURE;
  STDMETHOD_(void, PopRetrievalFilter)(THIS_ DXGI_DEBUG_ID) PURE;
  STDMETHOD_(void, PopStorageFilter)(THIS_ DXGI_DEBUG_ID) PURE;
  STDMETHOD_(HRESULT, PushEmptyRetrievalFilter)(THIS_ DXGI_DEBUG_ID) PURE;
  STDMETHOD_(HRESULT, PushEmptyStorageFilter)(THIS_ DXGI_DEBUG_ID) PURE;
  STDMETHOD_(HRESULT, PushRetrievalFilter)(THIS_ DXGI_DEBUG_ID,
                                           DXGI_INFO_QUEUE_FILTER *) PURE;
  STDMETHOD_(HRESULT, PushStorageFilter)(THIS_ DXGI_DEBUG_ID,
                                         DXGI_INFO_QUEUE_FILTER *) PURE;
  STDMETHOD_(HRESULT, SetBreakOnCategory)(
      THIS_ DXGI_DEBUG_ID, DXGI_INFO_QUEUE_MESSAGE_CATEGORY, BOOL) PURE;
  STDMETHOD_(HRESULT, SetBreakOnID)(THIS_ DXGI_DEBUG_ID,
                                    DXGI_INFO_QUEUE_MESSAGE_ID, BOOL) PURE;
  STDMETHOD_(HRESULT, SetBreakOnSeverity)(
      THIS_ DXGI_DEBUG_ID, DXGI_INFO_QUEUE_MESSAGE_SEVERITY, BOOL) PURE;
  STDMETHOD_(HRESULT, SetMessageCountLimit)(THIS_ DXGI_DEBUG_ID, UINT64) PURE;
  STDMETHOD_(void, SetMuteDebugOutput)(THIS_ DXGI_DEBUG_ID, BOOL) PURE;
};
EXTERN_C const IID IID_IDXGIInfoQueue;

#undef INTERFACE
#define INTERFACE IDXGIDebug1
DECLARE_INTERFACE_(IDXGIDebug1, IDXGIDebug) {
#if !defined(__cplusplus) || defined(CINTERFACE)
  STDMETHOD_(HRESULT, QueryInterface)(THIS_ REFIID, void **) PURE;
  STDMETHOD_(ULONG, AddRef)(THIS) PURE;
  STDMETHOD_(ULONG, Release)(THIS) PURE;
  STDMETHOD_(HRESULT, ReportLiveObjects)(THIS_ GUID, DXGI_DEBUG_RLO_FLAGS) PURE;
#endif
  STDMETHOD_(void, DisableLeakTrackingForThread)(THIS) PURE;
  STDMETHOD_(void, EnableLeakTrackingForThread)(THIS) PURE;
  STDMETHOD_(BOOL, IsLeakTrackingEnabledForThread)(THIS) PURE;
};
EXTERN_C const IID IID_IDXGIDebug1;

#undef INTERFACE

#ifdef COBJMACROS
#define IDXGIInfoQueue_QueryInterface(p, ...)                                  \
  (p)->lpVtbl->QueryInterface(p, __VA_ARGS__)
#define IDXGIInfoQueue_AddRef(p) (p)->lpVtbl->AddRef(p)
#define IDXGIInfoQueue_Release(p) (p)->lpVtbl->Release(p)
#define IDXGIInfoQueue_AddStorageFilterEntries(p, ...)                         \
  (p)->lpVtbl->AddStorageFilterEntries(p, __VA_ARGS__)
#define IDXGIInfoQueue_ClearStorageFilter(p, ...)                              \
  (p)->lpVtbl->ClearStorageFilter(p, __VA_ARGS__)
#define IDXGIInfoQueue_ClearStoredMessages(p, ...)                             \
  (p)->lpVtbl->ClearStoredMessages(p, __VA_ARGS__)
#define IDXGIInfoQueue_GetMessage(p, ...)                                      \
  (p)->lpVtbl->GetMessage(p, __VA_ARGS__)
#define IDXGIInfoQueue_GetNumStoredMessages(p, ...)                            \
  (p)->lpVtbl->GetNumStoredMessages(p, __VA_ARGS__)
#define IDXGIInfoQueue_PushStorageFilter(p, ...)                               \
  (p)->lpVtbl->PushStorageFilter(p, __VA_ARGS__)
#define IDXGIInfoQueue_SetBreakOnCategory(p, ...)                              \
  (p)->lpVtbl->SetBreakOnCategory(p, __VA_ARGS__)
#define IDXGIInfoQueue_SetBreakOnSeverity(p, ...)                              \
  (p)->lpVtbl->SetBreakOnSeverity(p, __VA_ARGS__)
#define IDXGIDebug1_QueryInterface(p, ...)                                     \
  (p)->lpVtbl->QueryInterface(p, __VA_ARGS__)
#define IDXGIDebug1_AddRef(p) (p)->lpVtbl->AddRef(p)
#define IDXGIDebug1_Release(p) (p)->lpVtbl->Release(p)
#define IDXGIDebug1_ReportLiveObjects(p, ...)                                  \
  (p)->lpVtbl->ReportLiveObjects(p, __VA_ARGS__)
#endif

EXTERN_C HRESULT WINAPI DXGIGetDebugInterface(REFIID, void **);
#endif

#endif
