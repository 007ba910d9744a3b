// Cuts a draw list down to the triangles that touch what has changed.
#include "ui/paint/sheet.h"

#include <glm/common.hpp>
#include <xxhash.h>

#include <array>
#include <limits>

namespace blobber::ui {
namespace {

/// Two triangles or one, which are drawn or left out together.
struct Piece {
    int command{};
    unsigned first_index{};
    unsigned indices{};
    PixelBox box;
};

/// Adds each to `tiles` too.
std::vector<Piece> pieces_of(const ImDrawList& list, Tiles& tiles) {
    constexpr unsigned QUAD = 6;
    std::vector<Piece> pieces;
    for (int number = 0; number < list.CmdBuffer.Size; ++number) {
        const ImDrawCmd& command = list.CmdBuffer[number];
        const XXH64_hash_t texture = XXH3_64bits(&command.TextureId, sizeof(command.TextureId));
        for (unsigned done = 0; done < command.ElemCount; done += QUAD) {
            Piece piece{number, command.IdxOffset + done, std::min(QUAD, command.ElemCount - done)};
            std::array<ImDrawVert, QUAD> corners{};
            glm::vec2 low{std::numeric_limits<float>::max()};
            glm::vec2 high = -low;
            for (unsigned corner = 0; corner < piece.indices; ++corner) {
                const ImDrawIdx index = list.IdxBuffer.Data[piece.first_index + corner];
                const ImVec2 at =
                    (corners[corner] = list.VtxBuffer.Data[command.VtxOffset + index]).pos;
                low = glm::min(low, {at.x, at.y});
                high = glm::max(high, {at.x, at.y});
            }
            constexpr float FAR_OFF_SCREEN = 1e6F;
            piece.box = {glm::floor(glm::clamp(low, -1.0F, FAR_OFF_SCREEN)),
                         glm::ceil(glm::clamp(high, -1.0F, FAR_OFF_SCREEN))};
            tiles.add(piece.box, XXH3_64bits_withSeed(corners.data(), sizeof(corners), texture));
            pieces.push_back(piece);
        }
    }
    return pieces;
}

/// For each box, the pieces that touch it, clipped to it.
ImVector<ImDrawCmd> commands_for(const std::vector<PixelBox>& boxes, const ImDrawList& list,
                                 const std::vector<Piece>& pieces) {
    ImVector<ImDrawCmd> commands;
    for (const PixelBox& box : boxes) {
        const Piece* last = nullptr;
        for (const Piece& piece : pieces) {
            if (!piece.box.overlaps(box)) {
                continue;
            }
            // A few that are clipped away cost less than a new command.
            constexpr int WORTH_A_COMMAND = 16;
            if (last == nullptr || last->command != piece.command ||
                &piece - last > WORTH_A_COMMAND) {
                commands.push_back(list.CmdBuffer[piece.command]);
                const glm::vec4 clip{box.from, box.to};
                commands.back().ClipRect = {clip.x, clip.y, clip.z, clip.w};
                commands.back().IdxOffset = piece.first_index;
            }
            commands.back().ElemCount =
                piece.first_index + piece.indices - commands.back().IdxOffset;
            last = &piece;
        }
    }
    commands.push_back({}); // The library looks at the last, and drops it if it is empty.
    return commands;
}

} // namespace

void Sheet::bring_up_to_date(ImGuiSession& session, ImDrawList& list,
                             const render::Target& target) {
    const Tiles before = std::exchange(tiles_, Tiles{target.size()});
    const std::vector<Piece> pieces = pieces_of(list, tiles_);
    const std::vector<PixelBox> changed = tiles_.changed_since(before);
    target.draw_into();
    glEnable(GL_SCISSOR_TEST);
    glClearColor(0.0F, 0.0F, 0.0F, 0.0F);
    for (const auto& [from, to] : changed) {
        glScissor(from.x, target.size().y - to.y, to.x - from.x, to.y - from.y);
        glClear(GL_COLOR_BUFFER_BIT);
    }
    glDisable(GL_SCISSOR_TEST);
    list.CmdBuffer = commands_for(changed, list, pieces);
    session.end_frame();
}

void Sheet::show(ImGuiSession& session, ImDrawList& list, glm::ivec2 pixels) {
    GLint screen = 0;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &screen);
    if (!target_ || target_->size() != pixels) {
        target_.emplace(pixels, render::SCREEN_FORMAT, GL_NEAREST);
    }
    bring_up_to_date(session, list, *target_);

    glBindFramebuffer(GL_FRAMEBUFFER, static_cast<GLuint>(screen));
    std::vector<glm::vec4> boxes;
    for (const auto& [from, to] : tiles_.drawn_on()) {
        boxes.push_back(glm::vec4{from.x, pixels.y - to.y, to.x, pixels.y - from.y} /
                        glm::vec4{pixels, pixels});
    }
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    copier_.copy(*target_, boxes);
    glDisable(GL_BLEND);
}

} // namespace blobber::ui
