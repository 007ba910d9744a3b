// Writes small binary glTF files, as somebody else's exporter might.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace blobber::test {

/// It begins as one bare triangle, 1 wide and 1 high, whose POSITION is accessor 0.
class Glb {
public:
    Glb();

    /// Adds an accessor, and answers its index. `type` is "VEC3" or the like.
    int floats(const std::string& type, const std::vector<float>& numbers);
    int bytes(const std::string& type, const std::vector<std::uint8_t>& numbers, bool normalised);
    int shorts(const std::string& type, const std::vector<std::uint16_t>& numbers, bool normalised);
    /// Adds a buffer view, and answers its index.
    int view(std::string_view data);

    /// Gives the one mesh one primitive, with these members.
    void primitive(const std::string& members);

    [[nodiscard]] std::string file() const;

    /// The JSON of each top-level key, bar the buffers and accessors.
    std::map<std::string, std::string> keys;

private:
    template <class Number>
    int accessor(const std::string& type, int component, const std::vector<Number>& numbers,
                 bool normalised);

    std::string buffer_;
    std::vector<std::string> views_;
    std::vector<std::string> accessors_;
};

} // namespace blobber::test
