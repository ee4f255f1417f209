// Redirecting a COM method. The table is patched in place and for good, because vkd3d recognizes its
// objects by the address of their table.
#pragma once

#include <cstddef>

namespace mipgen
{

// Points slot `index` of the object's table at `hook`, unless it already does. Throws std::system_error.
void PatchVtable(void* object, size_t index, void* hook);

// What that slot held before it was patched.
void* OriginalMethod(void* object, size_t index);

} // namespace mipgen
