#include "Recorder.h"

#include <cstdlib>

namespace fake {

Recorder Run;

namespace {
constexpr int MaxIterations = 2;
constexpr int MaxCalls = 1000;
} // namespace

void Recorder::start(const std::string &Prefix) {
  *this = Recorder();
  Tape = Prefix;
}

void Recorder::print(std::FILE *Out) const {
  std::string Fates;
  for (const Object &Each : Objects) {
    if (Each.Count > (Each.Lent ? 1 : 0))
      Fates += Each.Name + "=leaked ";
    else if (!Each.Lent)
      Fates += Each.Name + '=' + std::to_string(Each.DestroyedAt) + ' ';
  }
  std::fprintf(Out, "%s\t%s\t%s\t%s\t%s\n", Tape.c_str(), Calls.c_str(),
               Fates.c_str(), Faults.c_str(), Events.c_str());
}

bool Recorder::decide() {
  if (Position == Tape.size())
    Tape += '0';
  return Tape[Position++] == '1';
}

bool Recorder::decideToLoop() {
  if (Iterations == MaxIterations || !decide())
    return false;
  ++Iterations;
  return true;
}

void Recorder::call(const std::string &Text) {
  // A broken rewrite may loop for ever. The driver records this as a crash.
  if (++CallCount == MaxCalls)
    std::abort();
  Calls.append(Text) += ' ';
  Events.append(Text) += ' ';
}

void Recorder::fault(const char *Kind, const std::string &Name) {
  Faults += Kind + ('=' + Name) + ' ';
  Events.append("!").append(Kind) += ' ';
}

Object &Recorder::add(const std::string &Label, std::shared_ptr<void> Storage) {
  Object &New = Objects.emplace_back();
  New.Label = Label;
  New.Name = Label + '#' + std::to_string(Objects.size());
  New.Storage = std::move(Storage);
  return New;
}

Object *Recorder::find(const void *Address) {
  for (Object &Each : Objects)
    if (Each.Storage.get() == Address)
      return &Each;
  return nullptr;
}

std::string Recorder::name(const void *Address) {
  if (const Object *Found = find(Address))
    return Found->Name;
  return Address ? "garbage" : "null";
}

std::string Recorder::use(const void *Address) {
  const Object *Found = find(Address);
  if (Found && Found->Count == 0)
    fault("used-after-release", Found->Name);
  return name(Address);
}

unsigned Recorder::addRef(Object &Target) {
  Events += '+' + use(Target.Storage.get()) + ' ';
  return Target.Count == 0 ? 0 : ++Target.Count;
}

unsigned Recorder::release(Object &Target) {
  Events += '-' + Target.Name + ' ';
  if (Target.Count == (Target.Lent ? 1 : 0)) {
    fault("over-released", Target.Name);
  } else if (--Target.Count == 0) {
    Target.DestroyedAt = CallCount;
    Events += '~' + Target.Name + ' ';
    if (Target.InFlight)
      fault("released-in-flight", Target.Name);
    if (Unloaded)
      fault("released-after-unload", Target.Name);
  }
  return Target.Count;
}

int Recorder::liveObjects() const {
  int Live = 0;
  for (const Object &Each : Objects)
    Live += !Each.Lent && Each.Count > 0;
  return Live;
}

void Recorder::finishGpuWork() {
  for (Object &Each : Objects)
    Each.InFlight = false;
}

} // namespace fake
