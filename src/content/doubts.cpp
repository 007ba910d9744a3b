#include "content/doubts.h"

#include "content/ids.h"

namespace blobber {
namespace {

/// What lies between each quote and the next, since a broken file may have lost count of them.
std::vector<std::string_view> between_quotes(std::string_view text) {
    std::vector<std::string_view> pieces;
    for (std::size_t opening = text.find('"'); opening != std::string_view::npos;) {
        const std::size_t closing = text.find('"', opening + 1);
        if (closing != std::string_view::npos) {
            pieces.push_back(text.substr(opening + 1, closing - opening - 1));
        }
        opening = closing;
    }
    return pieces;
}

} // namespace

void Doubts::add_unread(const std::string& kind, std::string_view text) {
    for (const std::string_view piece : between_quotes(text)) {
        unread_[std::string{piece}].insert(kind);
    }
}

bool Doubts::may_be_defined(const Reference& reference) const {
    const std::string_view id = reference.id;
    if (reference.kind == PlaceId::KIND || reference.kind == TopicId::KIND ||
        reference.kind == StageId::KIND) {
        return unread_.contains(id.substr(0, id.find('/')));
    }
    const auto kinds = unread_.find(id);
    return kinds != unread_.end() &&
           (kinds->second.contains("") || kinds->second.contains(reference.kind));
}

void Doubts::add(std::string_view kind, const std::string& id) {
    doubtful_[id].emplace(kind);
}

bool Doubts::include(const Reference& reference) const {
    const auto kinds = doubtful_.find(reference.id);
    return kinds != doubtful_.end() && kinds->second.contains(reference.kind);
}

bool Doubts::explain(const Flaw& flaw, const Value& culprit) const {
    const auto is_doubtful = [&](std::string_view id) { return doubtful_.contains(id); };
    const auto* id = culprit.as<std::string>();
    return (id != nullptr && is_doubtful(*id)) ||
           std::ranges::any_of(between_quotes(flaw.cause), is_doubtful);
}

} // namespace blobber
