/* MinGW 10 has no IDXGIInfoQueue or IDXGIDebug1. These declarations are for
   parsing only: the methods are the common ones, in no particular order. */
#ifndef D3D12_TIDY_DXGIDEBUG_H
#define D3D12_TIDY_DXGIDEBUG_H
#include_next <dxgidebug.h>

#if defined(__cplusplus) && !defined(__IDXGIInfoQueue_INTERFACE_DEFINED__)
#define __IDXGIInfoQueue_INTERFACE_DEFINED__
typedef GUID DXGI_DEBUG_ID;
typedef int DXGI_INFO_QUEUE_MESSAGE_ID;

enum DXGI_INFO_QUEUE_MESSAGE_CATEGORY {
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
};

enum DXGI_INFO_QUEUE_MESSAGE_SEVERITY {
  DXGI_INFO_QUEUE_MESSAGE_SEVERITY_CORRUPTION,
  DXGI_INFO_QUEUE_MESSAGE_SEVERITY_ERROR,
  DXGI_INFO_QUEUE_MESSAGE_SEVERITY_WARNING,
  DXGI_INFO_QUEUE_MESSAGE_SEVERITY_INFO,
  DXGI_INFO_QUEUE_MESSAGE_SEVERITY_MESSAGE
};

struct DXGI_INFO_QUEUE_MESSAGE {
  DXGI_DEBUG_ID Producer;
  DXGI_INFO_QUEUE_MESSAGE_CATEGORY Category;
  DXGI_INFO_QUEUE_MESSAGE_SEVERITY Severity;
  DXGI_INFO_QUEUE_MESSAGE_ID ID;
  const char *pDescription;
  SIZE_T DescriptionByteLength;
};

struct DXGI_INFO_QUEUE_FILTER_DESC {
  UINT NumCategories;
  DXGI_INFO_QUEUE_MESSAGE_CATEGORY *pCategoryList;
  UINT NumSeverities;
  DXGI_INFO_QUEUE_MESSAGE_SEVERITY *pSeverityList;
  UINT NumIDs;
  DXGI_INFO_QUEUE_MESSAGE_ID *pIDList;
};

struct DXGI_INFO_QUEUE_FILTER {
  DXGI_INFO_QUEUE_FILTER_DESC AllowList, DenyList;
};

struct IDXGIInfoQueue : IUnknown {
  virtual HRESULT AddRetrievalFilterEntries(DXGI_DEBUG_ID,
                                            DXGI_INFO_QUEUE_FILTER *) = 0;
  virtual HRESULT AddStorageFilterEntries(DXGI_DEBUG_ID,
                                          DXGI_INFO_QUEUE_FILTER *) = 0;
  virtual void ClearStoredMessages(DXGI_DEBUG_ID) = 0;
  virtual HRESULT GetMessage(DXGI_DEBUG_ID, UINT64, DXGI_INFO_QUEUE_MESSAGE *,
                             SIZE_T *) = 0;
  virtual UINT64 GetNumStoredMessages(DXGI_DEBUG_ID) = 0;
  virtual UINT64
      GetNumStoredMessagesAllowedByRetrievalFilters(DXGI_DEBUG_ID) = 0;
  virtual void PopStorageFilter(DXGI_DEBUG_ID) = 0;
  virtual HRESULT PushEmptyRetrievalFilter(DXGI_DEBUG_ID) = 0;
  virtual HRESULT PushEmptyStorageFilter(DXGI_DEBUG_ID) = 0;
  virtual HRESULT PushRetrievalFilter(DXGI_DEBUG_ID,
                                      DXGI_INFO_QUEUE_FILTER *) = 0;
  virtual HRESULT PushStorageFilter(DXGI_DEBUG_ID,
                                    DXGI_INFO_QUEUE_FILTER *) = 0;
  virtual HRESULT SetBreakOnCategory(DXGI_DEBUG_ID,
                                     DXGI_INFO_QUEUE_MESSAGE_CATEGORY,
                                     BOOL) = 0;
  virtual HRESULT SetBreakOnID(DXGI_DEBUG_ID, DXGI_INFO_QUEUE_MESSAGE_ID,
                               BOOL) = 0;
  virtual HRESULT SetBreakOnSeverity(DXGI_DEBUG_ID,
                                     DXGI_INFO_QUEUE_MESSAGE_SEVERITY,
                                     BOOL) = 0;
  virtual HRESULT SetMessageCountLimit(DXGI_DEBUG_ID, UINT64) = 0;
  virtual void SetMuteDebugOutput(DXGI_DEBUG_ID, BOOL) = 0;
};

struct IDXGIDebug1 : IDXGIDebug {
  virtual void DisableLeakTrackingForThread() = 0;
  virtual void EnableLeakTrackingForThread() = 0;
  virtual BOOL IsLeakTrackingEnabledForThread() = 0;
};

extern "C" HRESULT WINAPI DXGIGetDebugInterface(REFIID, void **);
#endif

#endif
