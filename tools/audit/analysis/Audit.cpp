// The checks on all sources together.

#include "tools/audit/analysis/Audit.h"
#include "checks/CheckNames.h"
#include "tools/audit/analysis/Waves.h"
#include "tools/audit/parse/ImpliedHeaders.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/Support/Path.h"

namespace clang::tidy::d3d12::audit {

Audit::Audit(std::vector<Unit> Sources, Snapshot &Files, Workers &Pool,
             const Cache *Store, bool ShareHeaders)
    : Units(std::move(Sources)), Outcomes(Units.size()), Reports(Units.size()),
      Files(Files), Pool(Pool), Store(Store), Shared(Files) {
  FileSet Mains;
  for (const Unit &U : Units)
    if (Snapshot::Entry *Main = Files.find(U.Input.File))
      Mains.push_back(Main);
  Scanner Scans(Files, std::move(Mains));
  Pool.forEach("Scanning", Units.size(), [&](size_t I) {
    Units[I].Scanned = scanWithImpliedHeaders(Units[I].Input, Scans);
  });
  if (ShareHeaders)
    for (const Unit &U : Units)
      if (U.Selected)
        Shared.add(U.Input, U.Scanned);
  Shared.formGroups();
}

Error Audit::analyseEach() {
  std::vector<size_t> Usable;
  for (auto [I, U] : llvm::enumerate(Units)) {
    if (!U.Selected)
      continue;
    Outcomes[I].Failure = U.Input.Defect;
    if (!failed(I))
      Usable.push_back(I);
  }
  for (const std::vector<size_t> &Wave : formWaves(Units, Usable))
    if (Error E = analyseRound(Wave, mergeKnowledge(Reports, {})))
      return E;
  return Error::success();
}

Error Audit::analyseTogether() {
  // A round carries what is known one file further up a chain of calls. Only
  // recursion between files can go on without end.
  constexpr int MaxRounds = 16;
  // A doubt can be the cause of its own end, as for a hook that calls through a
  // pointer of its own type. After some rounds, none is taken back.
  constexpr int FreeRounds = 3;
  std::map<std::string, Doubts> Lasting;
  for (int Round = 0;; ++Round) {
    ProjectKnowledge Knowledge =
        mergeKnowledge(Reports, wordsOfUnparsedFiles(/*WithLeftOut=*/false));
    if (Round >= FreeRounds) {
      for (const auto &[Key, Each] : Knowledge.Doubted)
        Lasting[Key] |= Each;
      Knowledge.Doubted = Lasting;
    }
    Stale.clear();
    for (size_t I = 0; I < Units.size(); ++I)
      if (Knowledge.digestFor(Reports[I]) != Outcomes[I].Told)
        Stale.push_back(I);
    if (Stale.empty() || Round == MaxRounds)
      return Error::success();
    if (Error E = analyseRound(Stale, Knowledge))
      return E;
  }
}

Error Audit::analyseAfresh(StringRef Option, StringRef Value) {
  for (Unit &U : Units)
    U.Options.CheckOptions[Option] = ClangTidyOptions::ClangTidyValue(Value);
  Store = nullptr;
  Outcomes = std::vector<Outcome>(Units.size());
  Reports = std::vector<FileReport>(Units.size());
  if (Error E = analyseEach())
    return E;
  return analyseTogether();
}

Error Audit::analyseRound(ArrayRef<size_t> Indices,
                          const ProjectKnowledge &Knowledge) {
  std::vector<std::pair<size_t, std::string>> Missing;
  std::vector<const Source *> Pending;
  for (size_t I : Indices) {
    std::string Told = Knowledge.digestFor(Reports[I]);
    std::optional<Outcome> Kept =
        Store ? Store->load(Units[I], Told) : std::nullopt;
    // The key covers the questions of the last round, and it may ask more now.
    if (Kept && Kept->Told == Knowledge.digestFor(Kept->Report)) {
      ++Counts.FromCache;
      keep(I, std::move(*Kept));
    } else {
      Missing.emplace_back(I, std::move(Told));
      Pending.push_back(&Units[I].Input);
    }
  }

  Shared.prepare(Pending, /*IsCold=*/Counts.FromCache == 0, Pool);
  std::mutex Mutex;
  std::string CacheError;
  Pool.forEach("Analysing", Missing.size(), [&](size_t Nth) {
    const auto &[I, Told] = Missing[Nth];
    const Unit &U = Units[I];
    Analysis Done =
        analyse(U, Knowledge, Shared.precompiledFor(U.Input), Confirmed, Files);
    // A crash may be the machine's fault, and without a scan there is no key.
    Error E = Store && !Done.Crashed && !U.Scanned.Inputs.empty()
                  ? Store->store(U, Told, Done.Result)
                  : Error::success();
    keep(I, std::move(Done.Result));
    std::lock_guard Lock(Mutex);
    ++(Done.UsedSharedHeaders ? Counts.WithSharedHeaders : Counts.InFull);
    if (E)
      CacheError = toString(std::move(E));
  });
  if (!CacheError.empty())
    return createStringError("cannot write to the cache: " + CacheError);
  return Error::success();
}

void Audit::keep(size_t Index, Outcome Result) {
  Reports[Index] = std::exchange(Result.Report, {});
  Outcomes[Index] = std::move(Result);
}

/// Whether it is sure to do without \p Header, as far as it is configured.
static bool lacks(const Unit &U, Snapshot::Entry &Header) {
  if (U.Input.TextOnly)
    return !U.Input.Reaches.empty() &&
           !llvm::is_contained(U.Input.Reaches, Header.status().getUniqueID());
  return U.Scanned.Finished &&
         !llvm::binary_search(U.Scanned.UserFiles, &Header) &&
         llvm::none_of(U.Scanned.LeftOut.Headers, [&](const auto &Missing) {
           return Header.path().ends_with_insensitive(llvm::sys::path::filename(
               Missing.Name, llvm::sys::path::Style::windows));
         });
}

bool Audit::mayNameUnparsed(StringRef Name, StringRef DeclaredIn) const {
  Snapshot::Entry *Header = Files.find(DeclaredIn);
  const llvm::CachedHashStringRef Word(Name);
  auto Mentions = [&](Snapshot::Entry *File) { return File->mentions(Word); };
  return !Header || llvm::any_of(llvm::enumerate(Units), [&](const auto &Each) {
    const Unit &U = Each.value();
    return llvm::any_of(U.Scanned.LeftOut.Unincluded, Mentions) ||
           (!wasParsed(Each.index()) && !lacks(U, *Header) &&
            llvm::any_of(U.Scanned.UserFiles, Mentions));
  });
}

UnparsedText Audit::wordsOfUnparsedFiles(bool WithLeftOut) const {
  llvm::DenseSet<Snapshot::Entry *> Seen;
  for (auto [I, U] : llvm::enumerate(Units))
    if (wasParsed(I))
      Seen.insert(U.Scanned.UserFiles.begin(), U.Scanned.UserFiles.end());
  UnparsedText Text;
  Text.IsUnknown = llvm::any_of(
      Units, [](const Unit &U) { return U.Scanned.MeetsUnreadable; });
  for (auto [I, U] : llvm::enumerate(Units))
    for (Snapshot::Entry *File : U.Scanned.UserFiles)
      // A source may fail with one of its commands and parse with another.
      if (!wasParsed(I) && (U.Selected || WithLeftOut) &&
          (Seen.insert(File).second || File->path() == U.Input.File))
        for (llvm::CachedHashStringRef Word : File->words())
          Text.Words.insert(Word.val());
  for (const Unit &U : Units)
    for (Snapshot::Entry *File : U.Scanned.LeftOut.Unincluded)
      if (WithLeftOut && Seen.insert(File).second)
        for (llvm::CachedHashStringRef Word : File->words())
          Text.Words.insert(Word.val());
  Text.MayRead = [this](StringRef Name, StringRef Header) {
    return mayNameUnparsed(Name, Header);
  };
  return Text;
}

static void addAppraisals(MutableArrayRef<Finding> Findings,
                          const Appraisals &All, Snapshot &Files) {
  llvm::StringMap<std::string> Paths;
  std::map<Message, const Appraisal *> ByMessage;
  for (const auto &[Key, Each] : All) {
    const auto &[Where, Text] = Key;
    std::string &Path = Paths[Where.File];
    if (Path.empty())
      Path = Files.canonical(Where.File);
    ByMessage[{Path, Where.Offset, Text}] = &Each;
  }
  for (Finding &F : Findings)
    if (const Appraisal *Own = ByMessage[F.Main])
      std::tie(F.Does, F.Topic) = std::tie(Own->Does, Own->Topic);
    else if (!F.IsRemark)
      // Text that is not UTF-8 may have changed on the way.
      F.Does = checkNamed(F.Check)->Does;
}

std::vector<Finding> Audit::findings() const {
  std::vector<Finding> All;
  for (const Outcome &Result : Outcomes)
    llvm::append_range(All, Result.Findings);
  const MergedReports Merged =
      mergeReports(Reports, wordsOfUnparsedFiles(/*WithLeftOut=*/true),
                   [&](size_t Count, llvm::function_ref<void(size_t)> Task) {
                     Pool.forEach("Running the code", Count, Task);
                   });
  for (const tooling::Diagnostic &D : Merged.Withdrawn) {
    const Finding Refused = toFinding(D, "", Files);
    for (Finding &F : All)
      if (F.Main.isAt(Refused.Main) && !std::exchange(F.Edits, {}).empty())
        llvm::append_range(F.Notes, Refused.Notes);
  }
  for (const tooling::Diagnostic &D : Merged.Diagnostics)
    All.push_back(toFinding(D, "", Files));
  llvm::StringSet<> Hidden;
  for (const Unit &U : Units)
    if (U.Selected)
      Hidden.insert(U.HiddenParts.begin(), U.HiddenParts.end());
  llvm::erase_if(
      All, [&](const Finding &F) { return Hidden.contains(F.Main.File); });
  sortAndMerge(All);
  addAppraisals(All, Merged.Appraised, Files);
  llvm::erase_if(All,
                 [](const Finding &F) { return F.Does == Harm::Unreached; });
  return All;
}

std::optional<Failure> Audit::failure(size_t Index) const {
  const Unit &U = Units[Index];
  if (failed(Index))
    return Failure{U.Input.File, Outcomes[Index].Failure};
  if (!U.Scanned.LeftOut.Headers.empty())
    return Failure{U.Input.File,
                   "'" + U.Scanned.LeftOut.Headers.front().Name +
                       "' file not found",
                   Failure::LacksHeader};
  if (!Outcomes[Index].FirstError.empty())
    return Failure{U.Input.File, Outcomes[Index].FirstError, Failure::HasError};
  if (llvm::is_contained(Stale, Index))
    return Failure{U.Input.File, "its calls lead through too many other files",
                   Failure::HasError};
  return std::nullopt;
}

Coverage Audit::coverage() const {
  Coverage All;
  for (const FileReport &Report : Reports)
    for (const auto &[Body, Function] : Report.Functions)
      if (auto [Known, IsNew] = All.try_emplace(Body, Function);
          !IsNew && Function.Cause.empty())
        Known->second = Function;
  return All;
}

} // namespace clang::tidy::d3d12::audit
