// The container of a .glb file, and the numbers in its buffers.
#include "render/art/gltf_parts.h"

#include <cstring>

namespace blobber::render::gltf {
namespace {

/// The file's header and its first chunk's, and where in them three numbers are.
constexpr std::size_t HEADERS = 20;
constexpr std::size_t VERSION_AT = 4;
constexpr std::size_t LENGTH_AT = 8;
constexpr std::size_t JSON_LENGTH_AT = 12;
/// tinygltf reads nested values by recursion.
constexpr int DEEPEST_JSON = 64;

template <class Number>
Number number_at(std::string_view bytes, std::size_t offset) {
    Number number{};
    std::memcpy(&number, &bytes[offset], sizeof number);
    return number;
}

void check_depth(std::string_view json) {
    int depth = 0;
    bool quoted = false;
    for (std::size_t at = 0; at < json.size(); ++at) {
        const char letter = json[at];
        quoted ^= letter == '"';
        at += letter == '\\' ? 1 : 0;
        depth += !quoted && (letter == '[' || letter == '{') ? 1 : 0;
        depth -= !quoted && (letter == ']' || letter == '}') ? 1 : 0;
        require(depth <= DEEPEST_JSON, "its JSON is nested more than {} deep", DEEPEST_JSON);
    }
}

void check_container(std::string_view bytes) {
    require(!bytes.starts_with('{'),
            "it is glTF as text, not binary glTF; export it as \"glTF Binary (.glb)\"");
    require(bytes.starts_with("glTF"), "it is not binary glTF");
    require(bytes.size() >= HEADERS, "it is cut short, after {} bytes", bytes.size());
    const auto version = number_at<std::uint32_t>(bytes, VERSION_AT);
    require(version == 2, "it is glTF version {}, and only 2 is supported", version);
    const auto length = number_at<std::uint32_t>(bytes, LENGTH_AT);
    require(length <= bytes.size(), "it is cut short: it has {} of its {} bytes", bytes.size(),
            length);
    // The next chunk's header and body must fit too, which tinygltf takes on trust.
    const std::size_t next = HEADERS + number_at<std::uint32_t>(bytes, JSON_LENGTH_AT);
    require(next == length ||
                (next + 8 <= length && next + 8 + number_at<std::uint32_t>(bytes, next) <= length),
            "it is damaged: a chunk runs past its end");
    check_depth(bytes.substr(HEADERS, next - HEADERS));
}

/// Keeps the bytes of a picture in a data URI. One in a buffer is read later, with checks.
bool keep_picture(tinygltf::Image* image, int /*index*/, std::string* /*error*/,
                  std::string* /*warning*/, int /*width*/, int /*height*/,
                  const unsigned char* bytes, int size, void* /*user*/) {
    if (image->bufferView < 0) {
        image->image.assign(bytes, bytes + size);
    }
    return true;
}

/// Finds no file, and notes in `wanted` the name of the first that is asked for.
template <class Callbacks = tinygltf::FsCallbacks>
Callbacks no_files(std::string& wanted) {
    Callbacks files{};
    // From 2.9 the library reads real files unless every callback is set.
    files.WriteWholeFile = [](std::string*, const std::string&, const std::vector<unsigned char>&,
                              void*) { return false; };
    if constexpr (requires { files.GetFileSizeInBytes; }) {
        files.GetFileSizeInBytes = [](std::size_t*, std::string*, const std::string&, void*) {
            return false;
        };
    }
    files.FileExists = [](const std::string& name, void* user) {
        std::string& first = *static_cast<std::string*>(user);
        first = first.empty() ? name : first;
        return false;
    };
    files.ExpandFilePath = [](const std::string& name, void* /*user*/) { return name; };
    files.ReadWholeFile = tinygltf::ReadWholeFile;
    files.user_data = &wanted;
    return files;
}

template <class Number>
float scaled_at(std::string_view bytes, std::size_t offset, bool normalised) {
    const auto number = static_cast<float>(number_at<Number>(bytes, offset));
    const auto most = static_cast<float>(std::numeric_limits<Number>::max());
    return normalised ? std::max(number / most, -1.0F) : number;
}

float component_at(std::string_view bytes, std::size_t offset, const tinygltf::Accessor& accessor) {
    switch (accessor.componentType) {
    case TINYGLTF_COMPONENT_TYPE_BYTE:
        return scaled_at<std::int8_t>(bytes, offset, accessor.normalized);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE:
        return scaled_at<std::uint8_t>(bytes, offset, accessor.normalized);
    case TINYGLTF_COMPONENT_TYPE_SHORT:
        return scaled_at<std::int16_t>(bytes, offset, accessor.normalized);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT:
        return scaled_at<std::uint16_t>(bytes, offset, accessor.normalized);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT:
        return scaled_at<std::uint32_t>(bytes, offset, false);
    case TINYGLTF_COMPONENT_TYPE_FLOAT:
        return number_at<float>(bytes, offset);
    default:
        throw std::runtime_error{"an accessor holds a kind of number that glTF does not have"};
    }
}

} // namespace

File parse(std::string_view bytes) {
    check_container(bytes);
    File file;
    std::string error;
    std::string warning;
    std::string wanted;
    tinygltf::TinyGLTF reader;
    reader.SetImageLoader(keep_picture, nullptr);
    reader.SetFsCallbacks(no_files(wanted));
    const bool read = reader.LoadBinaryFromMemory(
        &file, &error, &warning, reinterpret_cast<const unsigned char*>(bytes.data()),
        static_cast<unsigned>(bytes.size()));
    // These two come first, since each also causes other faults.
    require(file.extensionsRequired.empty(),
            "it needs {}, and no extension is supported; export it without, and uncompressed",
            fmt::join(file.extensionsRequired, " and "));
    require(wanted.empty(), "it needs the file \"{}\"; export it with everything embedded", wanted);
    require(read, "it is not valid glTF: {}", error.substr(0, error.find('\n')));
    return file;
}

std::string_view bytes_of(const File& file, int buffer_view) {
    const tinygltf::BufferView& view = entry(file.bufferViews, buffer_view, "buffer view");
    const std::vector<unsigned char>& data = entry(file.buffers, view.buffer, "buffer").data;
    require(view.byteOffset <= data.size() && view.byteLength <= data.size() - view.byteOffset,
            "buffer view {} runs past the end of its buffer", buffer_view);
    return {reinterpret_cast<const char*>(data.data()) + view.byteOffset, view.byteLength};
}

Rows rows_of(const File& file, int index, std::string_view what) {
    const tinygltf::Accessor& accessor = entry(file.accessors, index, "accessor");
    require(!accessor.sparse.isSparse, "{} is a sparse accessor, which is not supported", what);
    const std::string_view bytes = bytes_of(file, accessor.bufferView);
    const int stride = accessor.ByteStride(file.bufferViews[accessor.bufferView]);
    require(stride > 0 && accessor.count > 0, "{} is empty or has no valid stride", what);
    const int width = tinygltf::GetNumComponentsInType(accessor.type);
    const auto size = std::size_t(tinygltf::GetComponentSizeInBytes(accessor.componentType));
    require(std::max(accessor.byteOffset, accessor.count) <= bytes.size() &&
                accessor.byteOffset + (accessor.count - 1) * stride + width * size <= bytes.size(),
            "{} runs past the end of its buffer", what);
    Rows rows;
    for (std::size_t element = 0; element < accessor.count; ++element) {
        for (int column = 0; column < width; ++column) {
            if (column % 4 == 0) {
                rows.emplace_back(0.0F);
            }
            const float value = component_at(
                bytes, accessor.byteOffset + element * stride + column * size, accessor);
            require(std::isfinite(value), "{} holds a number that is not finite", what);
            rows.back()[column % 4] = value;
        }
    }
    return rows;
}

} // namespace blobber::render::gltf
