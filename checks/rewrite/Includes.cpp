#include "checks/rewrite/Includes.h"
#include "checks/model/Names.h"
#include "checks/model/Types.h"
#include "llvm/ADT/StringExtras.h"
#include <set>

namespace clang::tidy::d3d12 {

using Directive = FileText::Directive;

namespace {

/// Finds the place after the last include before some uses, and outside any
/// #if that they are not in.
class IncludePlace {
public:
  explicit IncludePlace(const FileText &File) : File(File) {
    const unsigned Start = File.Text.starts_with("\xEF\xBB\xBF") ? 3 : 0;
    const unsigned Code = File.Words.empty() ? 0 : File.Words.front().Offset;
    Best = AtCode = std::max(Start, File.lineStart(Code));
  }

  /// \p Passed says that it comes after the first use.
  void note(const Directive &Each, bool Passed) {
    const bool MayFollow = !Passed && !Each.InBraces;
    if (Each.Kind == Directive::Include && MayFollow) {
      Best = Each.End;
      for (Open &Around : Conditionals)
        Around.Includes = true;
    } else if (Each.Kind == Directive::If) {
      Conditionals.push_back(
          {Best, false,
           File.Text.slice(Each.Begin, Each.End).contains("__cplusplus")});
    } else if ((Each.Kind == Directive::Else ||
                Each.Kind == Directive::EndIf) &&
               !Conditionals.empty()) {
      const Open Closed = Conditionals.back();
      const bool Ends = Each.Kind == Directive::EndIf;
      if (!Passed || Conditionals.size() <= Enclosing)
        Best = Ends && Closed.Includes && MayFollow ? Each.End : Closed.Before;
      if (Ends)
        Conditionals.pop_back();
    }
    if ((Each.Kind == Directive::If || Each.Kind == Directive::Else) &&
        !Conditionals.empty() && Conditionals.back().AsksForCxx && MayFollow)
      Best = Each.End;
    Enclosing =
        Passed ? std::min(Enclosing, Conditionals.size()) : Conditionals.size();
  }

  bool isConditional() const { return !Conditionals.empty(); }

  unsigned Best;
  /// Where it goes if there is no include to follow.
  unsigned AtCode;

private:
  struct Open {
    unsigned Before; ///< The best place before this conditional.
    bool Includes;
    bool AsksForCxx; ///< C files may include the rest.
  };

