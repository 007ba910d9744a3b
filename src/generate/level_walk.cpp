#include "generate/level_walk.h"

#include "base/text.h"
#include "content/level.h"
#include "generate/values.h"

#include <algorithm>

namespace blobber::generate {
namespace {

constexpr float ZONE_REACH = 1000;

bool is_coordinate(const Value& value) {
    return value.number() && std::abs(number_in(value)) <= COORDINATE.max;
}

/// It "loads" a level that is thrown away, so as to be led through all that the value holds.
class LevelWalker final : public Fields {
public:
    LevelWalker(Value& level, const LevelEdits& edits) : frames_{{&level}}, edits_{edits} {}

    [[nodiscard]] bool loading() const override { return true; }
    void boolean(bool& /*value*/) override {}
    void integer(std::int64_t& /*value*/, const Limits& /*limits*/) override {}
    void real(double& /*value*/, const Limits& /*limits*/) override {}
    bool present(bool /*is_present*/) override { return here<std::monostate>() == nullptr; }
    void leave() override { frames_.pop_back(); }

    void text(std::string& /*value*/, std::string_view refers_to) override {
        auto* name = here<std::string>();
        if (name == nullptr || name->empty() || !edits_.name) {
            return;
        }
        if (refers_to == FixtureId::KIND) {
            edits_.name(*name, NameKind::Fixture);
        } else if (refers_to == GroupId::KIND || is_field<PlacedMonster>("group")) {
            edits_.name(*name, NameKind::Group);
        } else if (is_field<PlacedMonster>("band")) {
            edits_.name(*name, NameKind::Band);
        }
    }

    void choice(std::size_t& index, std::span<const std::string_view> names) override {
        const auto* word = here<std::string>();
        const auto found = std::ranges::find(names, word != nullptr ? lower_case(*word) : "");
        index = found != names.end() ? found - names.begin() : index;
    }

    std::size_t list(std::size_t size) override {
        const auto* items = here<Value::List>();
        if (items == nullptr) {
            return 0;
        }
        const Limits& limits = frames_.back().field.limits;
        const bool is_place = size == 3 && limits.min == COORDINATE.min &&
                              (items->size() == 2 || items->size() == 3) &&
                              std::ranges::all_of(*items, is_coordinate);
        if (is_place && edits_.place) {
            edits_.place(*frames_.back().value, is_field<Zone>("from") ? PlaceKind::ZoneFrom
                                                : is_field<Zone>("to") ? PlaceKind::ZoneTo
                                                                       : PlaceKind::Point);
        }
        return here<Value::List>()->size();
    }

    std::vector<std::string> table(std::vector<std::string> keys,
                                   std::string_view /*refers_to*/) override {
        keys.clear();
        if (const auto* entries = here<Value::Object>()) {
            for (const Entry& entry : *entries) {
                keys.push_back(entry.key);
            }
        }
        return keys;
    }

    bool begin_record(const std::type_info& type) override {
        frames_.back().record = &type;
        return here<Value::Object>() != nullptr;
    }

    bool enter_field(const Field& field) override {
        Value& record = *frames_.back().value;
        const Value* found = record.find(field.name);
        if (field.name == "yaw" && edits_.yaw) {
            const float yaw = edits_.yaw(found != nullptr ? number_in(*found) : 0);
            if (found != nullptr || yaw != 0) {
                record[field.name] = number_value(yaw);
            }
            return false;
        }
        if (found != nullptr) {
            frames_.push_back({&record[field.name], field, frames_.back().record});
        }
        return found != nullptr;
    }

    void enter_item(std::size_t index) override { enter((*here<Value::List>())[index]); }
    void enter_entry(const std::string& /*key*/, std::size_t index) override {
        enter((*here<Value::Object>())[index].value);
    }

private:
    struct Frame {
        Value* value{};
        Field field;
        /// The innermost record that holds the value, or is it.
        const std::type_info* record{};
    };

    template <class T>
    T* here() {
        return std::get_if<T>(&frames_.back().value->data);
    }

    template <class Record>
    [[nodiscard]] bool is_field(std::string_view name) const {
        return frames_.back().field.name == name && *frames_.back().record == typeid(Record);
    }

    void enter(Value& part) {
        frames_.push_back({&part, frames_.back().field, frames_.back().record});
    }

    std::vector<Frame> frames_;
    const LevelEdits& edits_;
};

} // namespace

void edit_level(Value& level, const LevelEdits& edits) {
    LevelWalker walker{level, edits};
    Level scratch;
    visit_value(walker, scratch, Limits{});
}

void supply_heights(Value& level, const std::function<float(Vec2)>& height_of) {
    edit_level(level, {.place = [&](Value& place, PlaceKind kind) {
                   auto& numbers = std::get<Value::List>(place.data);
                   if (numbers.size() == 2) {
                       const float zone = kind == PlaceKind::ZoneFrom ? -ZONE_REACH : ZONE_REACH;
                       const float y =
                           kind == PlaceKind::Point ? height_of(plan_point_in(place)) : zone;
                       numbers.insert(numbers.begin() + 1, number_value(to_centimetres(y)));
                   }
               }});
}

} // namespace blobber::generate
