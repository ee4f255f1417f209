// System headers parsed once for many files.

#include "tools/audit/parse/SharedHeaders.h"
#include "llvm/Support/Path.h"

namespace clang::tidy::d3d12::audit {

namespace path = llvm::sys::path;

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

/// The bytes of parsing that \p Members save by sharing the headers that are in
/// both sets.
static double savings(size_t Members, const FileSet &A, const FileSet &B) {
  constexpr double CostOfPrecompiling = 1.3; // In plain parses.
  uint64_t Bytes = 0;
  const auto *Other = B.data(), *End = B.data() + B.size();
  for (Snapshot::Entry *Header : A) {
    while (Other != End && *Other < Header)
      ++Other;
    if (Other != End && *Other == Header)
      Bytes += costOf(*Header);
  }
  return std::max(0.0, Members - CostOfPrecompiling) * Bytes;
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
  G.Common = std::move(Global);
}

/// Joins the two groups that lose least by it, for as long as that pays. One
/// that has been joined to another is left without members.
void SharedHeaders::merge(MutableArrayRef<Group> Compatible) {
  auto Saved = [](const Group &G) {
    return savings(G.Members.size(), G.Common, G.Common);
  };
  auto GainOf = [&](size_t I, size_t J) {
    const Group &A = Compatible[I], &B = Compatible[J];
    if (I >= J || A.Members.empty() || B.Members.empty())
      return 0.0;
    return savings(A.Members.size() + B.Members.size(), A.Common, B.Common) -
           Saved(A) - Saved(B);
  };
  const size_t Count = Compatible.size();
  std::vector<double> Gains;
  for (size_t At = 0; At != Count * Count; ++At)
    Gains.push_back(GainOf(At / Count, At % Count));
  for (;;) {
    const size_t Best = llvm::max_element(Gains) - Gains.begin();
    if (Gains[Best] <= 0)
      return;
    Group &Into = Compatible[Best / Count], &From = Compatible[Best % Count];
    llvm::append_range(Into.Members, std::exchange(From.Members, {}));
    llvm::append_range(Into.Scans, From.Scans);
    llvm::erase_if(Into.Common, [&](Snapshot::Entry *Header) {
      return !llvm::binary_search(From.Common, Header);
    });
    for (const size_t Changed : {Best / Count, Best % Count})
      for (size_t Other = 0; Other != Count; ++Other) {
        const auto [I, J] = std::minmax(Changed, Other);
        Gains[I * Count + J] = GainOf(I, J);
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
    Replay Headers =
        replayOf(scan(Prefix, Files).SystemHeaders, Read, Prefix.Command);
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
