#include "checks/rewrite/Includes.h"
#include "checks/model/Names.h"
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

/// The condition that starts after \p At, and that all \p Uses are under. Other
/// platforms may compile the rest of the file, and lack the header.
static StringRef guardOf(ArrayRef<Position> Uses, unsigned At,
                         const FileText &File) {
  const size_t Shared = branchesAround(At, File).size();
  std::set<StringRef> Guards;
  for (const Position &Use : Uses) {
    const auto Around = branchesAround(Use.Offset, File);
    if (Around.size() <= Shared || Around[Shared]->Kind != Directive::If)
      return "";
    Guards.insert(textOf(*Around[Shared], File));
  }
  // What the file defines further down is not known at the top.
  const bool IsDefinedLater =
      llvm::any_of(File.Directives, [&](const Directive &Each) {
        StringRef Text = textOf(Each, File).ltrim("# \t");
        return Each.Begin >= At && Each.Begin < Uses.back().Offset &&
               (Text.consume_front("define") || Text.consume_front("undef")) &&
               Guards.begin()->contains(Text.ltrim().take_while(
                   [](char C) { return llvm::isAlnum(C) || C == '_'; }));
      });
  return Guards.size() == 1 && !IsDefinedLater ? *Guards.begin() : "";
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
  StringRef Guard = guardOf(Uses, At, File);
  const size_t Shared = branchesAround(At, File).size();
  for (const Directive &Each : llvm::reverse(File.Directives)) {
    if (Guard.empty() || Each.End > Place.Best || !includesWindows(Each, File))
      continue;
    const auto Around = branchesAround(Each.Begin, File);
    const bool IsAlike =
        Around.size() == Shared + 1 && textOf(*Around.back(), File) == Guard;
    At = IsAlike ? Each.End : At;
    Guard = IsAlike || Around.size() <= Shared ? "" : Guard;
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
