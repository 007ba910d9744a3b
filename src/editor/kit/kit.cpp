// Listing, lettering and buttons.
#include "editor/kit/kit.h"

#include "base/digest.h"

namespace blobber::editor {
namespace {

constexpr float TOOLTIP_DELAY = 0.45F;
constexpr float TOOLTIP_WIDTH = 340;
constexpr float BUTTON_MARGIN = 9;

} // namespace

Scope::Scope(std::string_view name) {
    ImGui::PushID(static_cast<int>(digest(name)));
}

Panel::Panel(const char* name, Rect rect, std::string_view subject, ImGuiWindowFlags flags) {
    ImGui::SetNextWindowPos(low(rect));
    ImGui::SetNextWindowSize(im(rect.size()));
    ImGui::Begin(name, nullptr,
                 flags | ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize |
                     ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoCollapse |
                     ImGuiWindowFlags_NoBringToFrontOnFocus | ImGuiWindowFlags_NoFocusOnAppearing);
    const auto about = static_cast<int>(digest(subject));
    if (std::exchange(*ImGui::GetStateStorage()->GetIntRef(ImGui::GetID("subject")), about) !=
        about) {
        ImGui::SetScrollY(0);
    }
    ImGui::PushID(about);
}

Panel::~Panel() {
    ImGui::PopID();
    ImGui::End();
}

void Kit::want(std::string key) {
    constexpr int FRAMES_TO_UNFOLD_AND_SCROLL = 4;
    wanted_ = std::move(key);
    frames_to_seek_ = FRAMES_TO_UNFOLD_AND_SCROLL;
}

void Kit::begin_frame() {
    if (std::exchange(frames_to_seek_, std::max(frames_to_seek_ - 1, 0)) == 0) {
        wanted_.clear();
    }
    const ImGuiIO& io = ImGui::GetIO();
    listed_.clear();
    overlaid_.clear();
    wanted_found_ = false;
    const bool still = vec(io.MouseDelta) == Vec2{} && !ImGui::IsAnyMouseDown();
    still_seconds_ = still ? still_seconds_ + io.DeltaTime : 0;
    typing_ = io.WantTextInput || ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
}

bool Kit::shortcut(std::string_view keys) const {
    return !typing_ && surface_.feed().pressed(keys);
}

ImFont* Kit::font(Size size) const {
    const Fonts& fonts = surface_.fonts();
    return std::array{fonts.body, fonts.small, fonts.heading}.at(static_cast<std::size_t>(size));
}

Rect Kit::last_rect() {
    const ImVec2 at = ImGui::GetItemRectMin();
    return {at.x, at.y, ImGui::GetItemRectSize().x, ImGui::GetItemRectSize().y};
}

float Kit::room(float width) {
    return std::max(width > 0 ? width : ImGui::GetContentRegionAvail().x + width, 1.0F);
}

void Kit::list(const Tag& tag, Rect rect, std::string value, bool pressable) {
    (overlay_ ? overlaid_ : listed_)
        .push_back({tag.label, rect.scaled(surface_.scale()), tag.lit, tag.enabled, pressable,
                    std::move(value), tag.id});
}

void Kit::finish(const Tag& tag, std::string value, bool pressable) {
    const Rect rect = last_rect();
    const bool in_sight = ImGui::IsRectVisible(im(rect.centre()), im(rect.centre() + 1.0F));
    const bool is_wanted =
        !wanted_.empty() && (wanted_ == tag.id || (pressable && wanted_ == tag.label));
    if (is_wanted && !std::exchange(wanted_found_, true) && !in_sight) {
        ImGui::SetScrollHereY();
        ImGui::SetScrollHereX();
    }
    if (in_sight) {
        list(tag, rect, std::move(value), pressable);
    }
    if (!tag.help.empty() && ImGui::IsItemHovered() && still_seconds_ > TOOLTIP_DELAY) {
        tooltip(tag.help);
    }
}

bool Kit::area(const Tag& tag, Vec2 size, std::string value) {
    const Scope scope{tag.key()};
    const bool clicked = ImGui::InvisibleButton("area", im(glm::max(size, 1.0F)));
    finish(tag, std::move(value));
    return clicked && tag.enabled;
}

Vec2 Kit::measure(std::string_view text, Size size, float wrap) const {
    return vec(font(size)->CalcTextSizeA(font(size)->FontSize / surface_.scale(), FLT_MAX, wrap,
                                         text.data(), text.data() + text.size()));
}

void Kit::write(Vec2 at, std::string_view text, Tint tint, Size size, float wrap) const {
    if (!text.empty()) {
        ImGui::GetWindowDrawList()->AddText(font(size), font(size)->FontSize / surface_.scale(),
                                            im(glm::round(at)), ink(tint), text.data(),
                                            text.data() + text.size(), wrap);
    }
}

void Kit::letter(Rect rect, std::string_view text, Tint tint, Size size, float align) const {
    std::string shown{text.substr(0, text.find('\n'))};
    if (shown.empty() || !ImGui::IsRectVisible(low(rect), high(rect))) {
        return;
    }
    if (measure(shown, size).x > rect.width) {
        const char* cut = nullptr;
        font(size)->CalcTextSizeA(font(size)->FontSize / surface_.scale(),
                                  rect.width - measure("…", size).x, 0, shown.c_str(), nullptr,
                                  &cut);
        shown = std::string{shown.c_str(), cut} + "…";
    }
    const Vec2 spare = rect.size() - measure(shown, size);
    write(vec(low(rect)) + spare * Vec2{align, 0.5F}, shown, tint, size, 0);
}

void Kit::picture(Rect rect, const std::string& file, Tint tint) const {
    if (!file.empty() && ImGui::IsRectVisible(low(rect), high(rect))) {
        ImGui::GetWindowDrawList()->AddImage(surface_.picture(file), low(rect), high(rect), {0, 0},
                                             {1, 1}, ink(tint));
    }
}

void Kit::tooltip(std::string_view text) const {
    ImGui::BeginTooltip();
    write(vec(ImGui::GetCursorScreenPos()), text, colour::BONE, Size::Body, TOOLTIP_WIDTH);
    ImGui::Dummy(im(measure(text, Size::Body, TOOLTIP_WIDTH)));
    ImGui::EndTooltip();
}

void Kit::text(std::string_view words, Tint tint, Size size) {
    const float wrap = room(REST);
    write(vec(ImGui::GetCursorScreenPos()), words, tint, size, wrap);
    ImGui::Dummy(im(measure(words, size, wrap)));
    finish({std::string{words}}, {}, false);
}

void Kit::heading(std::string_view words) {
    ImGui::Dummy({room(REST), ROW});
    const Rect rect = last_rect();
    letter(rect, words, colour::GOLD, Size::Heading);
    const ImU32 bright = ink(colour::BRASS);
    const ImU32 gone = ink(colour::BRASS.faded(0));
    ImGui::GetWindowDrawList()->AddRectFilledMultiColor({rect.x, rect.bottom() - 1}, high(rect),
                                                        bright, gone, gone, bright);
    finish({std::string{words}}, {}, false);
}

bool Kit::button(const Tag& tag) {
    const float width = tag.width == 0 ? measure(tag.label).x + 2 * BUTTON_MARGIN : room(tag.width);
    const bool clicked = area(tag, {width, ROW});
    const bool hot = ImGui::IsItemHovered() && tag.enabled;
    const Rect rect = last_rect();
    const Tint face = (tag.lit ? colour::LIT : colour::BUTTON)
                          .shaded(hot ? 1.3F : 1.0F)
                          .faded(tag.enabled ? 1.0F : 0.4F);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilledMultiColor(low(rect.inset(1)), high(rect.inset(1)), ink(face.shaded(1.2F)),
                                 ink(face.shaded(1.2F)), ink(face.shaded(0.75F)),
                                 ink(face.shaded(0.75F)));
    list.AddRect(low(rect), high(rect), ink(tag.lit || hot ? colour::BRASS : colour::LINE), 3);
    const Tint words = tag.lit ? colour::FOCUSED : colour::BONE;
    letter(rect.inset(3, 0), tag.label, tag.enabled ? words : colour::FAINT.faded(0.7F), Size::Body,
           0.5F);
    return clicked;
}

bool Kit::sign(const Tag& tag, std::string_view glyph) {
    const bool clicked = area(tag, {room(tag.width), ROW});
    const Tint tint = ImGui::IsItemHovered() ? colour::GOLD : colour::FAINT;
    letter(last_rect(), glyph, tag.enabled ? tint : colour::LINE, Size::Body, 0.5F);
    return clicked;
}

bool Kit::row(const Tag& tag, const std::string& picture_file, std::string_view aside) {
    const bool clicked = area(tag, {room(tag.width), ROW});
    Rect rect = last_rect();
    if (tag.lit || ImGui::IsItemHovered()) {
        ImGui::GetWindowDrawList()->AddRectFilled(low(rect), high(rect),
                                                  ink(tag.lit ? colour::LIT : colour::BUTTON), 3);
    }
    if (!picture_file.empty()) {
        picture(rect.cut_left(ROW), picture_file);
    }
    rect = rect.inset(GAP + 1, 0);
    letter(rect, tag.label, tag.lit ? colour::FOCUSED : colour::BONE);
    rect.cut_left(measure(tag.label).x + 2 * GAP);
    if (rect.width > 2 * ROW) {
        letter(rect, aside, colour::FAINT, Size::Small, 1);
    }
    return clicked;
}

std::optional<std::size_t> Kit::buttons(std::span<const Tag> tags, int across) {
    const float width = std::floor((room(REST) + GAP) / static_cast<float>(across) - GAP);
    std::optional<std::size_t> clicked;
    for (std::size_t index = 0; index < tags.size(); ++index) {
        if (index % across != 0) {
            ImGui::SameLine();
        }
        Tag tag = tags[index];
        tag.width = width;
        clicked = button(tag) ? index : clicked;
    }
    return clicked;
}

} // namespace blobber::editor