  const FileText &File;
  SmallVector<Open> Conditionals;
  size_t Enclosing = 0;
};

} // namespace

static StringRef textOf(const Directive &Own, const FileText &File) {
  return File.Text.slice(Own.Begin, Own.End).trim();
}

/// The directives that start the branches around \p Offset, outermost first.
static SmallVector<const Directive *> branchesAround(unsigned Offset,
                                                     const FileText &File) {
  SmallVector<const Directive *> Open;
  for (const Directive &Each : File.Directives) {
    if (Each.Begin >= Offset)
      break;
    if ((Each.Kind == Directive::Else || Each.Kind == Directive::EndIf) &&
        !Open.empty())
      Open.pop_back();
    if (Each.Kind == Directive::If || Each.Kind == Directive::Else)
      Open.push_back(&Each);
  }
  return Open;
}

/// Where the file names Direct3D's interfaces, after \p At, and \p Uses. Beside
/// a forward declaration, such a name needs no header.
static std::set<unsigned> mentionsOf(ArrayRef<Position> Uses, unsigned At,
                                     const FileText &File) {
  std::set<unsigned> Offsets;
  for (const auto &[Name, Indices] : File.Identifiers) {
    if (!isSdkName(Name) || llvm::any_of(Indices, [&](unsigned Index) {
          return Index && File.Words[Index - 1].Text == "struct";
        }))
      continue;
    for (const unsigned Index : Indices)
      if (File.Words[Index].Offset >= At)
        Offsets.insert(File.Words[Index].Offset);
  }
  for (const Position &Use : Uses)
    Offsets.insert(Use.Offset);
  return Offsets;
}

/// Whether the file defines a macro of \p Guard between \p At and that line.
static bool isDefinedLater(const Directive &Guard, unsigned At,
                           const FileText &File) {
  return llvm::any_of(File.Directives, [&](const Directive &Each) {
    StringRef Text = textOf(Each, File).ltrim("# \t");
    return Each.Begin >= At && Each.Begin < Guard.Begin &&
           (Text.consume_front("define") || Text.consume_front("undef")) &&
           textOf(Guard, File).contains(Text.ltrim().take_while([](char C) {
             return llvm::isAlnum(C) || C == '_';
           }));
  });
}

/// One `#if` that holds if any of \p Guards does. Several `#ifndef`s only part
/// a file into regions.
static std::string anyOf(const std::set<StringRef> &Guards) {
  if (Guards.size() == 1)
    return Guards.begin()->str();
  SmallVector<std::string> Tests;
  for (const StringRef Each : Guards) {
    StringRef Text = Each.ltrim("# \t").split("//").first;
    if (Text.starts_with("ifndef"))
      return "";
    const bool IsName = Text.consume_front("ifdef");
    Tests.push_back(((IsName ? "defined(" : "(") +
                     Text.drop_front(IsName ? 0 : 2).trim() + ")")
                        .str());
  }
  return "#if " + llvm::join(Tests, " || ");
}

/// The condition that starts after \p At, and that all of Direct3D is under.
/// Other platforms may compile the rest of the file, and lack the header. It is
/// the same for all fixes of a file, whose edits would collide otherwise.
static std::string guardOf(ArrayRef<Position> Uses, unsigned At,
                           const FileText &File) {
  const size_t Shared = branchesAround(At, File).size();
  std::set<StringRef> Guards;
  const Directive *Next = nullptr,
                  *End = File.Directives.data() + File.Directives.size();
  for (const unsigned Offset : mentionsOf(Uses, At, File)) {
    if (Next && (Next == End || Offset < Next->Begin))
      continue;
    Next = std::partition_point(
        File.Directives.data(), End,
        [&](const Directive &Each) { return Each.Begin < Offset; });
    const auto Around = branchesAround(Offset, File);
    if (Around.size() <= Shared || Around[Shared]->Kind != Directive::If ||
        isDefinedLater(*Around[Shared], At, File))
      return "";
    Guards.insert(textOf(*Around[Shared], File));
  }
  return anyOf(Guards);
}

static bool includesWindows(const Directive &Each, const FileText &File) {
  return Each.Kind == Directive::Include && !Each.InBraces &&
         containsAny(textOf(Each, File), {"<windows.h", "<d3d", "<dxgi"});
}

std::optional<Edit> includeFor(StringRef Header, ArrayRef<Position> Uses,
                               const FileText &File) {
  IncludePlace Place(File);
  for (const Directive &Each : File.Directives) {
    if (Each.Begin > Uses.back().Offset)
      break;
    const bool Passed = Each.Begin > Uses.front().Offset;
    if (Each.Kind == Directive::Include && !Passed && !Each.InBraces &&
        !Place.isConditional() && textOf(Each, File).contains(Header))
      return std::nullopt;
    Place.note(Each, Passed);
  }

  // Beside Windows' own headers it needs no guard of its own.
  unsigned At = Place.Best;
  std::string Guard = guardOf(Uses, At, File);
  const size_t Shared = branchesAround(At, File).size();
  for (const Directive &Each : llvm::reverse(File.Directives)) {
    if (Guard.empty() || Each.End > Place.Best || !includesWindows(Each, File))
      continue;
    const auto Around = branchesAround(Each.Begin, File);
    const bool IsAlike =
        Around.size() == Shared + 1 && textOf(*Around.back(), File) == Guard;
    At = IsAlike ? Each.End : At;
    if (IsAlike || Around.size() <= Shared)
      Guard.clear();
  }

  const StringRef Ending =
      File.lineEnding(At ? At - 1 - (At > 1 && File.Text[At - 2] == '\r') : 0);
  const bool StandsAlone =
      At == Place.AtCode &&
      llvm::none_of(File.Directives, [&](const Directive &Each) {
        return Each.End == At && Each.Kind == Directive::Include;
      });
  std::string Text = ("#include " + Header + Ending).str();
  if (!Guard.empty())
    Text = (Guard + Ending + Text + "#endif" + Ending).str();
  return Edit{movedTo(Uses.front(), At), 0,
              Text + (StandsAlone ? Ending : "").str()};
}

} // namespace clang::tidy::d3d12
