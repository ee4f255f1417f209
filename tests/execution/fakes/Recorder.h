// The reference counts, the decision tape and the trace of the current run.

#ifndef D3D12_TIDY_TESTS_EXECUTION_RECORDER_H
#define D3D12_TIDY_TESTS_EXECUTION_RECORDER_H

#include <cstdio>
#include <list>
#include <memory>
#include <string>
#include <vector>

namespace fake {

/// Outlives its last release, so that later uses can be recorded.
struct Object {
  std::string Label;
  /// The label, made unique by the order of creation.
  std::string Name;
  std::shared_ptr<void> Storage;
  /// The host holds the first reference, and the program must leave it alone.
  bool Lent = false;
  int Count = 1;
  /// How many calls came before the last release.
  int DestroyedAt = 0;
  /// For a command list, the objects that its commands refer to.
  std::vector<Object *> Recorded;
  bool InFlight = false;
};

class Recorder {
public:
  /// Starts a run that follows \p Prefix and then decides "no" throughout.
  void start(const std::string &Prefix);
  /// Writes the run as one line: tape, calls, fates, faults, all events.
  void print(std::FILE *Out) const;
  const std::string &tape() const { return Tape; }

  bool decide();
  bool decideToLoop();
  void call(const std::string &Text);
  void fault(const char *Kind, const std::string &Name = "");

  Object &add(const std::string &Label, std::shared_ptr<void> Storage);
  Object *find(const void *Address);
  /// Names the object at \p Address without touching it.
  std::string name(const void *Address);
  /// Names the object at \p Address, which must be alive or null.
  std::string use(const void *Address);
  unsigned addRef(Object &Target);
  unsigned release(Object &Target);
  int liveObjects() const;

  void finishGpuWork();
  void unloadLibrary() { Unloaded = true; }

private:
  std::list<Object> Objects;
  std::string Tape, Calls, Faults, Events;
  size_t Position = 0;
  int CallCount = 0;
  int Iterations = 0;
  bool Unloaded = false;
};

extern Recorder Run;

} // namespace fake

#endif
