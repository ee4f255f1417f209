#pragma once

#include "mips/Platform.h"

#include <string>
#include <vector>

namespace mipgen
{

struct DebugLayerReport
{
    // The layer's line for each live object but the device, which the report itself keeps alive.
    std::vector<std::string> liveObjects;
    // Validation errors, and anything that kept the messages from being read.
    std::vector<std::string> errors;
};

// Reads the debug layer of one device. It holds references on that device, so destroy it before counting.
class DebugLayer
{
public:
    // Call straight after creating the device. Fails if the device has no debug layer.
    HRESULT Attach(IUnknown* device);

    // Call once, after a successful Attach, when everything but the device has been released.
    DebugLayerReport Report();

private:
    struct Message
    {
        D3D12_MESSAGE_CATEGORY category;
        D3D12_MESSAGE_SEVERITY severity;
        D3D12_MESSAGE_ID id;
        std::string text;
    };

    // Empties the info queue. Errors go to `report`, and the other messages are returned.
    std::vector<Message> TakeMessages(DebugLayerReport& report);
    HRESULT ReadMessage(UINT64 index, Message& message);

    ComPtr<ID3D12DebugDevice> m_debugDevice;
    ComPtr<ID3D12InfoQueue> m_infoQueue;
};

} // namespace mipgen
