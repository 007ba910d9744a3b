// Lays out the accessors, the buffer and the two chunks.
#include "render/glb.h"

#include <fmt/format.h>
#include <tiny_gltf.h>

namespace blobber::test {
namespace {

std::string padded(std::string data, char with) {
    data.resize((data.size() + 3) / 4 * 4, with);
    return data;
}

std::string four_bytes(std::size_t number) {
    const auto word = static_cast<std::uint32_t>(number);
    return {reinterpret_cast<const char*>(&word), sizeof word};
}

} // namespace

Glb::Glb() : keys{{"asset", R"({"version": "2.0"})"}, {"nodes", R"([{"mesh": 0}])"}} {
    floats("VEC3", {0, 0, 0, 1, 0, 0, 0, 1, 0});
    primitive(R"("attributes": {"POSITION": 0})");
}

void Glb::primitive(const std::string& members) {
    keys["meshes"] = R"([{"primitives": [{)" + members + "}]}]";
}

int Glb::view(std::string_view data) {
    views_.push_back(fmt::format(R"({{"buffer": 0, "byteOffset": {}, "byteLength": {}}})",
                                 buffer_.size(), data.size()));
    buffer_ += padded(std::string{data}, '\0');
    return static_cast<int>(views_.size()) - 1;
}

template <class Number>
int Glb::accessor(const std::string& type, int component, const std::vector<Number>& numbers,
                  bool normalised) {
    const std::size_t width = type == "SCALAR" ? 1 : type == "MAT4" ? 16 : type.back() - '0';
    accessors_.push_back(fmt::format(
        R"({{"bufferView": {}, "componentType": {}, "type": "{}", "count": {}, "normalized": {}}})",
        view({reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(Number)}),
        component, type, numbers.size() / width, normalised));
    return static_cast<int>(accessors_.size()) - 1;
}

int Glb::floats(const std::string& type, const std::vector<float>& numbers) {
    return accessor(type, TINYGLTF_COMPONENT_TYPE_FLOAT, numbers, false);
}

int Glb::bytes(const std::string& type, const std::vector<std::uint8_t>& numbers, bool normalised) {
    return accessor(type, TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE, numbers, normalised);
}

int Glb::shorts(const std::string& type, const std::vector<std::uint16_t>& numbers,
                bool normalised) {
    return accessor(type, TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT, numbers, normalised);
}

std::string Glb::file() const {
    std::map<std::string, std::string> all = keys;
    all.try_emplace("buffers", fmt::format(R"([{{"byteLength": {}}}])", buffer_.size()));
    all.try_emplace("bufferViews", fmt::format("[{}]", fmt::join(views_, ",")));
    all.try_emplace("accessors", fmt::format("[{}]", fmt::join(accessors_, ",")));
    std::string json;
    for (const auto& [key, value] : all) {
        json += fmt::format(R"({}"{}": {})", json.empty() ? '{' : ',', key, value);
    }
    json = padded(json + '}', ' ');
    const std::string chunks = four_bytes(json.size()) + "JSON" + json +
                               four_bytes(buffer_.size()) + "BIN" + '\0' + buffer_;
    return "glTF" + four_bytes(2) + four_bytes(12 + chunks.size()) + chunks;
}

} // namespace blobber::test
