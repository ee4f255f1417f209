#pragma once

#include "mips/Platform.h"

#include <atomic>
#include <utility>

namespace mipgen
{

// IUnknown for the few COM objects that this program implements. Create them with MakeComObject.
template <typename Interface>
class ComObject : public Interface
{
public:
    virtual ~ComObject() = default;

    HRESULT STDMETHODCALLTYPE QueryInterface(REFIID iid, void** object) override
    {
        *object = nullptr;
        if (iid != __uuidof(IUnknown))
            return E_NOINTERFACE;
        AddRef();
        *object = static_cast<IUnknown*>(this);
        return S_OK;
    }

    ULONG STDMETHODCALLTYPE AddRef() override { return ++m_references; }

    ULONG STDMETHODCALLTYPE Release() override
    {
        const ULONG left = --m_references;
        if (left == 0)
            delete this;
        return left;
    }

private:
    // The first ComPtr makes it 1. Starting at 1 would need Attach, which adds a reference in older MinGW.
    std::atomic<ULONG> m_references{0};
};

template <typename T, typename... Args>
ComPtr<T> MakeComObject(Args&&... args)
{
    return ComPtr<T>(new T(std::forward<Args>(args)...));
}

} // namespace mipgen
