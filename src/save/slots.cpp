#include "save/slots.h"

#include <fmt/core.h>

#include <algorithm>

namespace blobber {
namespace {

constexpr std::size_t LONGEST_SLOT_NAME = 200;

} // namespace

std::filesystem::path saves_folder(const std::filesystem::path& user_folder) {
    return user_folder / "saves";
}

Result<SlotFiles> files_of(const std::filesystem::path& user_folder, std::string_view slot) {
    const bool plain = std::ranges::none_of(slot, [](char letter) {
        return letter == '/' || letter == '\\' || static_cast<unsigned char>(letter) < ' ';
    });
    if (!plain || slot.empty() || slot.starts_with('.') || slot.size() > LONGEST_SLOT_NAME) {
        return failure(fmt::format("\"{}\" cannot name a save: use 1 to {} characters, with no "
                                   "slash and no dot at the start.",
                                   slot, LONGEST_SLOT_NAME));
    }
    const std::string stem = (saves_folder(user_folder) / slot).string();
    return SlotFiles{stem + ".json", stem + ".json.bak", stem + ".png"};
}

std::string Series::slot(int number) const {
    return fmt::format("{}-{}", stem, number);
}

bool Series::includes(std::string_view slot) const {
    if (!slot.starts_with(stem)) {
        return false;
    }
    slot.remove_prefix(stem.size());
    return slot.empty() || (slot.size() > 1 && slot.front() == '-' &&
                            slot.find_first_not_of("0123456789", 1) == std::string_view::npos);
}

} // namespace blobber
