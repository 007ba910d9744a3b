#include "editor/kit/graph.h"

namespace blobber::editor {
namespace {

constexpr Vec2 BETWEEN_CARDS{32, 22};
constexpr float CARD_MARGIN = 9;
constexpr float ARROW_HEAD = 7;

float card_height(const Kit& kit, const Card& card, float width) {
    float height = ROW + CARD_MARGIN;
    for (const Card::Line& line : card.lines) {
        height += kit.measure(line.text, line.size, width - 2 * CARD_MARGIN).y + GAP;
    }
    return height;
}

std::vector<Rect> lay_out(const Kit& kit, const Graph& graph, Vec2 origin) {
    const auto width_of = [&](std::size_t column) {
        return graph.widths.at(std::min(column, graph.widths.size() - 1));
    };
    std::map<int, float> bottoms;
    std::vector<Rect> places;
    for (const Card& card : graph.cards) {
        Rect place{origin.x, 0, width_of(card.column), 0};
        for (int column = 0; column < card.column; ++column) {
            place.x += width_of(column) + BETWEEN_CARDS.x;
        }
        float& bottom = bottoms.try_emplace(card.column, origin.y).first->second;
        place.y = std::max(bottom, card.beside ? places.at(*card.beside).y : origin.y);
        place.height = card_height(kit, card, place.width);
        bottom = place.bottom() + BETWEEN_CARDS.y;
        places.push_back(place);
    }
    return places;
}

void draw_arrow(Rect from, Rect to) {
    const bool down = from.x == to.x;
    const Vec2 way = down ? Vec2{0, 1} : Vec2{1, 0};
    const Vec2 start =
        down ? Vec2{from.centre().x, from.bottom()} : Vec2{from.right(), from.y + 14};
    const Vec2 tip = down ? Vec2{to.centre().x, to.y} : Vec2{to.x, to.y + 14};
    const Vec2 end = tip - way * ARROW_HEAD;
    const Vec2 pull = way * glm::dot(end - start, way) * 0.6F;
    const Vec2 side = right_of(way) * (ARROW_HEAD * 0.7F);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddBezierCubic(im(start), im(start + pull), im(end - pull), im(end), ink(colour::BRASS),
                        2);
    list.AddTriangleFilled(im(tip), im(end + side), im(end - side), ink(colour::BRASS));
}

void draw_card(const Kit& kit, const Card& card, Rect place) {
    const bool hot = ImGui::IsItemHovered();
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(low(place), high(place), ink(colour::CARD.shaded(hot ? 1.2F : 1.0F)), 5);
    Rect room = place;
    Rect title = room.cut_top(ROW + 2);
    list.AddRectFilled(low(title), high(title), ink(card.tag.lit ? colour::LIT : colour::BUTTON), 5,
                       ImDrawFlags_RoundCornersTop);
    const Tint edge = card.tag.lit ? colour::GOLD : colour::LINE;
    list.AddRect(low(place), high(place), ink(card.faulty ? colour::HARM : edge), 5);
    if (!card.picture.empty()) {
        kit.picture(title.cut_left(title.height).inset(2), card.picture);
    }
    kit.letter(title.inset(CARD_MARGIN, 0), card.tag.label,
               card.tag.lit ? colour::FOCUSED : colour::GOLD);
    room = room.inset(CARD_MARGIN, GAP);
    for (const Card::Line& line : card.lines) {
        kit.write(vec(low(room)), line.text, line.tint, line.size, room.width);
        room.cut_top(kit.measure(line.text, line.size, room.width).y + GAP);
    }
}

} // namespace

std::optional<std::size_t> show_graph(Kit& kit, const Graph& graph) {
    const std::vector<Rect> places = lay_out(kit, graph, vec(ImGui::GetCursorScreenPos()) + 6.0F);
    for (const auto& [from, to] : graph.arrows) {
        draw_arrow(places.at(from), places.at(to));
    }
    std::optional<std::size_t> clicked;
    for (std::size_t index = 0; index < places.size(); ++index) {
        ImGui::SetCursorScreenPos(low(places[index]));
        clicked = kit.area(graph.cards[index].tag, places[index].size()) ? index : clicked;
        draw_card(kit, graph.cards[index], places[index]);
    }
    if (ImGui::IsWindowHovered() && ImGui::IsMouseDragging(ImGuiMouseButton_Right)) {
        ImGui::SetScrollX(ImGui::GetScrollX() - ImGui::GetIO().MouseDelta.x);
        ImGui::SetScrollY(ImGui::GetScrollY() - ImGui::GetIO().MouseDelta.y);
    }
    return clicked;
}

} // namespace blobber::editor
