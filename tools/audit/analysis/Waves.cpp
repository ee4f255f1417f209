// The order in which sources are analysed.

#include "tools/audit/analysis/Waves.h"
#include "tools/audit/input/FileNames.h"
#include "tools/audit/input/Outline.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Support/Path.h"
#include <numeric>

namespace clang::tidy::d3d12::audit {

namespace path = llvm::sys::path;

namespace {

/// For each source, how likely it is to call each other, in whole numbers so
/// that the order is the same on every machine.
using CallGraph = std::vector<std::map<size_t, int64_t>>;

/// Up to eight namesakes share it without a remainder.
constexpr int64_t Certain = 840;

} // namespace

/// The header that is named like the source, which its callers will include.
static Snapshot::Entry *headerOf(const Unit *U) {
  for (Snapshot::Entry *File : U->Scanned.UserFiles)
    if (path::stem(File->path()) == path::stem(U->Input.File) &&
        !isSource(File->path()))
      return File;
  return nullptr;
}

static CallGraph guessCalls(ArrayRef<const Unit *> Units) {
  // A name that more sources define says nothing.
  constexpr size_t MaxNamesakes = 8;
  std::map<Snapshot::Entry *, Bodies> Outlines;
  llvm::DenseMap<StringRef, SmallVector<size_t, 1>> Definers;
  for (const auto &[Index, U] : llvm::enumerate(Units))
    for (Snapshot::Entry *File : U->Scanned.UserFiles) {
      auto [Known, IsNew] = Outlines.try_emplace(File);
      if (IsNew)
        Known->second = bodiesOf(File->text());
      if (isSource(File->path()))
        for (StringRef Name : Known->second.Defined)
          Definers[Name].push_back(Index);
    }

  std::map<Snapshot::Entry *, std::vector<ArrayRef<size_t>>> Calls;
  for (const auto &[File, Outline] : Outlines)
    for (StringRef Name : Outline.Named)
      if (const auto Found = Definers.find(Name);
          Found != Definers.end() &&
          !(isSource(File->path()) && Outline.Defined.contains(Name)))
        Calls[File].push_back(Found->second);

  const auto Headers = llvm::map_to_vector(Units, headerOf);
  CallGraph Graph(Units.size());
  for (const auto &[Index, U] : llvm::enumerate(Units)) {
    const FileSet &Read = U->Scanned.UserFiles;
    for (Snapshot::Entry *File : Read)
      for (ArrayRef<size_t> Namesakes : Calls[File]) {
        const auto Declared = llvm::filter_to_vector(Namesakes, [&](size_t I) {
          return !Headers[I] || llvm::binary_search(Read, Headers[I]);
        });
        for (size_t Callee : Declared)
          if (Callee != Index && Declared.size() <= MaxNamesakes)
            Graph[Index][Callee] =
                std::min(Certain, Graph[Index][Callee] +
                                      Certain / int64_t(Declared.size()));
      }
  }
  return Graph;
}

/// Takes next, each time, the source that the remaining ones call most, and
/// that calls least beyond the waves before its own.
static std::vector<std::vector<size_t>> calleesFirst(const CallGraph &Graph,
                                                     size_t WaveCount) {
  const size_t Count = Graph.size();
  CallGraph Callers(Count);
  std::vector<int64_t> In(Count, 1), Out(Count, 1);
  for (const auto &[Caller, Callees] : llvm::enumerate(Graph))
    for (const auto &[Callee, Weight] : Callees) {
      Callers[Callee][Caller] = Weight;
      In[Callee] += Weight;
      Out[Caller] += Weight;
    }
  std::vector<size_t> Left(Count);
  std::iota(Left.begin(), Left.end(), 0);
  std::vector<std::vector<size_t>> Waves(WaveCount);
  for (auto [Done, Wave] : llvm::enumerate(Waves)) {
    Wave.resize(Left.size() / (WaveCount - Done));
    for (size_t &Next : Wave) {
      const auto Best = llvm::max_element(Left, [&](size_t A, size_t B) {
        return In[A] * Out[B] < In[B] * Out[A];
      });
      Next = *Best;
      Left.erase(Best);
      for (const auto &[Callee, Weight] : Graph[Next])
        In[Callee] -= Weight;
    }
    for (size_t Member : Wave)
      for (const auto &[Caller, Weight] : Callers[Member])
        Out[Caller] -= Weight;
  }
  return Waves;
}

std::vector<std::vector<size_t>> formWaves(ArrayRef<Unit> Units,
                                           ArrayRef<size_t> Indices) {
  // All jobs wait for the end of each wave.
  constexpr size_t MaxWaves = 12, MinWave = 4;
  const size_t Count = std::min(Indices.size() / MinWave, MaxWaves);
  if (Count <= 1)
    return {Indices.vec()};
  std::vector<const Unit *> Chosen;
  for (size_t Index : Indices)
    Chosen.push_back(&Units[Index]);
  std::vector<std::vector<size_t>> Waves =
      calleesFirst(guessCalls(Chosen), Count);
  for (std::vector<size_t> &Wave : Waves)
    for (size_t &Member : Wave)
      Member = Indices[Member];
  return Waves;
}

} // namespace clang::tidy::d3d12::audit
