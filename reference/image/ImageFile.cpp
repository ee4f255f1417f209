#include "image/ImageFile.h"

#include <stb_image.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string_view>
#include <system_error>
#include <utility>

namespace mipgen
{
namespace
{

constexpr UINT kMaxSide = D3D12_REQ_TEXTURE2D_U_OR_V_DIMENSION;
constexpr int kChannels = 4;

// With its other levels the texture then stays under 2 GiB, the most that Direct3D ever promises.
constexpr uint64_t kMaxTopLevelMiB = 1024;

[[noreturn]] void Refuse(const std::string& path, const std::string& reason)
{
    throw std::runtime_error("cannot read '" + path + "': " + reason);
}

std::string SizeText(UINT width, UINT height)
{
    return std::to_string(width) + "x" + std::to_string(height);
}

// Feeds a file to stb, and notices when the decoder runs off its end: stb itself makes up the missing part
// of a JPEG or HDR image and reports success.
class InputFile
{
public:
    explicit InputFile(const std::string& path)
    {
        const std::filesystem::path native = std::filesystem::u8path(path);
        std::error_code error;
        const std::filesystem::file_status status = std::filesystem::status(native, error);
        if (std::filesystem::exists(status) && !std::filesystem::is_regular_file(status))
            Refuse(path, "it is not a regular file");
        m_stream.open(native, std::ios::binary);
        if (!m_stream)
            Refuse(path, std::generic_category().message(errno));
    }

    // Calls one of stb's *_from_callbacks functions on the file from its start.
    template <typename Function, typename... Args>
    auto Run(Function function, Args... args)
    {
        Rewind();
        const stbi_io_callbacks callbacks = {Read, Skip, AtEnd};
        return function(&callbacks, this, args...);
    }

    std::string Head(size_t size)
    {
        Rewind();
        std::string head(size, '\0');
        head.resize(static_cast<size_t>(Read(this, head.data(), static_cast<int>(size))));
        return head;
    }

    // Makes the file go on with `byte` for ever. stb's own padding is zeros.
    void PadWith(char byte) { m_padding = byte; }

    bool RanOffTheEnd() const { return m_ranOffTheEnd; }

private:
    void Rewind()
    {
        m_stream.clear();
        m_stream.seekg(0);
        m_bufferSize = 0;
        m_ranOffTheEnd = false;
    }

    static int Read(void* user, char* data, int size)
    {
        InputFile& file = *static_cast<InputFile*>(user);
        const int count = static_cast<int>(file.m_stream.read(data, size).gcount());
        // stb's first request fills its buffer. A refill may come up short; any other request is exact.
        if (file.m_bufferSize == 0)
            file.m_bufferSize = size;
        if (count < size && (count == 0 || size != file.m_bufferSize))
            file.m_ranOffTheEnd = true;
        if (count != 0 || !file.m_padding)
            return count;
        std::fill_n(data, size, *file.m_padding);
        return size;
    }

    static void Skip(void* user, int size)
    {
        static_cast<InputFile*>(user)->m_stream.seekg(size, std::ios::cur);
    }

    static int AtEnd(void* user)
    {
        return static_cast<InputFile*>(user)->m_stream.peek() == std::ifstream::traits_type::eof();
    }

