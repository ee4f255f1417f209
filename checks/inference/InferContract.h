#ifndef D3D12_TIDY_INFERENCE_INFERCONTRACT_H
#define D3D12_TIDY_INFERENCE_INFERCONTRACT_H

#include "checks/inference/FunctionAnalysis.h"

namespace clang::tidy::d3d12 {

/// Nothing for a function that was given up.
std::optional<Contract> inferContract(const FunctionAnalysis &Function);

/// Whether \p Id is a `T **` out-parameter of a function that returns an
/// HRESULT, which by COM's rule comes with a reference.
bool promisesReference(const FunctionAnalysis &Function, CellId Id);

} // namespace clang::tidy::d3d12

#endif
