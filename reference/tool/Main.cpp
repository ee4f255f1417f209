#include "image/Dds.h"
#include "image/ImageFile.h"
#include "image/Preview.h"
#include "proof/PixelCheck.h"
#include "proof/Repeat.h"
#include "proof/Sweep.h"
#include "proof/TrackedRun.h"
#include "tool/CommandLine.h"
#include "tool/Convert.h"

#include <iostream>
#include <new>
#include <stdexcept>

namespace mipgen
{
namespace
{

constexpr int kExitSuccess = 0;
constexpr int kExitCheckFailed = 1;
constexpr int kExitCannotRun = 2;

Image LoadSource(const Options& options)
{
    if (options.inputs.empty())
        return NoiseImage(options.srgb ? DXGI_FORMAT_R8G8B8A8_UNORM_SRGB : DXGI_FORMAT_R8G8B8A8_UNORM, 64, 64,
                          1);

    if (options.cube && options.inputs.size() != kCubeFaces)
        throw std::runtime_error("a cube needs 6 faces, not " + std::to_string(options.inputs.size()));
    Image image = LoadImageFiles(options.inputs, options.srgb);
    const Surface& face = image.slices.front().front();
    if (options.cube && face.width != face.height)
        throw std::runtime_error("cube faces must be square, but '" + options.inputs.front() + "' is " +
                                 std::to_string(face.width) + "x" + std::to_string(face.height));
    return image;
}

bool Run(const Options& options)
{
    CheckOutputs(options);
    const Image source = LoadSource(options);
    if (!options.preview.empty())
        CheckPreviewSize(source);

    const Runtime runtime;
    PrintSetup(std::cout, runtime);
    if (options.requireDebugLayer && !runtime.HasDebugLayer())
        throw std::runtime_error("no debug layer here: it needs Windows with the feature \"Graphics Tools\"");

    if (options.sweep)
        return Sweep(std::cout, runtime);
    if (options.repeat != 0)
        return Repeat(std::cout, runtime, source, options.repeat);
    return Convert(std::cout, runtime, source, options);
}

} // namespace
} // namespace mipgen

int main(int argc, char** argv)
{
    using namespace mipgen;
    try
    {
        const std::optional<Options> options = ParseCommandLine(argc, argv);
        return !options || Run(*options) ? kExitSuccess : kExitCheckFailed;
    }
    catch (const std::bad_alloc&)
    {
        std::cerr << "mipgen: out of memory\n";
    }
    catch (const std::exception& error)
    {
        std::cerr << "mipgen: " << error.what() << '\n';
    }
    return kExitCannotRun;
}