    std::ifstream m_stream;
    std::optional<char> m_padding;
    int m_bufferSize = 0;
    bool m_ranOffTheEnd = false;
};

enum class Depth
{
    EightBit,
    SixteenBit,
    Hdr,
};

struct Header
{
    UINT width;
    UINT height;
    Depth depth;
};

UINT BigEndian(std::string_view bytes)
{
    UINT value = 0;
    for (const char byte : bytes)
        value = value << 8 | static_cast<uint8_t>(byte);
    return value;
}

Header ReadHeader(const std::string& path)
{
    InputFile file(path);
    const auto checkSize = [&](UINT width, UINT height) {
        if (width > kMaxSide || height > kMaxSide)
            Refuse(path, "it is " + SizeText(width, height) + ", and a texture is at most " +
                             std::to_string(kMaxSide) + " a side");
    };

    const std::string head = file.Head(24);
    const bool png = head.rfind("\x89PNG", 0) == 0;
    if (!png && head.rfind("\xFF\xD8", 0) != 0 && head.rfind("#?", 0) != 0)
        Refuse(path, head.empty() ? "the file is empty" : "it is not a PNG, JPEG or HDR image");
    // stb would call a very large PNG an unknown type of image.
    if (png && head.size() == 24 && head.compare(12, 4, "IHDR") == 0)
        checkSize(BigEndian(head.substr(16, 4)), BigEndian(head.substr(20, 4)));

    int width = 0;
    int height = 0;
    int channels = 0;
    if (!file.Run(stbi_info_from_callbacks, &width, &height, &channels) || width < 1 || height < 1)
        Refuse(path, "its header is truncated, damaged or of an unsupported kind");
    Header header = {static_cast<UINT>(width), static_cast<UINT>(height), Depth::EightBit};
    checkSize(header.width, header.height);

    if (file.Run(stbi_is_hdr_from_callbacks))
        header.depth = Depth::Hdr;
    else if (file.Run(stbi_is_16_bit_from_callbacks))
        header.depth = Depth::SixteenBit;
    return header;
}

// Returns the decoded bytes, four channels of whichever type `decoder` yields.
template <typename Decoder>
std::vector<uint8_t> Decode(const std::string& path, const Header& header, Decoder decoder)
{
    InputFile file(path);
    // To stb 2.27 a zero is a run of no length, so it would never get to the end of a truncated scanline.
    if (header.depth == Depth::Hdr)
        file.PadWith('\xFF');
    int width = 0;
    int height = 0;
    int channels = 0;
    auto* const decoded = file.Run(decoder, &width, &height, &channels, kChannels);
    const std::unique_ptr<void, void (*)(void*)> owner(decoded, stbi_image_free);
    if (file.RanOffTheEnd())
        Refuse(path, "the file is truncated");
    if (!decoded)
    {
        const char* reason = stbi_failure_reason();
        Refuse(path, reason && *reason ? reason : "the file is damaged");
    }
    if (static_cast<UINT>(width) != header.width || static_cast<UINT>(height) != header.height)
        Refuse(path, "its size does not match its header");

    const auto* bytes = static_cast<const uint8_t*>(owner.get());
    return {bytes, bytes + sizeof(*decoded) * kChannels * header.width * header.height};
}

std::vector<uint8_t> WidenToFloat(const std::vector<uint8_t>& words, bool srgb)
{
    const size_t count = words.size() / sizeof(uint16_t);
    std::vector<uint8_t> floats(count * sizeof(float));
    for (size_t i = 0; i < count; ++i)
    {
        uint16_t word = 0;
        std::memcpy(&word, &words[i * sizeof(word)], sizeof(word));
        const double stored = word / 65535.0;
        const auto value =
            static_cast<float>(srgb && i % kChannels != kAlpha ? SrgbToLinear(stored) : stored);
        std::memcpy(&floats[i * sizeof(value)], &value, sizeof(value));
    }
    return floats;
}

std::vector<uint8_t> ReadPixels(const std::string& path, const Header& header, bool srgb)
{
    if (header.depth == Depth::Hdr)
        return Decode(path, header, stbi_loadf_from_callbacks);
    if (header.depth == Depth::SixteenBit)
        return WidenToFloat(Decode(path, header, stbi_load_16_from_callbacks), srgb);
    return Decode(path, header, stbi_load_from_callbacks);
}

std::string Describe(const std::string& path, const Header& header)
{
    constexpr const char* kDepthNames[] = {"8-bit", "16-bit", "HDR"};
    return "'" + path + "' is " + SizeText(header.width, header.height) + " " +
           kDepthNames[static_cast<size_t>(header.depth)];
}

} // namespace

Image LoadImageFiles(const std::vector<std::string>& paths, bool srgb)
{
    constexpr size_t kMaxSlices = D3D12_REQ_TEXTURE2D_ARRAY_AXIS_DIMENSION;
    if (paths.empty() || paths.size() > kMaxSlices)
        throw std::runtime_error("a texture holds 1 to " + std::to_string(kMaxSlices) + " images, not " +
                                 std::to_string(paths.size()));

    const Header first = ReadHeader(paths.front());
    for (const std::string& path : paths)
    {
        const Header header = ReadHeader(path);
        if (header.width != first.width || header.height != first.height || header.depth != first.depth)
            throw std::runtime_error("the images do not match: " + Describe(paths.front(), first) + ", but " +
                                     Describe(path, header));
    }

    Image image;
    if (first.depth == Depth::EightBit)
        image.format = srgb ? DXGI_FORMAT_R8G8B8A8_UNORM_SRGB : DXGI_FORMAT_R8G8B8A8_UNORM;
    else
        image.format = DXGI_FORMAT_R32G32B32A32_FLOAT;

    const uint64_t bytes =
        uint64_t{first.width} * first.height * PixelFormatOf(image.format).bytesPerTexel * paths.size();
    if (bytes > kMaxTopLevelMiB << 20)
        throw std::runtime_error(Describe(paths.front(), first) + ", so the input would decode to " +
                                 std::to_string(((bytes - 1) >> 20) + 1) + " MiB, and the limit is " +
                                 std::to_string(kMaxTopLevelMiB));

    for (const std::string& path : paths)
        image.slices.emplace_back().push_back({first.width, first.height, ReadPixels(path, first, srgb)});
    return image;
}

} // namespace mipgen
