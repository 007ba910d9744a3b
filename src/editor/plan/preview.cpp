#include "editor/plan/preview.h"

#include "base/field_reader.h"
#include "base/json.h"
#include "content/layout_builder.h"
#include "content/loading.h"
#include "sim/new_world.h"

namespace blobber::editor {
namespace {

/// A room that has no lamp yet can still be made out.
constexpr float BRIGHTNESS = 1.2F;

/// All that a Renderer reads, beside the level.
std::string looks_of(const Content& content) {
    std::string looks;
    for (const std::string_view kind :
         {MaterialId::KIND, PropTypeId::KIND, MonsterTypeId::KIND, TrapTypeId::KIND}) {
        looks += to_json(*dump_content(content, kind));
    }
    return looks;
}

/// A thing that is at fault is left out, so that the rest can still be seen.
Result<Level> drawable(const Value& value, const Content& content) {
    Level level;
    Findings ignored;
    read_fields(value, {}, level, ignored);
    const auto unknown = [&](const MaterialId& id) { return !content.materials.contains(id); };
    for (const auto& [letter, tile] : level.legend) {
        if (unknown(tile.floor_material) || unknown(tile.wall_material) ||
            unknown(tile.ceiling_material) || (!tile.liquid.empty() && unknown(tile.liquid))) {
            return failure("Waiting for a material that is not known yet.");
        }
    }
    std::erase_if(level.vaults, [&](const Vault& vault) { return unknown(vault.trim); });
    std::erase_if(level.props,
                  [&](const Prop& prop) { return !content.props.contains(prop.type); });
    std::erase_if(level.fixtures,
                  [&](auto& each) { return !content.props.contains(each.second.type); });
    std::erase_if(level.traps,
                  [&](auto& each) { return !content.traps.contains(each.second.type); });
    auto layout = build_layout(level, content);
    if (!layout) {
        return failure("Not up to date: " + layout.error().front().cause);
    }
    level.layout = std::move(*layout);
    for (auto& [name, monster] : level.monsters) {
        monster.absent = false;
        monster.vigil = monster.vigil == Vigil::Hidden ? Vigil::Awake : monster.vigil;
    }
    std::erase_if(level.monsters, [&](const auto& each) {
        const PlacedMonster& monster = each.second;
        return !content.monsters.contains(monster.type) ||
               level.layout.span_at(raised(monster.at, STEP_HEIGHT)) == nullptr;
    });
    for (auto& [name, fixture] : level.fixtures) {
        fixture.when.clear();
    }
    return level;
}

} // namespace

Result<> Preview::follow_content(const Subject& subject, Quality quality) {
    if (std::exchange(source_, subject.content) == subject.content) {
        return {};
    }
    std::string looks = looks_of(*source_);
    if (looks == looks_ && renderer_) {
        return {};
    }
    std::ignore = building_.take(true);
    renderer_.reset();
    world_.reset();
    begun_.reset();
    fresh_ = false;
    looks_ = std::move(looks);
    content_ = *source_;
    content_.levels.clear();
    return Renderer::create(content_, assets_, quality).map([&](Renderer made) {
        renderer_ = std::move(made);
    });
}

void Preview::follow_level(const Subject& subject, bool wait) {
    if (!building_.busy() && !fresh_ && std::exchange(begun_, subject.edition) != subject.edition) {
        building_.start([this, level = subject.level] { return drawable(level, content_); });
    }
    std::optional<Result<Level>> built = building_.take(wait);
    if (!built) {
        return;
    }
    trouble_ = built->has_value() ? "" : built->error();
    if (built->has_value()) {
        const LevelId id{std::to_string(++editions_)};
        content_.levels.emplace(id, std::move(**built));
        world_ = new_world(content_, id, 1);
        scene_.emplace(content_);
        fresh_ = true;
    }
}

Result<> Preview::draw(const View& view) {
    GLint screen = 0;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &screen);
    if (!target_ || target_->size() != view.size) {
        target_.emplace(view.size, GL_RGB8);
        GLint name = 0;
        glGetFramebufferAttachmentParameteriv(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0,
                                              GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME, &name);
        texture_ = static_cast<unsigned>(name);
    }
    world_->party.body.position += view.eye - world_->party.eye();
    scene_->observe(*world_, {});
    scene_->advance(*world_, render::LONG_AGO);
    target_->draw_into();
    Result<> drawn = renderer_->draw(*world_, *scene_, view);
    glBindFramebuffer(GL_FRAMEBUFFER, static_cast<GLuint>(screen));
    drawn_from_ = view;
    if (std::exchange(fresh_, false)) {
        std::erase_if(content_.levels,
                      [&](const auto& each) { return each.first != world_->level; });
    }
    return drawn;
}

Result<> Preview::update(const Subject& subject, Quality quality, bool wait) {
    if (Result<> followed = follow_content(subject, quality); !followed) {
        return followed;
    }
    View view = subject.view;
    view.brightness = BRIGHTNESS;
    do {
        follow_level(subject, wait);
        const bool moved = view.eye != drawn_from_.eye || view.aim != drawn_from_.aim ||
                           view.size != drawn_from_.size;
        if (world_ && (fresh_ || moved) &&
            (wait || renderer_->prepare(*world_, view, Polish::Whole) >= 1)) {
            if (Result<> drawn = draw(view); !drawn) {
                return drawn;
            }
        }
    } while (wait && begun_ != subject.edition);
    return {};
}

} // namespace blobber::editor
