#include "render/gl/landscape.h"

#include <algorithm>

namespace blobber::render {
namespace {

/// In metres: a version is made when the eye is this near to needing it, and dropped when it is
/// that far.
constexpr float MADE_AHEAD = 6.0F;
constexpr float DROPPED = 16.0F;
/// Any more would hold up what is needed after a jump, and bunch their uploads in one frame.
constexpr int MOST_AHEAD = 3;
/// In metres: a plot so near is never made roughly first.
constexpr float UNDERFOOT = 6.0F;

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

Landscape::Version& Landscape::Part::version(Detail detail) {
    return versions.at(rank_of(detail));
}

const std::vector<LitChunk>* Landscape::Part::drawn() const {
    const std::size_t due = rank_of(wanted);
    for (const std::size_t rank : {due, due - 1, due + 1}) {
        if (rank < DETAILS && versions.at(rank).made) {
            return &*versions.at(rank).made;
        }
    }
    return nullptr;
}

Landscape::Landscape(const Survey& survey) : survey_{survey} {
    for (const Plot& plot : plots_of(survey.layout(), survey.plot_side())) {
        parts_.push_back(
            {plot, survey.is_country() ? std::nullopt : std::optional{survey.reach_of(plot)}});
    }
}

void Landscape::order(Part& part, Detail detail) {
    if (Version& version = part.version(detail); !version.begun()) {
        version.coming =
            crew_.give([this, plot = part.plot, detail] { return survey_.make(plot, detail); });
    }
}

void Landscape::look_ahead(const Rings& rings) {
    const Deadline now = std::chrono::steady_clock::now();
    std::vector<std::reference_wrapper<Part>> from_nearest{parts_.begin(), parts_.end()};
    std::ranges::sort(from_nearest, {}, &Part::distance);
    int busy = 0;
    for (Part& part : from_nearest) {
        for (const Detail detail : EVERY_DETAIL) {
            Version& version = part.version(detail);
            if (detail != Detail::Far && part.version(part.wanted).made &&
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

std::vector<Landscape::Part*> Landscape::lacking(const View& view, Outlook outlook, Polish polish) {
    std::vector<Part*> found;
    std::optional<Sight> sight;
    for (Part& part : parts_) {
        if (polish == Polish::Rough ? part.drawn() != nullptr
                                    : part.version(part.wanted).made.has_value()) {
            continue;
        }
        if (part.reach && !sight) {
            sight.emplace(survey_.layout(), view, outlook.range);
        }
        if (!part.reach || !sight || (outlook.casts_shadows && sight->sees_sky()) ||
            sight->could_see(*part.reach)) {
            found.push_back(&part);
        }
    }
    std::ranges::sort(found, {}, &Part::distance);
    return found;
}

float Landscape::prepare(const View& view, Outlook outlook, const Rings& rings, Patience patience) {
    const Layout& layout = survey_.layout();
    for (Part& part : parts_) {
        part.distance = glm::distance(flat(view.eye),
                                      glm::clamp(flat(view.eye), layout.corner(part.plot.from),
                                                 layout.corner(part.plot.from + part.plot.size)));
        part.wanted = detail_at(part.distance, rings);
    }
    const auto soonest = [&](Part& part) {
        const bool hurries = patience.polish == Polish::Rough && part.distance > UNDERFOOT &&
                             part.wanted == Detail::Full && !part.version(Detail::Full).begun();
        return hurries ? Detail::Middle : part.wanted;
    };
    const std::vector<Part*> awaited = lacking(view, outlook, patience.polish);
    const Deadline& deadline = patience.deadline;
    for (Part* part : awaited) {
        order(*part, soonest(*part));
    }
    std::size_t left = awaited.size();
    most_lacking_ = std::max(most_lacking_, left);
    for (Part* part : awaited) {
        Version& version = part->version(soonest(*part));
        const bool in_time = !deadline || std::chrono::steady_clock::now() < *deadline;
        if (in_time && comes_by(version.coming, deadline)) {
            version.upload();
            --left;
        }
    }
    if (left > 0) {
        return 1.0F - static_cast<float>(left) / static_cast<float>(most_lacking_);
    }
    most_lacking_ = 0;
    look_ahead(rings);
    return 1.0F;
}

std::vector<const LitChunk*> Landscape::chunks() const {
    std::vector<const LitChunk*> chunks;
    for (const Part& part : parts_) {
        if (const std::vector<LitChunk>* drawn = part.drawn()) {
            for (const LitChunk& chunk : *drawn) {
                chunks.push_back(&chunk);
            }
        }
    }
    return chunks;
}

} // namespace blobber::render
