// What the compiler rejects in a source.

#include "tools/audit/parse/Errors.h"
#include "clang/AST/Type.h"
#include "clang/Basic/DiagnosticAST.h"
#include "clang/Basic/DiagnosticLex.h"
#include "clang/Basic/DiagnosticParse.h"
#include "clang/Basic/DiagnosticSema.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Basic/Version.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/Support/FormatVariadic.h"

namespace clang::tidy::d3d12::audit {

std::string CompileError::describe() const {
  return File.empty()
             ? Text
             : llvm::formatv("{0}:{1}:{2}: {3}", File, Line, Column, Text);
}

static constexpr std::pair<unsigned, CompileError::ErrorKind> Kinds[] = {
    {diag::err_pp_file_not_found, CompileError::MissingHeader},
    {diag::err_cannot_open_file, CompileError::Fatal},
    {diag::err_pp_include_too_deep, CompileError::Fatal},
    {diag::err_unsupported_bom, CompileError::Fatal},
    {diag::err_bad_character_encoding, CompileError::Extension},
    {diag::err_bad_string_encoding, CompileError::Extension},
    {diag::err_pragma_comment_malformed, CompileError::Extension},
    {diag::err_lvalue_reference_bind_to_temporary, CompileError::Extension},
    {diag::note_constexpr_invalid_cast, CompileError::Extension},
#if CLANG_VERSION_MAJOR >= 20
    {diag::note_constexpr_unscoped_enum_out_of_range, CompileError::Extension},
#endif
    {diag::note_ovl_candidate_bad_value_category, CompileError::Extension},
    {diag::note_ambiguous_candidate, CompileError::Clash},
    {diag::note_previous_declaration, CompileError::Clash},
    {diag::note_previous_definition, CompileError::Clash},
    {diag::note_previous_use, CompileError::Clash},
    {diag::note_ovl_candidate, CompileError::Clash},
};

static CompileError::ErrorKind kindOf(const Diagnostic &Info) {
  // MSVC's __m128 is a union, with members such as 'm128_f32'.
  if (Info.getID() == diag::err_typecheck_member_reference_struct_union &&
      Info.getArgKind(0) == DiagnosticsEngine::ak_qualtype &&
      QualType::getFromOpaquePtr(llvm::bit_cast<void *>(Info.getRawArg(0)))
          ->isVectorType())
    return CompileError::Extension;
  // The d3dx12.h of 2017 to 2019 has a conversion that only MSVC makes.
  if (Info.getID() == diag::err_typecheck_nonviable_condition &&
      Info.getSourceManager()
          .getFilename(Info.getLocation())
          .ends_with_insensitive("d3dx12.h"))
    return CompileError::Extension;
  const auto *Known =
      llvm::find_if(Kinds, [&](auto Row) { return Row.first == Info.getID(); });
  return Known == std::end(Kinds) ? CompileError::Plain : Known->second;
}

void Errors::BeginSourceFile(const LangOptions &, const Preprocessor *PP) {
  if (!PP)
    return;
  PP->getDiagnostics().setFatalsAsError(true);
  PP->getDiagnostics().setErrorLimit(0);
}

void Errors::HandleDiagnostic(DiagnosticsEngine::Level Level,
                              const Diagnostic &Info) {
  DiagnosticConsumer::HandleDiagnostic(Level, Info);
  const CompileError::ErrorKind Kind = kindOf(Info);
  if (Level == DiagnosticsEngine::Note && !All.empty() &&
      All.back().Kind == CompileError::Plain &&
      (Kind != CompileError::Clash ||
       (Info.getLocation().isValid() &&
        Info.getSourceManager().isLoadedSourceLocation(Info.getLocation()))))
    All.back().Kind = Kind;
  if (Level < DiagnosticsEngine::Error)
    return;

  SmallString<128> Text;
  Info.FormatDiagnostic(Text);
  CompileError &New = All.emplace_back(CompileError{Kind});
  New.Text = Text.str();
  if (Info.getLocation().isInvalid()) {
    New.Kind = CompileError::Fatal;
    return;
  }
  const SourceManager &SM = Info.getSourceManager();
  const auto [File, Offset] =
      SM.getDecomposedLoc(SM.getFileLoc(Info.getLocation()));
  if (OptionalFileEntryRef Entry = SM.getFileEntryRefForID(File))
    New.File = Entry->getName();
  New.Offset = Offset;
  New.Line = SM.getLineNumber(File, Offset);
  New.Column = SM.getColumnNumber(File, Offset);
}

const CompileError *Errors::first(CompileError::ErrorKind Kind) const {
  const auto Found =
      llvm::find_if(All, [&](const CompileError &E) { return E.Kind == Kind; });
  return Found == All.end() ? nullptr : &*Found;
}

void ConfirmedErrors::add(const Errors &Seen) {
  std::lock_guard Lock(Mutex);
  for (const CompileError &E : Seen.All)
    Texts.insert(E.describe());
}

bool ConfirmedErrors::cover(const Errors &Seen) {
  // Where a header is missing, errors are to be expected.
  const bool OnlyClashes = Seen.first(CompileError::MissingHeader);
  std::lock_guard Lock(Mutex);
  return llvm::all_of(Seen.All, [&](const CompileError &E) {
    return (OnlyClashes ? E.Kind != CompileError::Clash
                        : E.Kind == CompileError::Extension) ||
           Texts.contains(E.describe());
  });
}

} // namespace clang::tidy::d3d12::audit
