#include "sim/monster/crowd.h"

namespace blobber {

void Crowd::rebuild(const Layout& layout, const std::vector<Monster>& monsters) {
    for (const int bucket : filled_) {
        first_[bucket] = -1;
    }
    filled_.clear();
    monsters_ = &monsters;
    size_ = Cell{layout.corner(layout.size) / BUCKET_SIZE} + 1;
    first_.resize(static_cast<std::size_t>(size_.x) * size_.y, -1);
    next_.resize(monsters.size());
    margin_ = 0;
    for (int index = 0; index < std::ssize(monsters); ++index) {
        const Body& body = monsters[index].body;
        const Cell place = bucket_at(flat(body.position));
        const int bucket = place.y * size_.x + place.x;
        next_[index] = std::exchange(first_[bucket], index);
        filled_.push_back(bucket);
        margin_ = std::max(margin_, body.radius + LONGEST_STEP);
    }
}

} // namespace blobber
