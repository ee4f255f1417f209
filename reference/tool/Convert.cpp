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

} // namespace

void CheckOutputs(const Options& options)
{
    std::vector<std::string> taken = options.inputs;
    for (const std::string& path : {options.output, options.preview})
    {
        if (path.empty())
            continue;
        const OutputFile file(path);
        for (const std::string& other : taken)
            if (file.Replaces(other))
                throw std::runtime_error("cannot write '" + path +
                                         "': it is also an input or the other output");
        taken.push_back(path);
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
