#include "tools/common/ResourceDir.h"

namespace clang::tidy::d3d12 {

std::string resourceDir() { return D3D12_TIDY_RESOURCE_DIR; }

} // namespace clang::tidy::d3d12
