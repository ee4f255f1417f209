// Debian's LLVM uses Z3, which Debian has only as a shared library. With these
// definitions the linker leaves out the one object that needs it.

#include "llvm/Support/ErrorHandling.h"
#include "llvm/Support/SMTAPI.h"

llvm::SMTSolverRef llvm::CreateZ3Solver() {
  report_fatal_error("this d3d12-tidy was built without Z3",
                     /*gen_crash_diag=*/false);
}

void llvm::SMTExpr::dump() const { print(errs()); }
void llvm::SMTSolver::dump() const { print(errs()); }
void llvm::SMTSolverStatistics::dump() const { print(errs()); }
void llvm::SMTSort::dump() const { print(errs()); }
