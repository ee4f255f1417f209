#include "checks/rewrite/Refusal.h"

namespace clang::tidy::d3d12 {

static constexpr std::pair<Reason, StringRef> Wordings[] = {
    {Reason::ReadAfterRelease,
     "is still needed after its release or hand-over, when a smart pointer "
     "would be null; let go of it after its last use"},
    {Reason::Borrowed, "also holds a pointer that it does not own; give that a "
                       "variable of its own"},
    {Reason::Escapes, "goes where its reference cannot be followed; annotate "
                      "the function that takes it, or rewrite it by hand"},
    {Reason::HandOverOnSomePaths,
     "is handed over here on some paths and only lent on others; hand it over "
     "after the last step that can fail"},
    {Reason::HandOverWithUse,
     "is handed over and used in one expression; split the statement"},
    {Reason::ExtraReference,
     "holds more than one reference here; give each its own variable"},
    {Reason::Unreached, "is stored in code that no analysed path reaches; "
                        "remove that code, or rewrite it by hand"},
    {Reason::UnknownUse, "is used in a way that depends on its exact type; "
                         "pass a copy of the pointer instead"},
    {Reason::Address, "has its address taken for more than an input or an "
                      "output; pass the pointer itself"},
    {Reason::Captured, "is captured by copy, which would keep the object "
                       "alive; capture it by reference"},
    {Reason::Refilled,
     "may still be needed when it is filled again; fill a second variable"},
    {Reason::InMacro, "needs an edit inside a macro; expand the macro, or pass "
                      "it as an argument"},
    {Reason::Inactive, "is also used in an inactive '#if' block; rewrite it by "
                       "hand, in all configurations"},
    {Reason::NotCompiled,
     "is named in a type, an unused template or a macro argument that is not "
     "compiled here; spell out the type, or rewrite it by hand"},
    {Reason::Disagrees, "needs different edits in different expansions or "
                        "instantiations; rewrite it by hand"},
    {Reason::JumpsPast,
     "would have its constructor jumped over; declare it before the jump"},
    {Reason::BeforeConstruction,
     "may be filled here, before its constructor would run; declare it first, "
     "or fill it in the body"},
    {Reason::Declaration, "has a declaration that cannot be rewritten in "
                          "place; declare it in a statement of its own"},
    {Reason::InFlight, "would be released here while the GPU may still be "
                       "using it; wait for the fence first"},
    {Reason::GpuRefers,
     "would be released here, but a view or recorded command still refers to "
     "it; keep it where it outlives that work"},
    {Reason::Unloads,
     "would be released after its library is unloaded; release it before that"},
    {Reason::Spared, "is released here only if a global says so, and may leak "
                     "on purpose; release it on every path"},
    {Reason::MemoryNeeded, "would be released while a pointer into it is still "
                           "in use; declare it in an outer scope"},
    {Reason::MayBeKept,
     "would be released here, but a call that it went to may still rely on it; "
     "release it by hand where that ends"},
    {Reason::Lent, "leaks and is lent out, so a borrower may outlive its "
                   "owner; release it by hand where all are done"},
    {Reason::OverReleased, "is also released or used wrongly; mend that first"},
    {Reason::LeftDangling, "may be left by this call with an object that it "
                           "has released; set the output to null there"},
    {Reason::TakesDangling, "gets its object from a pointer that may have "
                            "released it; set that one to null there"},
    {Reason::GivesDangling, "may be moved on after it has been released; set "
                            "it to null where it is released"},
    {Reason::GivenUp,
     "is used in a function that was not fully analysed; split that function"},
    {Reason::NearGap,
     "may be affected by code that does not compile; mend that first"},
    {Reason::MissingHeader,
     "may be used by this header, which was not found; supply it first"},
    {Reason::ForwardDeclared,
     "is in a header that only declares the name of its interface; include the "
     "definition there first"},
    {Reason::StructuredTry,
     "is in a function with '__try', which may have no object with a "
     "destructor; move one of them to another function"},
    {Reason::Global, "would be released at exit; set the option "
                     "'RewriteGlobals' to allow that"},
    {Reason::Exported,
     "can be named by other files; make it static, or rewrite it by hand"},
    {Reason::Header, "may be used by other files; run 'd3d12-audit --fix' on "
                     "the whole project"},
    {Reason::UnseenMethods, "may be used by a method that is defined "
                            "elsewhere; define it here, or rewrite it by hand"},
    {Reason::Unparsed,
     "may be used in a file that did not parse; mend that file first"},
    {Reason::MayHandOver, "is stored or returned without being cleared, which "
                          "may hand its reference over; set it to null there"},
    {Reason::RawMemory, "is in a struct that is treated as raw memory here; "
                        "use constructors instead"},
    {Reason::Copied, "is in a struct that is copied here, with no reference "
                     "added; pass it by reference"},
    {Reason::Union, "is in a union, which cannot destroy it; move it out"},
    {Reason::AsArray,
     "is in a struct whose fields are walked as an array; make them one"},
    {Reason::SharedWithC, "is in a struct that C code can see; keep it raw"},
    {Reason::StaticObject,
     "is part of a static object, and would be released at exit; set the "
     "option 'RewriteGlobals' to allow that"},
    {Reason::Aggregate, "is set in an initializer that would add a reference; "
                        "assign it in a statement"},
    {Reason::NoSpelling, "needs an operation that the chosen smart pointer "
                         "lacks; rewrite it by hand"},
    {Reason::Collides,
     "shares an edit with another pointer; run the fix again"},
    {Reason::Miscompiles,
     "would not compile as a smart pointer; rewrite it by hand"},
    {Reason::Detached, "is raw because a smart pointer is detached into it; "
                       "move the smart pointer instead"},
    {Reason::GivenAway, "is handed to the caller here as a raw pointer; return "
                        "a smart pointer, and rewrite it by hand"},
    {Reason::NoPlace,
     "is lost where no release can be inserted; release it by hand"},
    {Reason::LostInCall, "is lost when a call throws, where no release can be "
                         "inserted; hold it in a smart pointer"},
    {Reason::NeededThere, "may still be needed by the statement that loses it; "
                          "split that statement"},
    {Reason::MayNotOwn, "may be unset, released or handed over on another path "
                        "to here; keep it null whenever it owns nothing"},
    {Reason::SharedStruct, "is in a struct that other code has had by then; "
                           "release it by hand"},
    {Reason::MayBeUnset,
     "may be unset when its owner is torn down; initialise it to null"},
    {Reason::NoTeardown, "has no teardown that is sure to come after its last "
                         "use; release it by hand"},
    {Reason::UnknownCloser, "is a handle whose closing function or empty value "
                            "is not known; close it by hand"},
    {Reason::InTemplate, "is in a template, whose other instantiations may "
                         "need no release; release it by hand"},
    {Reason::Conditional, "is declared or filled under an '#if' that ends "
                          "before its release; release it by hand"},
    {Reason::Surplus, "has a spare reference, which a borrower may live on; "
                      "remove it by hand"},
    {Reason::Holder, "is an object whose destruction would make calls of its "
                     "own; destroy it by hand"},
    {Reason::AcrossCalls,
     "has no place for a release that is sure to be right on all paths; "
     "release it by hand"},
};

Note refusal(Reason Why, StringRef Name, Position Where) {
  const auto *Row = llvm::find_if(
      Wordings, [&](const auto &Each) { return Each.first == Why; });
  assert(Row != std::end(Wordings) && "all reasons are worded");
  return {std::move(Where),
          ("no fix offered: " + quoted(Name) + " " + Row->second).str()};
}

} // namespace clang::tidy::d3d12
