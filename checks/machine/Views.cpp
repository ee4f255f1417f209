// What points into an object without holding it: descriptors, GPU addresses,
// the memory of a blob, and mapped memory.

#include "checks/machine/Machine.h"
#include "llvm/ADT/STLExtras.h"

namespace clang::tidy::d3d12::vm {

/// Any size will do, since only the offsets of equal descriptors are equal.
static constexpr int64_t DescriptorSize = 32;

bool Machine::checkView(State &S, const Value &View) {
  if (!View.isView())
    return true;
  const Object &Viewed = S.Objects[View.Base];
  if (Viewed.IsDead) {
    const bool IsHandle =
        View.Kind == Value::CpuHandle || View.Kind == Value::GpuHandle;
    report(IsHandle                         ? Fault::DeadHeap
           : View.Kind == Value::GpuAddress ? Fault::DeadResource
                                            : Fault::DeadMemory,
           Viewed.Name, depth())
        .Second = Viewed.Ended;
    return false;
  }
  if (View.Kind != Value::Mapped || View.Offset == Viewed.Epoch)
    return true;
  report(Fault::Unmapped, View.From, View.Frame).Second = Viewed.Unmapped;
  return false;
}

void Machine::recordView(State &S, Symbol List, const Value &View) {
  if (!checkView(S, View) || View.Kind >= Value::BlobMemory)
    return;
  // A descriptor for the CPU is read at once, so its heap need not last.
  if (View.Kind != Value::CpuHandle)
    addRecording(S, List, View.Base);
  if (View.Kind == Value::GpuAddress || View.IsUnsure)
    return;
  for (const Descriptor &Each : S.Gpu.Descriptors) {
    if (Each.Heap != View.Base || Each.Offset != View.Offset)
      continue;
    const Object &Resource = S.Objects[Each.Resource];
    if (!Resource.IsDead)
      return addRecording(S, List, Each.Resource);
    Fault &New = report(Fault::DeadResource, Resource.Name, depth());
    New.First = Each.At;
    New.Second = Resource.Ended;
  }
}

void Machine::makeView(State &S, const Instruction &I) {
  auto Part = [&](size_t Index, llvm::StringRef Field) {
    const Place Whole = W.target(argument(S, I, Index));
    return Whole ? Memory(W, S).read(W.field(Whole, hashOf(Field))) : Value();
  };
  const bool Copies = I.is(ApiStep::CopyDescriptors);
  const Value Handle = Part(Copies ? 1 : I.Arguments.size() - 1, "ptr");
  const bool IsKnown = Handle.Kind == Value::CpuHandle;
  // The simple form copies one range, whose start and length may be known.
  const Value Source =
      Copies && I.Arguments.size() == 4 ? Part(2, "ptr") : Value();
  const Value Count = Numbers(W, S).settle(argument(S, I, 0));
  const bool IsExact =
      !Handle.IsUnsure &&
      (!Copies || (Source.Kind == Value::CpuHandle && !Source.IsUnsure &&
                   Count.isConstant() && !Count.IsUnsure));
  const int64_t Length = Copies ? Count.Offset * DescriptorSize : 1;
  auto IsIn = [&](const Descriptor &Each, const Value &Start) {
    return Each.Heap == Start.Base && Each.Offset >= Start.Offset &&
           Each.Offset < Start.Offset + Length;
  };
  std::vector<Descriptor> Copied;
  for (const Descriptor &Each : S.Gpu.Descriptors)
    if (Copies && IsExact && IsIn(Each, Source))
      Copied.push_back({Handle.Base,
                        Handle.Offset + Each.Offset - Source.Offset,
                        Each.Resource, Each.At});
  llvm::erase_if(S.Gpu.Descriptors, [&](const Descriptor &Each) {
    return !IsKnown ||
           (!W.areDistinct(Each.Heap, Handle.Base) &&
            (!IsExact || Each.Heap != Handle.Base || IsIn(Each, Handle)));
  });
  if (!IsKnown || !checkView(S, Handle) || !IsExact)
    return;
  if (Copies)
    return llvm::append_range(S.Gpu.Descriptors, Copied);
  const Value Viewed = I.is(ApiStep::MakeBufferView) ? Part(0, "BufferLocation")
                                                     : argument(S, I, 0);
  if (Viewed.Kind == Value::GpuAddress || S.find(Viewed))
    S.Gpu.Descriptors.push_back(
        {Handle.Base, Handle.Offset, Viewed.Base, here()});
}

void Machine::viewCall(State &S, const Instruction &I, Symbol Self) {
  Object &Known = S.Objects[Self];
  switch (ApiStep(I.Detail)) {
  case ApiStep::DescriptorSize:
    reg(S, I.Dest) = Value::of(DescriptorSize);
    return;
  case ApiStep::CpuHandle:
  case ApiStep::GpuHandle: {
    // Outside MSVC, the result may be written through an argument.
    const Value Into = I.B ? reg(S, I.B) : reg(S, I.Dest) = argument(S, I, 0);
    if (const Place Handle = W.target(Into))
      Memory(W, S).write(
          W.field(Handle, hashOf("ptr")),
          {I.is(ApiStep::CpuHandle) ? Value::CpuHandle : Value::GpuHandle,
           Self});
    return;
  }
  case ApiStep::GpuAddress:
    reg(S, I.Dest) = {Value::GpuAddress, Self};
    return;
  case ApiStep::BlobMemory:
    reg(S, I.Dest) = {Value::BlobMemory, Self};
    return;
  case ApiStep::Map: {
    ++Known.Count;
    const Value Pointer{Value::Mapped, Self, Known.Epoch};
    if (const Place Out = W.target(argument(S, I, 2)))
      Memory(W, S).write(Out, Pointer);
    return;
  }
  case ApiStep::Unmap:
    if (Known.Count == 1) {
      ++Known.Epoch;
      Known.Unmapped = here();
    }
    Known.Count = std::max(Known.Count - 1, 0);
    return;
  default:
    return makeView(S, I);
  }
}

} // namespace clang::tidy::d3d12::vm
