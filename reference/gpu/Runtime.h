// Which implementation of Direct3D 12 runs the program.
#pragma once

#include "mips/Platform.h"

#include <memory>
#include <string>

namespace mipgen
{

// WARP with the debug layer on Windows, Wine's adapter under Wine, vkd3d on Linux. Make one per process,
// before any device: enabling the debug layer later removes the devices that exist.
class Runtime
{
public:
    // Throws std::runtime_error if no device can be created.
    Runtime();

    HRESULT CreateDevice(ComPtr<ID3D12Device>& device) const;

    const std::string& Name() const { return m_name; }
    const std::string& AdapterName() const { return m_adapterName; }
    bool HasDebugLayer() const { return m_hasDebugLayer; }

private:
    ComPtr<IUnknown> m_adapter;             // Null for the default one.
    std::shared_ptr<void> m_vulkanInstance; // Null on Windows.
    std::string m_name;
    std::string m_adapterName;
    bool m_hasDebugLayer = false;
};

} // namespace mipgen
