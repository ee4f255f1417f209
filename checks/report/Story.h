#ifndef D3D12_TIDY_REPORT_STORY_H
#define D3D12_TIDY_REPORT_STORY_H

#include "checks/inference/FunctionAnalysis.h"
#include "checks/report/Finding.h"

namespace clang::tidy::d3d12 {

/// Tells the path to an event in a few notes.
class Story {
public:
  Story(const FunctionAnalysis &Function, SourceText &Source)
      : Function(Function), Source(Source) {}

  /// Where a reader looks for a fact: at the name of what it calls.
  Position positionOf(FactId Id) const;
  /// Where a call names the pointer that it fills.
  Position operandOf(FactId Id) const;
  /// The facts on the path after the last \p From, up to the event.
  std::vector<FactId> factsAfter(FactId From, const Event &E) const;

  /// How the reference came, by the fact \p Id.
  Note origin(FactId Id) const;
  /// The decisions among \p Facts that matter most: the last, and a failed
  /// call.
  void addDecisions(ArrayRef<FactId> Facts, std::vector<Note> &Notes) const;
  /// The HRESULT that the decision \p Id finds not to be S_OK, if it does.
  const Expr *failedStatus(FactId Id) const;
  /// Where the macro or the helper that makes the jump \p Id does so.
  void addHiddenExit(FactId Id, std::vector<Note> &Notes) const;
  /// The copy on the path by which the event's cell got its object from another
  /// that has a name, or the first of a chain of them. Or NoId.
  FactId firstCopy(const Event &E) const;
  /// Whether the path has a getter that is not followed answer yes in one test
  /// and no in another.
  bool restsOnTwoAnswers(const Event &E) const;

private:
  /// The macro, as the function names it, whose body \p Loc is in. Or empty.
  StringRef macroAround(SourceLocation Loc) const;
  std::string decision(FactId Id) const;

  const FunctionAnalysis &Function;
  SourceText &Source;
};

} // namespace clang::tidy::d3d12

#endif
