#include "tool/CommandLine.h"

#include <CLI/CLI.hpp>

#ifdef _WIN32
#include <windows.h>

#include <shellapi.h>
#endif

#include <algorithm>
#include <filesystem>
#include <iostream>
#include <memory>
#include <stdexcept>

namespace mipgen
{
namespace
{

// In UTF-8, without the program's name.
std::vector<std::string> Arguments([[maybe_unused]] int argc, [[maybe_unused]] char** argv)
{
#ifdef _WIN32
    // argv has lost the characters that the ANSI code page lacks.
    int count = 0;
    const auto free = [](wchar_t** block) { LocalFree(block); };
    const std::unique_ptr<wchar_t*[], decltype(free)> wide(CommandLineToArgvW(GetCommandLineW(), &count),
                                                           free);
    if (!wide)
        throw std::runtime_error("cannot read the command line");
    std::vector<std::string> arguments;
    for (int i = 1; i < count; ++i)
        arguments.push_back(std::filesystem::path(wide[i]).u8string());
    return arguments;
#else
    return {argv + std::min(argc, 1), argv + argc};
#endif
}

} // namespace

std::optional<Options> ParseCommandLine(int argc, char** argv)
{
    Options options;
    CLI::App app("Generates mip chains with Direct3D 12, and proves that doing so leaks nothing.", "mipgen");
    app.footer("Exit status: 0 success, 1 a live object or a failed check, 2 bad input or no driver.");
    CLI::Option* inputs =
        app.add_option("images", options.inputs, "PNG, JPEG or HDR files; several make an array");
    CLI::Option* output = app.add_option("-o,--output", options.output, "The DDS file to write");
    CLI::Option* preview = app.add_option("--preview", options.preview, "Draw the chain into this PNG file");
    app.add_flag("--cube", options.cube, "Make a cube of six images: +X -X +Y -Y +Z -Z")->needs(inputs);
    CLI::Option* srgb = app.add_flag("--srgb", options.srgb, "The images are sRGB: filter in linear light");
    CLI::Option* repeat =
        app.add_option("--repeat", options.repeat, "Generate this many chains, watching objects and memory")
            ->check(CLI::Range(1, 1'000'000'000))
            ->excludes(output, preview);
    app.add_flag("--sweep", options.sweep, "Make each call fail in turn, and list what stays alive")
        ->excludes(inputs, output, preview, srgb, repeat);
    app.add_flag("--require-debug-layer", options.requireDebugLayer, "Fail where there is no debug layer");

    try
    {
        // CLI11 takes a vector of arguments last first.
        std::vector<std::string> arguments = Arguments(argc, argv);
        std::reverse(arguments.begin(), arguments.end());
        app.parse(arguments);
    }
    catch (const CLI::CallForHelp&)
    {
        std::cout << app.help();
        return std::nullopt;
    }
    catch (const CLI::ParseError& error)
    {
        throw std::runtime_error(std::string(error.what()) + " (see --help)");
    }

    if (!options.sweep && options.repeat == 0)
    {
        if (options.inputs.empty())
            throw std::runtime_error("give an image, --sweep or --repeat (see --help)");
        if (options.output.empty() && options.preview.empty())
            throw std::runtime_error("name the file to write with -o or --preview (see --help)");
    }
    return options;
}

} // namespace mipgen
