// What a window's messages do while a run dispatches them.

#include "checks/machine/Machine.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/SaveAndRestore.h"

namespace clang::tidy::d3d12::vm {

States Machine::deliver(const Routine &Procedure,
                        llvm::ArrayRef<int64_t> Messages, const State &S) {
  States Now{S};
  for (const int64_t Message : Messages) {
    const SymbolInfo Free{SymbolInfo::Lost, /*IsFree=*/true};
    for (State &Each : Now)
      pushFrame(Each, Procedure,
                {Value(), W.fresh(), Value::of(Message), W.fresh(Free),
                 W.fresh(Free)});
    Now = run(Procedure, std::move(Now));
    thin(Now, 2);
  }
  return Now;
}

/// A window may be painted and resized at any time. The other messages come in
/// an order that is not known.
void Machine::tryMessages(const State &S) {
  constexpr int64_t Size = 0x05, Paint = 0x0F;
  constexpr unsigned MaxTries = 4;
  const Routine *Procedure = Code.windowProcedure();
  if (!Procedure || !isWorthEntering(*Procedure) || MessagesTried == MaxTries ||
      !(S.Gpu.Pending || Procedure->may(Effect::Presents | Effect::Submits) ||
        (Procedure->may(Effect::Resizes) &&
         llvm::any_of(llvm::make_second_range(S.Objects),
                      std::mem_fn(&Object::IsHeld)))))
    return;
  ++MessagesTried;
  deliver(*Procedure, {Paint, Paint, Paint, Paint, Size}, S);
}

/// A frame loop that dispatches messages ends once its window has been closed.
bool Machine::waitsOnClosing(const State &S) {
  constexpr int64_t Destroy = 0x02, Close = 0x10;
  const llvm::SaveAndRestore Unreported(Faults);
  return llvm::any_of(Code.Routines, [&](const Routine &Each) {
    return Each.Body.IsWindowProcedure && Each.isMentioned() &&
           Each.may(Effect::Waits) && isWorthEntering(Each) &&
           llvm::any_of(deliver(Each, {Close, Destroy}, S),
                        [](const State &After) { return !After.Gpu.Pending; });
  });
}

} // namespace clang::tidy::d3d12::vm
