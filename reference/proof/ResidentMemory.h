#pragma once

#include <cstddef>
#include <optional>

namespace mipgen
{

// The physical memory that this process occupies now, if the system tells.
std::optional<size_t> ResidentBytes();

} // namespace mipgen
