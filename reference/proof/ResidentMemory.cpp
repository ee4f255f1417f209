#include "proof/ResidentMemory.h"

#ifdef _WIN32
#include <windows.h>

#include <psapi.h>
#else
#include <fstream>
#include <unistd.h>
#endif

namespace mipgen
{

std::optional<size_t> ResidentBytes()
{
#ifdef _WIN32
    PROCESS_MEMORY_COUNTERS counters = {};
    if (!GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof(counters)))
        return std::nullopt;
    return counters.WorkingSetSize;
#else
    size_t totalPages = 0;
    size_t residentPages = 0;
    if (!(std::ifstream("/proc/self/statm") >> totalPages >> residentPages))
        return std::nullopt;
    return residentPages * static_cast<size_t>(sysconf(_SC_PAGESIZE));
#endif
}

} // namespace mipgen
