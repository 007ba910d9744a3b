// All are built at the start, so that a fault in any is reported then.
#include "render/gl/shaders.h"

namespace blobber::render {
namespace {

struct Recipe {
    Program& program;
    std::string vertex;
    std::string fragment;
    Switches switches;
};

void add_brushes(std::vector<Recipe>& recipes, Brushes& brushes, Quality quality) {
    const bool high = quality == Quality::High;
    const std::string mesh = high ? "pixel_lit" : "vertex_lit";
    const bool low = quality == Quality::Low;
    const auto with = [](Switches switches, bool on, std::string_view another) {
        if (on) {
            switches.push_back(another);
        }
        return switches;
    };
    const Switches water = with({}, high, "MIRROR");
    recipes.push_back({brushes.scenery, mesh, mesh, with({}, !low, "RELIEF")});
    recipes.push_back({brushes.ground, mesh, mesh, with({"GROUND"}, !low, "RELIEF")});
    recipes.push_back({brushes.fitting, mesh, mesh, with({"SKINNED"}, !low, "RELIEF")});
    recipes.push_back({brushes.puppet, mesh, mesh, {"SKINNED", "PUPPET"}});
    recipes.push_back({brushes.water, "water", "water", water});
    recipes.push_back({brushes.water_in_rain, "water", "water", with(water, !low, "RINGS")});
    recipes.push_back({brushes.tone, "screen", "tone", with({}, high, "BLOOM")});
}

} // namespace

Result<> Shaders::load(const std::filesystem::path& folder) {
    std::vector<Recipe> recipes{
        {sky, "screen", "sky"},
        {sprite, "sprite", "sprite"},
        {caster, "caster", "caster"},
        {skinned_caster, "caster", "caster", {"SKINNED"}},
        {nooks, "screen", "nooks"},
        {nooks_laid, "screen", "nooks_laid"},
        {bloom_bright, "screen", "bloom", {"BRIGHT"}},
        {bloom_halve, "screen", "bloom"},
        {bloom_spread, "screen", "bloom", {"SPREAD"}},
    };
    for (const Quality quality : {Quality::Low, Quality::Medium, Quality::High}) {
        add_brushes(recipes, brushes.at(static_cast<std::size_t>(quality)), quality);
    }
    for (const auto& [program, vertex, fragment, switches] : recipes) {
        if (Result<> built =
                program.build(folder / (vertex + ".vert"), folder / (fragment + ".frag"), switches);
            !built) {
            return built;
        }
    }
    return {};
}

} // namespace blobber::render
