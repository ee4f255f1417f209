#include "gpu/Runtime.h"

#include "mips/Log.h"

#define VKD3D_NO_WIN32_TYPES
#include <vkd3d_shader.h>
#include <vkd3d_utils.h>

#include <cstdlib>
#include <stdexcept>

namespace mipgen
{

Runtime::Runtime()
{
    // Left alone, vkd3d and the Vulkan loader bury an error in their own. The user's settings win.
    setenv("VKD3D_DEBUG", "none", 0);
    setenv("VKD3D_SHADER_DEBUG", "none", 0);
    setenv("VK_LOADER_DEBUG", "none", 0);

    ComPtr<ID3D12Device> device;
    const HRESULT hr = CreateDevice(device);
    if (FAILED(hr))
        throw std::runtime_error("no usable Vulkan driver (Debian's mesa-vulkan-drivers has one): " +
                                 FailureText("D3D12CreateDevice", hr));

    // The driver is unloaded with its last instance, and NVIDIA's fails to load again after about 30 times.
    vkd3d_instance* instance = vkd3d_instance_from_device(device.Get());
    vkd3d_instance_incref(instance);
    m_vulkanInstance.reset(instance, vkd3d_instance_decref);

    unsigned major = 0;
    unsigned minor = 0;
    vkd3d_shader_get_version(&major, &minor);
    m_name = "vkd3d " + std::to_string(major) + "." + std::to_string(minor) + " on Vulkan";

    VkPhysicalDeviceProperties properties;
    vkGetPhysicalDeviceProperties(vkd3d_get_vk_physical_device(device.Get()), &properties);
    m_adapterName = properties.deviceName;
    if (properties.deviceType == VK_PHYSICAL_DEVICE_TYPE_CPU)
        m_adapterName += ", in software";
}

HRESULT Runtime::CreateDevice(ComPtr<ID3D12Device>& device) const
{
    return D3D12CreateDeviceVKD3D(m_adapter.Get(), D3D_FEATURE_LEVEL_11_0, IID_PPV_ARGS(&device),
                                  VKD3D_API_VERSION_1_2);
}

} // namespace mipgen
