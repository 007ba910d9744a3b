// Names who would fall, and what would fell them.
#include "ui/screens/camp_warning.h"

#include "sim/time/perils.h"
#include "ui/tips/figures.h"

#include <fmt/format.h>

#include <set>

namespace blobber::ui {

std::string warning_of(const Stage& stage, const Camp& camp) {
    const World& world = stage.game->world;
    std::set<std::string> causes;
    std::vector<std::string> dead;
    std::vector<std::string> fallen;
    for (const Peril& peril : perils_of(world, stage.content, camp)) {
        causes.insert(peril.cause);
        (peril.fatal ? dead : fallen).push_back(world.party.members.at(peril.member).name);
    }
    std::vector<std::string> fates;
    if (!dead.empty()) {
        fates.push_back("kill " + list_text(dead));
    }
    if (!fallen.empty()) {
        fates.push_back("strike down " + list_text(fallen));
    }
    const bool named = causes.size() == 1 && !causes.contains("");
    return fates.empty() ? ""
                         : fmt::format("{} would {}.", named ? *causes.begin() : "Afflictions",
                                       fmt::join(fates, ", and "));
}

} // namespace blobber::ui
