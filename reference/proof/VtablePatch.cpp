#include "proof/VtablePatch.h"

#ifdef _WIN32
#include <windows.h>
#else
#include <sys/mman.h>
#include <unistd.h>
#endif

#include <cerrno>
#include <cstdint>
#include <map>
#include <mutex>
#include <system_error>

namespace mipgen
{
namespace
{

// By slot address: one interface can have several tables, such as one for each kind of resource.
std::map<void**, void*> g_originals;
std::mutex g_mutex;

void** SlotOf(void* object, size_t index)
{
    return *static_cast<void***>(object) + index;
}

void Overwrite(void** slot, void* value)
{
    constexpr const char* kFailure = "cannot patch a vtable";
#ifdef _WIN32
    void* const address = static_cast<void*>(slot);
    DWORD protection = 0;
    if (!VirtualProtect(address, sizeof(*slot), PAGE_EXECUTE_READWRITE, &protection))
        throw std::system_error(static_cast<int>(GetLastError()), std::system_category(), kFailure);
    *slot = value;
    VirtualProtect(address, sizeof(*slot), protection, &protection);
#else
    // The page stays writable: mprotect does not tell what it was before.
    const auto pageSize = static_cast<size_t>(sysconf(_SC_PAGESIZE));
    char* page = reinterpret_cast<char*>(slot) - reinterpret_cast<uintptr_t>(slot) % pageSize;
    if (mprotect(page, pageSize, PROT_READ | PROT_WRITE) != 0)
        throw std::system_error(errno, std::generic_category(), kFailure);
    *slot = value;
#endif
}

} // namespace

void PatchVtable(void* object, size_t index, void* hook)
{
    const std::lock_guard<std::mutex> lock(g_mutex);
    void** slot = SlotOf(object, index);
    if (*slot == hook)
        return;
    g_originals[slot] = *slot;
    Overwrite(slot, hook);
}

void* OriginalMethod(void* object, size_t index)
{
    const std::lock_guard<std::mutex> lock(g_mutex);
    return g_originals.at(SlotOf(object, index));
}

} // namespace mipgen
