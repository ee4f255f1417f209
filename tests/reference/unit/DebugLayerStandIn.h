// ID3D12InfoQueue and ID3D12DebugDevice as Microsoft documents them. The real ones exist only on Windows.
#pragma once

#include "Support.h"
#include "proof/ComObject.h"

#include <algorithm>
#include <cstring>
#include <deque>
#include <vector>

namespace mipgen
{

struct StandInMessage
{
    D3D12_MESSAGE_CATEGORY category;
    D3D12_MESSAGE_SEVERITY severity;
    D3D12_MESSAGE_ID id;
    std::string text;
};

class InfoQueueStandIn final : public ComObject<ID3D12InfoQueue>
{
public:
    // The method of this name, of either interface, fails.
    std::string failing;

    HRESULT Outcome(const char* method) const { return failing == method ? E_OUTOFMEMORY : S_OK; }

    void Emit(const StandInMessage& message)
    {
        if (std::count(m_denied.begin(), m_denied.end(), message.severity) != 0)
            return;
        m_stored.push_back(message);
        for (; m_stored.size() > m_limit; ++m_discarded)
            m_stored.pop_front();
    }

    HRESULT STDMETHODCALLTYPE SetMessageCountLimit(UINT64 limit) override
    {
        m_limit = limit;
        return Outcome(__func__);
    }

    HRESULT STDMETHODCALLTYPE PushStorageFilter(D3D12_INFO_QUEUE_FILTER* filter) override
    {
        const D3D12_INFO_QUEUE_FILTER_DESC& deny = filter->DenyList;
        m_denied.assign(deny.pSeverityList, deny.pSeverityList + deny.NumSeverities);
        return Outcome(__func__);
    }

    HRESULT STDMETHODCALLTYPE PushEmptyStorageFilter() override
    {
        m_denied.clear();
        return Outcome(__func__);
    }

    HRESULT STDMETHODCALLTYPE PushEmptyRetrievalFilter() override { return Outcome(__func__); }
    void STDMETHODCALLTYPE ClearStoredMessages() override { m_stored.clear(); }
    UINT64 STDMETHODCALLTYPE GetNumStoredMessagesAllowedByRetrievalFilter() override
    {
        return m_stored.size();
    }
    UINT64 STDMETHODCALLTYPE GetNumMessagesDiscardedByMessageCountLimit() override { return m_discarded; }

    HRESULT STDMETHODCALLTYPE GetMessage(UINT64 index, D3D12_MESSAGE* message, SIZE_T* size) override
    {
        if (FAILED(Outcome(__func__)))
            return Outcome(__func__);
        const StandInMessage& stored = m_stored.at(index);
        const size_t length = stored.text.size() + 1;
        if (!message)
        {
            *size = sizeof(D3D12_MESSAGE) + length;
            return S_FALSE;
        }
        if (*size < sizeof(D3D12_MESSAGE) + length)
            return E_INVALIDARG;
        auto* text = static_cast<char*>(std::memcpy(message + 1, stored.text.c_str(), length));
        *message = {stored.category, stored.severity, stored.id, text, length};
        return S_OK;
    }

