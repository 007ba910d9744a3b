// Records, their fields, and the heads that fold.
#include "editor/forms/form.h"

#include "editor/schema/wording.h"

namespace blobber::editor {
namespace {

constexpr float NARROWEST_LABEL = 114;
constexpr float WIDEST_LABEL = 190;
/// A longer list or table begins with its items folded.
constexpr std::size_t MOST_UNFOLDED = 8;
/// A longer record inside another begins with only the fields that are set.
constexpr std::size_t MOST_FIELDS_SHOWN = 14;

bool grows(const Schema& schema) {
    return schema.kind == Schema::Kind::List || schema.kind == Schema::Kind::Table;
}

} // namespace

bool is_within(const Problem& problem, const Address& address) {
    return problem.about && problem.about->whole() == address.whole() &&
           std::ranges::mismatch(address.path, problem.about->path).in1 == address.path.end();
}

Form::Indent::Indent() : top_{vec(ImGui::GetCursorScreenPos())} {
    ImGui::Indent();
}

Form::Indent::~Indent() {
    ImGui::Unindent();
    const float bottom = std::max(ImGui::GetCursorScreenPos().y - GAP, top_.y);
    ImGui::GetWindowDrawList()->AddRectFilled({top_.x + 4, top_.y}, {top_.x + 5, bottom},
                                              ink(colour::LINE));
}

Form& Form::without(std::vector<std::string_view> fields) {
    hidden_ = std::move(fields);
    return *this;
}

Form& Form::leading(std::vector<std::string_view> fields) {
    leading_ = std::move(fields);
    return *this;
}

Form& Form::named(std::string name) {
    prefix_ = std::move(name) + '/';
    return *this;
}

bool Form::show(const Schema& schema, Value& value) {
    const Scope scope{text_of(root_.path)};
    return record(schema, value);
}

std::string Form::id(std::string_view more) const {
    return prefix_ + text_of(more.empty() ? path_ : path_ / std::string{more});
}

std::string Form::trouble() const {
    Address here = root_;
    here.path.insert(here.path.end(), path_.begin(), path_.end());
    const auto found = std::ranges::find_if(
        problems_, [&](const Problem& problem) { return is_within(problem, here); });
    return found != problems_.end() ? found->cause : "";
}

bool Form::record(const Schema& schema, Value& value) {
    const Schema* fields = schema.record_for(value);
    if (fields == nullptr) {
        kit_.text("There is no such kind. Remove it, and add another.", colour::HARM, Size::Small);
        return false;
    }
    const auto is_among = [&](const std::vector<std::string_view>& names, const Schema& about) {
        return path_.empty() && std::ranges::count(names, about.name) > 0;
    };
    const bool only_given = hides_defaults(*fields, value);
    bool changed = false;
    for (const bool leads : {true, false}) {
        for (const Schema& about : fields->parts) {
            if (is_among(leading_, about) == leads && !is_among(hidden_, about) &&
                (!only_given || about.required || value.find(about.name) != nullptr)) {
                changed |= field(*fields, about, value, only_given);
            }
        }
    }
    return strangers(schema, value) || changed;
}

bool Form::hides_defaults(const Schema& record, const Value& object) {
    if (path_.empty() || record.parts.size() <= MOST_FIELDS_SHOWN) {
        return false;
    }
    const Scope scope{id()};
    ImGuiStorage& memory = *ImGui::GetStateStorage();
    const ImGuiID key = ImGui::GetID("all");
    const Tag tag{memory.GetBool(key)
                      ? "Show only what is set"
                      : "Show all " + std::to_string(record.parts.size()) + " fields",
                  id("all"),
                  {},
                  -SIGN};
    const bool needed = entries_of(object).empty() || kit_.wanted().starts_with(id() + '/');
    if (kit_.button(tag) || (needed && kit_.wanted() != tag.id && !memory.GetBool(key))) {
        memory.SetBool(key, !memory.GetBool(key));
    }
    return !memory.GetBool(key);
}

bool Form::field(const Schema& record, const Schema& about, Value& object, bool keep_default) {
    const Inside inside{*this, about.name};
    Value* given = reach(object, std::array{about.name});
    const bool has_default = about.usual.as<std::monostate>() == nullptr;
    Value stand_in = given == nullptr ? least_value(about) : Value{};
    const Tag tag{.label = in_words(about.name), .help = help_on(about), .lit = given != nullptr};
    bool left_out = false;
    const auto offer_leaving_out = [&] {
        if (given != nullptr && !about.required) {
            ImGui::SameLine(0, 0);
            left_out = kit_.sign({"Leave out", id("reset"), "Leave it out.", SIGN}, "×");
        }
    };
    bool changed = false;
    if (given == nullptr && !has_default && !about.required) {
        label(tag);
        changed = kit_.button({"None: set it", id(), tag.help, -SIGN});
    } else {
        changed =
            labelled(about, given != nullptr ? *given : stand_in, tag, SIGN, offer_leaving_out);
    }
    // What has been emptied or set back says nothing, so the file is spared it.
    const bool idle = given != nullptr && !about.required && about.kind != Schema::Kind::Record &&
                      same(*given, about.usual);
    if (left_out || (changed && idle && !keep_default)) {
        remove_at(object, {about.name});
    } else if (changed && given == nullptr) {
        set_field(record, object, about.name, std::move(stand_in));
    }
    return changed || left_out;
}

bool Form::strangers(const Schema& record, Value& object) {
    for (const Entry& entry : entries_of(object)) {
        const bool names_kind = record.kind == Schema::Kind::Variant && entry.key == "kind";
        if (names_kind || record.record_for(object)->part(entry.key) != nullptr) {
            continue;
        }
        const Inside inside{*this, entry.key};
        label({entry.key});
        if (kit_.button({"Unknown: remove it", id(), {}, -SIGN})) {
            remove_at(object, {entry.key});
            return true;
        }
    }
    return false;
}

void Form::label(const Tag& tag) {
    const std::string fault = trouble();
    // Controls line up, however far their labels are set in.
    const float edge = std::clamp(ImGui::GetWindowWidth() * 0.38F, NARROWEST_LABEL, WIDEST_LABEL);
    ImGui::Dummy({std::max(edge - ImGui::GetCursorPosX(), 70.0F), ROW});
    const Tint tint = tag.lit ? colour::BONE : colour::MUTED;
    kit_.letter(Kit::last_rect(), tag.label, fault.empty() ? tint : colour::HARM);
    kit_.finish({.label = tag.label, .help = fault.empty() ? tag.help : fault}, {}, false);
    ImGui::SameLine();
}

bool Form::fold(const Tag& tag, const std::string& summary, bool at_first, float signs) {
    const std::string fault = trouble();
    const Scope scope{id()};
    ImGuiStorage& memory = *ImGui::GetStateStorage();
    const ImGuiID key = ImGui::GetID("open");
    bool open = memory.GetBool(key, at_first);
    if (kit_.area({tag.label, id(), fault.empty() ? tag.help : fault}, {Kit::room(-signs), ROW}) ||
        (!open && kit_.wanted().starts_with(id() + '/'))) {
        open = !open;
        memory.SetBool(key, open);
    }
    Rect rect = Kit::last_rect();
    const Tint tint = tag.lit || ImGui::IsItemHovered() ? colour::GOLD : colour::MUTED;
    kit_.letter(rect.cut_left(13), open ? "▾" : "▸", tint.faded(summary.empty() ? 0.4F : 1));
    kit_.letter(rect, tag.label, fault.empty() ? tint : colour::HARM);
    rect.cut_left(kit_.measure(tag.label).x + 2 * GAP);
    if (!open && rect.width > ROW) {
        kit_.letter(rect, summary, colour::FAINT, Size::Small);
    }
    return open;
}

bool Form::labelled(const Schema& schema, Value& value, Tag tag, float signs,
                    const std::function<void()>& after_head) {
    tag.id = id();
    tag.width = -signs;
    if (!schema.holds_parts()) {
        label(tag);
        if (is_prose(schema) && ImGui::GetContentRegionAvail().x < 2 * WIDEST_LABEL && tag.lit) {
            ImGui::NewLine();
        }
        const bool changed = control(schema, value, tag);
        after_head();
        return changed;
    }
    const std::size_t size = items_of(value).size() + entries_of(value).size();
    const bool at_first = tag.lit && (!grows(schema) || size <= MOST_UNFOLDED);
    const bool open = fold(tag, summary(catalogue_, schema, value), at_first,
                           signs + (grows(schema) ? ADD_WIDTH + GAP : 0));
    bool changed = false;
    if (grows(schema)) {
        ImGui::SameLine();
        changed = adder(schema, value);
    }
    after_head();
    if (open) {
        const Indent indent;
        changed |= schema.kind == Schema::Kind::List    ? list(schema, value)
                   : schema.kind == Schema::Kind::Table ? table(schema, value)
                                                        : record(schema, value);
    }
    return changed;
}

} // namespace blobber::editor
