#pragma once

#include "mips/Platform.h"

#ifndef _WIN32
#define VKD3D_NO_WIN32_TYPES
#include <vkd3d_utils.h>
#endif

namespace mipgen
{

// Owns an event for ID3D12Fence::SetEventOnCompletion. Get() is null if none could be created.
class Event
{
public:
    Event(const Event&) = delete;
    Event& operator=(const Event&) = delete;

    HANDLE Get() const { return m_handle; }

#ifdef _WIN32
    Event() : m_handle(CreateEventW(nullptr, FALSE, FALSE, nullptr)) {}
    ~Event()
    {
        if (m_handle)
            CloseHandle(m_handle);
    }

    bool Wait() const { return WaitForSingleObject(m_handle, INFINITE) == WAIT_OBJECT_0; }
    static HRESULT LastError() { return HRESULT_FROM_WIN32(GetLastError()); }
#else
    Event() : m_handle(vkd3d_create_event()) {}
    ~Event()
    {
        if (m_handle)
            vkd3d_destroy_event(m_handle);
    }

    bool Wait() const { return vkd3d_wait_event(m_handle, VKD3D_INFINITE) == VKD3D_WAIT_OBJECT_0; }
    // vkd3d gives no reason, and allocation is what can fail.
    static HRESULT LastError() { return E_OUTOFMEMORY; }
#endif

private:
    HANDLE m_handle;
};

} // namespace mipgen
