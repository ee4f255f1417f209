#include "proof/DebugLayer.h"

#include "mips/Log.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <utility>

namespace mipgen
{

HRESULT DebugLayer::Attach(IUnknown* device)
{
    HRESULT hr = device->QueryInterface(IID_PPV_ARGS(&m_debugDevice));
    if (FAILED(hr))
        return LogFailure("QueryInterface", hr, "ID3D12DebugDevice");
    hr = device->QueryInterface(IID_PPV_ARGS(&m_infoQueue));
    if (FAILED(hr))
        return LogFailure("QueryInterface", hr, "ID3D12InfoQueue");

    // A full queue discards messages. All ones, documented as -1, means no limit.
    hr = m_infoQueue->SetMessageCountLimit(UINT64_MAX);
    if (FAILED(hr))
        return LogFailure("SetMessageCountLimit", hr);

    // Only errors are stored until the report, or a long run would pile up a note for every object.
    D3D12_MESSAGE_SEVERITY harmless[] = {D3D12_MESSAGE_SEVERITY_WARNING, D3D12_MESSAGE_SEVERITY_INFO,
                                         D3D12_MESSAGE_SEVERITY_MESSAGE};
    D3D12_INFO_QUEUE_FILTER filter = {};
    filter.DenyList.NumSeverities = static_cast<UINT>(std::size(harmless));
    filter.DenyList.pSeverityList = harmless;
    hr = m_infoQueue->PushStorageFilter(&filter);
    if (FAILED(hr))
        return LogFailure("PushStorageFilter", hr);

    // GetMessage counts only the messages that pass the retrieval filter.
    hr = m_infoQueue->PushEmptyRetrievalFilter();
    return FAILED(hr) ? LogFailure("PushEmptyRetrievalFilter", hr) : S_OK;
}

DebugLayerReport DebugLayer::Report()
{
    DebugLayerReport report;
    TakeMessages(report);

    HRESULT hr = m_infoQueue->PushEmptyStorageFilter();
    if (FAILED(hr))
        report.errors.push_back(FailureText("PushEmptyStorageFilter", hr));
    hr = m_debugDevice->ReportLiveDeviceObjects(D3D12_RLDO_DETAIL | D3D12_RLDO_IGNORE_INTERNAL);
    if (FAILED(hr))
        report.errors.push_back(FailureText("ReportLiveDeviceObjects", hr));

    // Each type of object has its own message ID, and each SDK adds some. So this names the two that are not
    // leaks, and an unknown type counts as one.
    bool deviceListed = false;
    for (Message& message : TakeMessages(report))
    {
        if (message.id == D3D12_MESSAGE_ID_LIVE_DEVICE)
            deviceListed = true;
        else if (message.category == D3D12_MESSAGE_CATEGORY_STATE_CREATION &&
                 message.id != D3D12_MESSAGE_ID_LIVE_OBJECT_SUMMARY)
            report.liveObjects.push_back(std::move(message.text));
    }
    // The device is certainly alive, so a list without it has been lost and proves nothing.
    if (!deviceListed)
        report.errors.emplace_back("the report of live objects did not reach the info queue");
    return report;
}

std::vector<DebugLayer::Message> DebugLayer::TakeMessages(DebugLayerReport& report)
{
    if (const UINT64 lost = m_infoQueue->GetNumMessagesDiscardedByMessageCountLimit())
        report.errors.push_back("the info queue discarded " + std::to_string(lost) + " messages");

    std::vector<Message> messages;
    const UINT64 count = m_infoQueue->GetNumStoredMessagesAllowedByRetrievalFilter();
    for (UINT64 index = 0; index < count; ++index)
    {
        Message message = {};
        const HRESULT hr = ReadMessage(index, message);
        if (FAILED(hr))
            report.errors.push_back(FailureText("ID3D12InfoQueue::GetMessage", hr));
        else if (message.severity == D3D12_MESSAGE_SEVERITY_CORRUPTION ||
                 message.severity == D3D12_MESSAGE_SEVERITY_ERROR)
            report.errors.push_back(std::move(message.text));
        else
            messages.push_back(std::move(message));
    }
    m_infoQueue->ClearStoredMessages();
    return messages;
}

HRESULT DebugLayer::ReadMessage(UINT64 index, Message& message)
{
    // The first call gives the size, which includes the text behind the struct. It may return S_FALSE.
    SIZE_T size = 0;
    HRESULT hr = m_infoQueue->GetMessage(index, nullptr, &size);
    if (FAILED(hr))
        return hr;
    std::vector<D3D12_MESSAGE> storage(size / sizeof(D3D12_MESSAGE) + 1);
    hr = m_infoQueue->GetMessage(index, storage.data(), &size);
    if (FAILED(hr))
        return hr;

    const D3D12_MESSAGE& stored = storage.front();
    const char* end =
        std::find(stored.pDescription, stored.pDescription + stored.DescriptionByteLength, '\0');
    const char* begin = std::find_if(stored.pDescription, end, [](char c) { return c != '\t' && c != ' '; });
    message = {stored.Category, stored.Severity, stored.ID, {begin, end}};
    return S_OK;
}

} // namespace mipgen
