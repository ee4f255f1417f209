#include "checks/rewrite/Refusal.h"

namespace clang::tidy::d3d12 {

static StringRef wording(Reason Why) {
  switch (Why) {
  case Reason::ReadAfterRelease:
    return "is still needed after its release or hand-over, when a smart "
           "pointer would be null; let go of it after its last use";
  case Reason::Borrowed:
    return "also holds a pointer that it does not own; give that a variable of "
           "its own";
  case Reason::Escapes:
    return "goes where its reference cannot be followed; annotate the function "
           "that takes it, or rewrite it by hand";
  case Reason::HandOverOnSomePaths:
    return "is handed over here on some paths and only lent on others; hand it "
           "over after the last step that can fail";
  case Reason::HandOverWithUse:
    return "is handed over and used in one expression; split the statement";
  case Reason::ExtraReference:
    return "holds more than one reference here; give each its own variable";
  case Reason::Unreached:
    return "is stored in code that no analysed path reaches; remove that code, "
           "or rewrite it by hand";
  case Reason::UnknownUse:
    return "is used in a way that depends on its exact type; pass a copy of "
           "the pointer instead";
  case Reason::Address:
    return "has its address taken for more than an input or an output; pass "
           "the pointer itself";
  case Reason::Captured:
    return "is captured by copy, which would keep the object alive; capture it "
           "by reference";
  case Reason::Refilled:
    return "may still be needed when it is filled again; fill a second "
           "variable";
  case Reason::InMacro:
    return "needs an edit inside a macro; expand the macro, or pass it as an "
           "argument";
  case Reason::Inactive:
    return "is also used in an inactive '#if' block; rewrite it by hand, in "
           "all configurations";
  case Reason::NotCompiled:
    return "is named in a type, an unused template or a macro argument that is "
           "not compiled here; spell out the type, or rewrite it by hand";
  case Reason::Disagrees:
    return "needs different edits in different expansions or instantiations; "
           "rewrite it by hand";
  case Reason::JumpsPast:
    return "would have its constructor jumped over; declare it before the jump";
  case Reason::Declaration:
    return "has a declaration that cannot be rewritten in place; declare it in "
           "a statement of its own";
  case Reason::InFlight:
    return "would be released here while the GPU may still be using it; wait "
           "for the fence first";
  case Reason::GpuRefers:
    return "would be released here, but a view or recorded command still "
           "refers to it; keep it where it outlives that work";
  case Reason::Unloads:
    return "would be released after its library is unloaded; release it before "
           "that";
  case Reason::MemoryNeeded:
    return "would be released while a pointer into it is still in use; declare "
           "it in an outer scope";
  case Reason::MayBeKept:
    return "would be released here, but a call that it went to may still rely "
           "on it; release it by hand where that ends";
  case Reason::Lent:
    return "leaks and is lent out, so a borrower may outlive its owner; "
           "release it by hand where all are done";
  case Reason::OverReleased:
    return "is also released or used wrongly; mend that first";
  case Reason::GivenUp:
    return "is used in a function that was not fully analysed; split that "
           "function";
  case Reason::NearGap:
    return "may be affected by code that does not compile; mend that first";
  case Reason::MissingHeader:
    return "may be used by this header, which was not found; supply it first";
  case Reason::StructuredTry:
    return "is in a function with '__try', which may have no object with a "
           "destructor; move one of them to another function";
  case Reason::Global:
    return "would be released at exit; set the option 'RewriteGlobals' to "
           "allow that";
  case Reason::Exported:
    return "can be named by other files; make it static, or rewrite it by hand";
  case Reason::Header:
    return "may be used by other files; run 'd3d12-audit --fix' on the whole "
           "project";
  case Reason::UnseenMethods:
    return "may be used by a method that is defined elsewhere; define it here, "
           "or rewrite it by hand";
  case Reason::Unparsed:
    return "may be used in a file that did not parse; mend that file first";
  case Reason::MayHandOver:
    return "is stored or returned without being cleared, which may hand its "
           "reference over; set it to null there";
  case Reason::RawMemory:
    return "is in a struct that is treated as raw memory here; use "
           "constructors instead";
  case Reason::Copied:
    return "is in a struct that is copied here, with no reference added; pass "
           "it by reference";
  case Reason::Union:
    return "is in a union, which cannot destroy it; move it out";
  case Reason::SharedWithC:
    return "is in a struct that C code can see; keep it raw";
  case Reason::StaticObject:
    return "is part of a static object, and would be released at exit; set the "
           "option 'RewriteGlobals' to allow that";
  case Reason::Aggregate:
    return "is set in an initializer that would add a reference; assign it in "
           "a statement";
  case Reason::NoSpelling:
    return "needs an operation that the chosen smart pointer lacks; rewrite it "
           "by hand";
  case Reason::Collides:
    return "shares an edit with another pointer; run the fix again";
  }
  llvm_unreachable("all reasons are worded");
}

Note refusal(Reason Why, StringRef Name, Position Where) {
  return {std::move(Where),
          ("no fix offered: " + quoted(Name) + " " + wording(Why)).str()};
}

} // namespace clang::tidy::d3d12
