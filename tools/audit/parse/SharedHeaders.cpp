// System headers parsed once for many files.

#include "tools/audit/parse/SharedHeaders.h"
#include "llvm/Support/Path.h"

namespace clang::tidy::d3d12::audit {

namespace path = llvm::sys::path;

/// In plain parses.
static constexpr double CostOfPrecompiling = 1.3;

/// As the standard library's are.
static bool isNamespaced(Snapshot::Entry &Header) {
  static const llvm::CachedHashStringRef Namespace("namespace");
  return !path::has_extension(Header.path()) || Header.mentions(Namespace);
}

/// In bytes of Windows' headers, which are mostly macros and C declarations.
static uint64_t costOf(Snapshot::Entry &Header) {
  constexpr uint64_t CostOfTemplates = 5;
  return Header.status().getSize() *
         (isNamespaced(Header) ? CostOfTemplates : 1);
}

/// Whether \p Scanned may get \p Header without including it. A namespace keeps
/// it out of the way, but a source that lacks a header may need the libraries
/// which that would have brought.
static bool isSpare(Snapshot::Entry &Header, const Scan &Scanned) {
  return Scanned.LeftOut.Headers.empty() && isNamespaced(Header);
}

/// That of the headers which are in both sets.
static double costOfBoth(const FileSet &A, const FileSet &B) {
  uint64_t Bytes = 0;
  const auto *Other = B.data(), *End = B.data() + B.size();
  for (Snapshot::Entry *Header : A) {
    while (Other != End && *Other < Header)
      ++Other;
    if (Other != End && *Other == Header)
      Bytes += costOf(*Header);
  }
  return Bytes;
}

void SharedHeaders::add(const Source &S, const Scan &Scanned) {
  if (!Scanned.Finished)
    return;
  Hasher Key;
  Key << path::extension(S.File) << Scanned.HeaderSettings
      << Scanned.LeftOut.Headers.empty();
  // Search paths may differ: what counts is the headers that they lead to.
  for (StringRef Word : S.Command)
    if (!Word.starts_with("-I") && !Word.starts_with("-isystem"))
      Key << Word;
  std::vector<Group> &Compatible = Groups[Key.finish()];
  FileSet Global = Scanned.SystemHeaders;
  llvm::erase_if(Global, [&](Snapshot::Entry *Header) {
    return isSpare(*Header, Scanned);
  });
  const auto Same = llvm::find_if(
      Compatible, [&](const Group &G) { return G.Common == Global; });
  Group &G = Same == Compatible.end() ? Compatible.emplace_back() : *Same;
  G.Members.push_back(&S);
  G.Scans.push_back(&Scanned);
  G.Spared += costOfBoth(Global, Global);
  G.Common = std::move(Global);
}

double SharedHeaders::Group::savings() const {
  return std::max(0.0,
                  Spared - CostOfPrecompiling * costOfBoth(Common, Common));
}

/// A guest that reads half of its host's headers is given the rest as well,
/// since its names already keep clear of their kind. Any other makes the host
/// give up those that it does not read.
SharedHeaders::Union SharedHeaders::unite(const Group &Host,
                                          const Group &Guest) {
  constexpr double Half = 0.5;
  const double Own = costOfBoth(Host.Common, Host.Common),
               Both = costOfBoth(Host.Common, Guest.Common);
  const bool KeepsAll =
      Both >= Half * Own && Guest.Scans.front()->LeftOut.Headers.empty();
  const double Spared =
      KeepsAll ? Host.Spared + Guest.Members.size() * Both
               : (Host.Members.size() + Guest.Members.size()) * Both;
  return {KeepsAll, Spared,
          Spared - CostOfPrecompiling * (KeepsAll ? Own : Both) -
              Host.savings() - Guest.savings()};
}

/// Joins the two groups that gain most by it, for as long as any do. One that
/// has been joined to another is left without members.
void SharedHeaders::merge(MutableArrayRef<Group> Compatible) {
  auto GainOf = [&](size_t I, size_t J) {
    const Group &A = Compatible[I], &B = Compatible[J];
    return I == J || A.Members.empty() || B.Members.empty() ? 0.0
                                                            : unite(A, B).Gain;
  };
  const size_t Count = Compatible.size();
  std::vector<double> Gains;
  for (size_t At = 0; At != Count * Count; ++At)
    Gains.push_back(GainOf(At / Count, At % Count));
  for (;;) {
    const size_t Best = llvm::max_element(Gains) - Gains.begin();
    if (Gains[Best] <= 0)
      return;
    Group &Host = Compatible[Best / Count], &Guest = Compatible[Best % Count];
    const Union United = unite(Host, Guest);
    Host.Spared = United.Spared;
    llvm::append_range(Host.Members, std::exchange(Guest.Members, {}));
    llvm::append_range(Host.Scans, Guest.Scans);
    if (!United.KeepsAll)
      llvm::erase_if(Host.Common, [&](Snapshot::Entry *Header) {
        return !llvm::binary_search(Guest.Common, Header);
      });
    for (const size_t Changed : {Best / Count, Best % Count})
      for (size_t Other = 0; Other != Count; ++Other) {
        Gains[Changed * Count + Other] = GainOf(Changed, Other);
        Gains[Other * Count + Changed] = GainOf(Other, Changed);
      }
  }
}

void SharedHeaders::formGroups() {
  // The work grows with the cube of this, and neighbours have most in common.
  constexpr size_t MaxAtOnce = 256;
  for (auto &Entry : Groups) {
    MutableArrayRef<Group> All = Entry.second;
    for (size_t At = 0; At < All.size(); At += MaxAtOnce)
      merge(All.drop_front(At).take_front(MaxAtOnce));
    for (Group &G : All) {
      G.Number = GroupOf.size();
      for (const Source *Member : G.Members)
        GroupOf[Member] = &G;
    }
  }
}

void SharedHeaders::prepare(ArrayRef<const Source *> Pending, bool IsCold,
                            Workers &Pool) {
  std::vector<Group *> Wanted;
  for (const Source *S : Pending)
    if (Group *G = GroupOf.lookup(S); G && G->Members.size() > 1 &&
                                      (++G->Parses > 1 || IsCold) &&
                                      !std::exchange(G->Tried, true))
      Wanted.push_back(G);
  Pool.forEach("Parsing system headers", Wanted.size(),
               [&](size_t I) { runIsolated([&] { precompile(*Wanted[I]); }); });
}

std::vector<std::string> SharedHeaders::prefixOf(const Group &G) {
  // The line marker makes it a system header, with all that it includes.
  std::vector<std::string> Lines{"# 1 \"<shared headers>\" 3"};
  for (const HeaderDirective &D : G.Scans.front()->Directives)
    if (!D.Header || isSpare(*D.Header, *G.Scans.front()) ||
        llvm::binary_search(G.Common, D.Header))
      for (StringRef Line : llvm::split(D.Text, '\n'))
        Lines.emplace_back(Line);
  for (const Scan *Other : llvm::drop_begin(G.Scans))
    for (const HeaderDirective &D : Other->Directives)
      if (D.Header && isSpare(*D.Header, *Other) &&
          !llvm::is_contained(Lines, D.Text))
        Lines.push_back(D.Text);
  return Lines;
}

void SharedHeaders::precompile(Group &G) {
  std::vector<std::string> Lines = prefixOf(G);
  FileSet Read;
  for (const Scan *Each : G.Scans) {
    llvm::append_range(Read, Each->UserFiles);
    llvm::append_range(Read, Each->SystemHeaders);
  }
  llvm::sort(Read);
  Read.erase(llvm::unique(Read), Read.end());

  // A header may need one that is not common, or a declaration of the user's.
  // Each member then parses it for itself.
  constexpr int MaxAttempts = 3;
  for (int Attempt = 0; Attempt != MaxAttempts && !G.Result; ++Attempt) {
    Source Prefix = *G.Members.front();
    Prefix.File =
        Snapshot::memoryPath("shared-" + Twine(G.Number) + "-" +
                             Twine(Attempt) + path::extension(Prefix.File));
    // Those that are system headers are among the directives.
    Prefix.WithoutForcedIncludes = true;
    Files.addFile(Prefix.File, llvm::join(Lines, "\n") + "\n");
    Replay Headers = replayOf(scan(Prefix, Files, Replay()).SystemHeaders, Read,
                              Prefix.Command);
    std::set<unsigned> BadLines;
    G.Result = Precompiled::build(Prefix, std::move(Headers), Files, BadLines);
    if (BadLines.empty())
      return;
    for (unsigned Line : BadLines)
      Lines[Line - 1].clear();
  }
}

const Precompiled *SharedHeaders::precompiledFor(const Source &S) const {
  const Group *G = GroupOf.lookup(&S);
  return G ? G->Result.get() : nullptr;
}

} // namespace clang::tidy::d3d12::audit
