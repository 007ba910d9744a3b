#include "render/gl/landscape.h"

namespace blobber::render {
namespace {

/// In metres: a version is made when the eye is this near to needing it, and dropped when it is
/// that far.
constexpr float MADE_AHEAD = 6.0F;
constexpr float DROPPED = 16.0F;
/// Any more would hold up what is needed after a jump, and bunch their uploads in one frame.
constexpr int MOST_AHEAD = 3;
/// In metres: no other detail will do for a plot so near.
constexpr float UNDERFOOT = 6.0F;
/// About how long a plot takes at each Detail.
constexpr std::array<int, DETAILS> EFFORT{12, 3, 1};

constexpr std::size_t rank_of(Detail detail) {
    return static_cast<std::size_t>(detail);
}

Detail detail_at(float distance, const Rings& rings) {
    return static_cast<Detail>(std::ranges::lower_bound(rings, distance) - rings.begin());
}

/// Whether a move of so many metres could call for that detail.
bool may_need(Detail detail, float distance, float move, const Rings& rings) {
    return detail_at(distance - move, rings) <= detail &&
           detail <= detail_at(distance + move, rings);
}

} // namespace

void Landscape::Version::upload() {
    const std::vector<BakedChunk> baked = coming.get();
    made.emplace(baked.begin(), baked.end());
}

const std::vector<LitChunk>* Landscape::Part::drawn() const {
    const std::size_t due = rank_of(wanted);
    for (const std::size_t rank : {due, due - 1, due + 1}) {
        if (rank < DETAILS && versions.at(rank).made && (rank == due || distance > UNDERFOOT)) {
            return &*versions.at(rank).made;
        }
    }
    return nullptr;
}

Landscape::Landscape(const Layout& layout, int side, Maker maker)
    : layout_{layout}, maker_{std::move(maker)} {
    for (const Plot& plot : plots_of(layout, side)) {
        parts_.push_back({plot});
    }
}

void Landscape::order(Part& part, Detail detail) {
    if (Version& version = part.versions.at(rank_of(detail)); !version.begun()) {
        version.coming =
            crew_.give([this, plot = part.plot, detail] { return maker_(plot, detail); });
    }
}

void Landscape::look_ahead(const Rings& rings) {
    const Deadline now = std::chrono::steady_clock::now();
    int busy = 0;
    for (Part& part : parts_) {
        for (const Detail detail : EVERY_DETAIL) {
            Version& version = part.versions.at(rank_of(detail));
            if (detail != Detail::Far && part.versions.at(rank_of(part.wanted)).made &&
                !may_need(detail, part.distance, DROPPED, rings)) {
                version.coming = {};
                version.made.reset();
            } else if (version.coming.valid() && comes_by(version.coming, now)) {
                version.upload();
            } else if (!version.made && may_need(detail, part.distance, MADE_AHEAD, rings) &&
                       busy++ < MOST_AHEAD) {
                order(part, detail);
            }
        }
    }
}

float Landscape::prepare(Vec3 eye, const Rings& rings, Deadline deadline) {
    for (Part& part : parts_) {
        part.distance =
            glm::distance(flat(eye), glm::clamp(flat(eye), layout_.corner(part.plot.from),
                                                layout_.corner(part.plot.from + part.plot.size)));
        part.wanted = detail_at(part.distance, rings);
        order(part, part.wanted);
    }
    int whole = 0;
    int done = 0;
    for (Part& part : parts_) {
        Version& version = part.versions.at(rank_of(part.wanted));
        const bool in_time = !deadline || std::chrono::steady_clock::now() < *deadline;
        if (!version.made && in_time && comes_by(version.coming, deadline)) {
            version.upload();
        }
        whole += EFFORT.at(rank_of(part.wanted));
        done += part.drawn() != nullptr ? EFFORT.at(rank_of(part.wanted)) : 0;
    }
    if (done < whole) {
        return static_cast<float>(done) / static_cast<float>(whole);
    }
    look_ahead(rings);
    return 1.0F;
}

std::vector<const LitChunk*> Landscape::chunks() const {
    std::vector<const LitChunk*> chunks;
    for (const Part& part : parts_) {
        for (const LitChunk& chunk : *part.drawn()) {
            chunks.push_back(&chunk);
        }
    }
    return chunks;
}

} // namespace blobber::render
