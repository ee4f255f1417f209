#include "tool/Convert.h"

#include "image/Dds.h"
#include "image/Preview.h"
#include "mips/Log.h"
#include "proof/TrackedRun.h"
#include "tool/OutputFile.h"

#include <ostream>
#include <stdexcept>

namespace mipgen
{
namespace
{

// Neither file appears until both are complete.
void WriteFiles(std::ostream& out, const Image& chain, const Options& options)
{
    std::optional<OutputFile> preview;
    if (!options.preview.empty())
    {
        WritePreview(preview.emplace(options.preview).Stream(), chain);
        preview->Close();
    }
    if (!options.output.empty())
    {
        OutputFile dds(options.output);
        WriteDds(dds.Stream(), chain, options.cube);
        dds.Close();
        dds.Commit();
        out << "wrote " << options.output << '\n';
    }
    if (preview)
    {
        preview->Commit();
        out << "wrote " << options.preview << '\n';
    }
}

// A damaged DDS file is still known by its name.
bool HoldsDds(const std::filesystem::path& path, std::istream& in)
{
    return path.extension() == ".dds" || path.extension() == ".DDS" || IsDds(in);
}

bool HoldsPreview(const std::filesystem::path&, std::istream& in)
{
    return IsPreview(in);
}

struct Output
{
    const std::string& path;
    const char* kind;
    bool (*holdsThatKind)(const std::filesystem::path&, std::istream&);
};

} // namespace

void CheckOutputs(const Options& options)
{
    std::vector<std::string> taken = options.inputs;
    for (const Output& output :
         {Output{options.output, "a DDS file", HoldsDds}, Output{options.preview, "a preview", HoldsPreview}})
    {
        if (output.path.empty())
            continue;
        const std::string refusal = "cannot write '" + output.path + "': ";
        const OutputFile file(output.path);
        for (const std::string& other : taken)
            if (file.Replaces(other))
                throw std::runtime_error(refusal + "it is also an input or the other output");
        taken.push_back(output.path);

        if (!std::filesystem::exists(file.Target()) || std::filesystem::is_empty(file.Target()))
            continue;
        std::ifstream present(file.Target(), std::ios::binary);
        if (!output.holdsThatKind(file.Target(), present))
            throw std::runtime_error(refusal + "it exists and is not " + output.kind +
                                     "; name another file, or delete it first");
    }
}

bool Convert(std::ostream& out, const Runtime& runtime, const Image& source, const Options& options)
{
    std::string firstError;
    const ScopedLogSink sink([&](LogLevel level, const std::string& message) {
        out << message << '\n';
        if (level == LogLevel::Error && firstError.empty())
            firstError = message;
    });

    Tracker tracker;
    Image chain;
    const RunResult run = RunTracked(runtime, tracker, [&](const Gpu& gpu) {
        return BuildChain(gpu, source, D3D12_RESOURCE_FLAG_ALLOW_RENDER_TARGET, chain);
    });
    PrintCensus(out, run.census);
    if (FAILED(run.result))
        throw std::runtime_error(firstError);
    if (run.census.Clean())
        WriteFiles(out, chain, options);
    out << "live objects: " << run.census.LiveCount() << '\n';
    return run.census.Clean();
}

} // namespace mipgen
