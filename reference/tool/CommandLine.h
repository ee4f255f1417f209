#pragma once

#include <optional>
#include <string>
#include <vector>

namespace mipgen
{

// Paths are UTF-8.
struct Options
{
    std::vector<std::string> inputs;
    std::string output;
    std::string preview;
    bool cube = false;
    bool srgb = false;
    bool sweep = false;
    unsigned repeat = 0;
    bool requireDebugLayer = false;
};

// Returns nothing if all that was asked for was the help, which it has printed. Throws std::runtime_error.
std::optional<Options> ParseCommandLine(int argc, char** argv);

} // namespace mipgen