    NEVER_CALLED(UINT64, GetNumMessagesAllowedByStorageFilter)
    NEVER_CALLED(UINT64, GetNumMessagesDeniedByStorageFilter)
    NEVER_CALLED(UINT64, GetNumStoredMessages)
    NEVER_CALLED(UINT64, GetMessageCountLimit)
    NEVER_CALLED(HRESULT, AddStorageFilterEntries, D3D12_INFO_QUEUE_FILTER*)
    NEVER_CALLED(HRESULT, GetStorageFilter, D3D12_INFO_QUEUE_FILTER*, SIZE_T*)
    NEVER_CALLED(void, ClearStorageFilter)
    NEVER_CALLED(HRESULT, PushCopyOfStorageFilter)
    NEVER_CALLED(void, PopStorageFilter)
    NEVER_CALLED(UINT, GetStorageFilterStackSize)
    NEVER_CALLED(HRESULT, AddRetrievalFilterEntries, D3D12_INFO_QUEUE_FILTER*)
    NEVER_CALLED(HRESULT, GetRetrievalFilter, D3D12_INFO_QUEUE_FILTER*, SIZE_T*)
    NEVER_CALLED(void, ClearRetrievalFilter)
    NEVER_CALLED(HRESULT, PushCopyOfRetrievalFilter)
    NEVER_CALLED(HRESULT, PushRetrievalFilter, D3D12_INFO_QUEUE_FILTER*)
    NEVER_CALLED(void, PopRetrievalFilter)
    NEVER_CALLED(UINT, GetRetrievalFilterStackSize)
    NEVER_CALLED(HRESULT, AddMessage, D3D12_MESSAGE_CATEGORY, D3D12_MESSAGE_SEVERITY, D3D12_MESSAGE_ID,
                 LPCSTR)
    NEVER_CALLED(HRESULT, AddApplicationMessage, D3D12_MESSAGE_SEVERITY, LPCSTR)
    NEVER_CALLED(HRESULT, SetBreakOnCategory, D3D12_MESSAGE_CATEGORY, BOOL)
    NEVER_CALLED(HRESULT, SetBreakOnSeverity, D3D12_MESSAGE_SEVERITY, BOOL)
    NEVER_CALLED(HRESULT, SetBreakOnID, D3D12_MESSAGE_ID, BOOL)
    NEVER_CALLED(BOOL, GetBreakOnCategory, D3D12_MESSAGE_CATEGORY)
    NEVER_CALLED(BOOL, GetBreakOnSeverity, D3D12_MESSAGE_SEVERITY)
    NEVER_CALLED(BOOL, GetBreakOnID, D3D12_MESSAGE_ID)
    NEVER_CALLED(void, SetMuteDebugOutput, BOOL)
    NEVER_CALLED(BOOL, GetMuteDebugOutput)

private:
    std::deque<StandInMessage> m_stored;
    std::vector<D3D12_MESSAGE_SEVERITY> m_denied = {D3D12_MESSAGE_SEVERITY_INFO};
    UINT64 m_limit = D3D12_INFO_QUEUE_DEFAULT_MESSAGE_COUNT_LIMIT;
    UINT64 m_discarded = 0;
};

// Also plays the device, from which both interfaces are queried.
class DebugDeviceStandIn final : public ComObject<ID3D12DebugDevice>
{
public:
    ComPtr<InfoQueueStandIn> infoQueue = MakeComObject<InfoQueueStandIn>();
    // What ReportLiveDeviceObjects emits.
    std::vector<StandInMessage> report;

    HRESULT STDMETHODCALLTYPE QueryInterface(REFIID iid, void** object) override
    {
        if (iid == __uuidof(ID3D12InfoQueue))
            *object = ComPtr<ID3D12InfoQueue>(infoQueue.Get()).Detach();
        else if (iid == __uuidof(ID3D12DebugDevice))
            *object = ComPtr<ID3D12DebugDevice>(this).Detach();
        else
            return ComObject::QueryInterface(iid, object);
        return S_OK;
    }

    HRESULT STDMETHODCALLTYPE ReportLiveDeviceObjects(D3D12_RLDO_FLAGS flags) override
    {
        EXPECT_EQ(flags, D3D12_RLDO_DETAIL | D3D12_RLDO_IGNORE_INTERNAL);
        for (const StandInMessage& message : report)
            infoQueue->Emit(message);
        return infoQueue->Outcome(__func__);
    }

    NEVER_CALLED(HRESULT, SetFeatureMask, D3D12_DEBUG_FEATURE)
    NEVER_CALLED(D3D12_DEBUG_FEATURE, GetFeatureMask)
};

} // namespace mipgen
