// Which files and switches make each program.
#include "render/gl/shaders.h"

namespace blobber::render {
namespace {

struct Recipe {
    Program& program;
    std::string vertex;
    std::string fragment;
    Switches switches;
};

Switches with(Switches switches, bool on, std::string_view another) {
    if (on) {
        switches.push_back(another);
    }
    return switches;
}

std::vector<Recipe> usual_recipes(Shaders& shaders) {
    const bool high = shaders.quality == Quality::High;
    const bool low = shaders.quality == Quality::Low;
    const std::string mesh = high ? "pixel_lit" : "vertex_lit";
    const Switches water = with({}, high, "MIRROR");
    return {{shaders.scenery, mesh, mesh, with({}, !low, "RELIEF")},
            {shaders.ground, mesh, mesh, with({"GROUND"}, !low, "RELIEF")},
            {shaders.fitting, mesh, mesh, with({"SKINNED"}, !low, "RELIEF")},
            {shaders.puppet, mesh, mesh, {"SKINNED", "PUPPET"}},
            {shaders.flat_scenery, "vertex_lit", "vertex_lit"},
            {shaders.plain_scenery, "vertex_lit", "plain", {"PLAIN"}},
            {shaders.plain_puppet, "vertex_lit", "plain", {"SKINNED", "PUPPET", "PLAIN"}},
            {shaders.water, "water", "water", water},
            {shaders.water_in_rain, "water", "water", with(water, !low, "RINGS")},
            {shaders.day_sky, "screen", "sky"},
            {shaders.night_sky, "screen", "sky", {"NIGHT"}},
            {shaders.stretched_sky, "screen", "sky", {"STRETCHED"}},
            {shaders.sprite, "sprite", "sprite"},
            {shaders.blob, "sprite", "sprite", {"BLOB"}},
            {shaders.tone, "screen", "tone", with({}, high, "BLOOM")},
            {shaders.moody_tone, "screen", "tone", with({"MOODS"}, high, "BLOOM")}};
}

std::vector<Recipe> fine_recipes(Shaders& shaders) {
    return {{shaders.caster, "caster", "caster"},
            {shaders.skinned_caster, "caster", "caster", {"SKINNED"}},
            {shaders.nooks, "screen", "nooks"},
            {shaders.nooks_laid, "screen", "nooks_laid"},
            {shaders.bloom_bright, "screen", "bloom", {"BRIGHT"}},
            {shaders.bloom_halve, "screen", "bloom"},
            {shaders.bloom_spread, "screen", "bloom", {"SPREAD"}}};
}

Result<> build_all(const std::vector<Recipe>& recipes, const std::filesystem::path& folder) {
    for (const auto& [program, vertex, fragment, switches] : recipes) {
        if (Result<> built =
                program.build(folder / (vertex + ".vert"), folder / (fragment + ".frag"), switches);
            !built) {
            return built;
        }
    }
    return {};
}

} // namespace

Result<> Shaders::build(const std::filesystem::path& folder) {
    return build_all(usual_recipes(*this), folder)
        .and_then([&] { return copier.build(folder); })
        .and_then([&] {
            return quality == Quality::High ? build_all(fine_recipes(*this), folder) : Result<>{};
        });
}

} // namespace blobber::render
