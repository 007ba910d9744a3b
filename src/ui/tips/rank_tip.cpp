// Says what standing in each rank means.
#include "ui/tips/rank_tip.h"

#include "ui/tips/figures.h"

#include <fmt/format.h>

namespace blobber::ui {

std::string rank_text(Rank rank) {
    return rank == Rank::Front ? "Front rank" : "Back rank";
}

std::string step_from(Rank rank) {
    return rank == Rank::Front ? "Step back" : "Step forward";
}

Tip rank_tip(const Content& content, const Member& member) {
    return {step_from(member.rank),
            "Now in the " + std::string(names_of(member.rank)[static_cast<int>(member.rank)]) +
                " rank",
            {},
            Rarity::Common,
            {{"Recovery", time_text(content.rules.rank_recovery)},
             {fmt::format("The rank that faces a foe takes {}% of its blows and shots.",
                          content.rules.facing_rank_share)},
             {"From the back rank a hero fights with a bow, a spell or a long weapon, unless "
              "nobody in front is standing."}}};
}

} // namespace blobber::ui
