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
    const std::string_view relief = quality == Quality::Low ? "SMOOTH" : "RELIEF";
    const std::string_view mirror = high ? "MIRROR" : "PLAIN";
    const std::string_view rings = quality == Quality::Low ? "CALM" : "RINGS";
    recipes.push_back({brushes.scenery, mesh, mesh, {relief}});
    recipes.push_back({brushes.ground, mesh, mesh, {relief, "GROUND"}});
    recipes.push_back({brushes.fitting, mesh, mesh, {relief, "SKINNED"}});
    recipes.push_back({brushes.puppet, mesh, mesh, {"SKINNED", "PUPPET"}});
    recipes.push_back({brushes.water, "water", "water", {mirror}});
    recipes.push_back({brushes.water_in_rain, "water", "water", {mirror, rings}});
    recipes.push_back({brushes.tone, "screen", "tone", high ? Switches{"BLOOM"} : Switches{}});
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
