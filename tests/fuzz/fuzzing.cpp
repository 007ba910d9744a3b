// libFuzzer's two ways in. Half of the changes to a JSON input keep it JSON, and so get further.
#include "fuzz/fuzzing.h"

#include "base/json.h"
#include "save/format.h"
#include "support/table.h"

#include <cstring>
#include <iostream>

namespace blobber::fuzzing {
namespace {

void gather(Value& value, std::vector<Value*>& parts) {
    parts.push_back(&value);
    if (auto* list = std::get_if<Value::List>(&value.data)) {
        for (Value& item : *list) {
            gather(item, parts);
        }
    } else if (auto* object = std::get_if<Value::Object>(&value.data)) {
        for (Entry& entry : *object) {
            gather(entry.value, parts);
        }
    }
}

template <class Items>
auto& any_of(Items& items, Dice& dice) {
    return items[dice.below(static_cast<int>(items.size()))];
}

template <class Items>
bool drop_or_repeat(Items* items, Dice& dice) {
    if (items == nullptr || items->empty()) {
        return false;
    }
    const auto chosen = items->begin() + dice.below(static_cast<int>(items->size()));
    if (dice.percent(70)) {
        items->erase(chosen);
    } else {
        items->push_back(typename Items::value_type{*chosen});
    }
    return true;
}

void mutate(Value& document, Dice& dice) {
    static constexpr auto EDGES =
        std::to_array<double>({0, 1, -1, 2, 3, 4, 0.001, 0.5, 10, 100, -100, 360, 1000, -1000, 1e4,
                               -1e4, 1e6, 1e9, 1e15});
    std::vector<Value*> parts;
    gather(document, parts);
    Value& part = *any_of(parts, dice);
    if (part.as<double>() != nullptr || part.as<std::int64_t>() != nullptr) {
        part.data = any_of(EDGES, dice);
    } else if (const bool* truth = part.as<bool>()) {
        part.data = !*truth;
    } else if (!drop_or_repeat(std::get_if<Value::List>(&part.data), dice) &&
               !drop_or_repeat(std::get_if<Value::Object>(&part.data), dice)) {
        part = Value{*any_of(parts, dice)};
    }
}

} // namespace

void require(bool holds, std::string_view rule) {
    if (!holds) {
        std::cerr << "Broken: " << rule << '\n';
        std::abort();
    }
}

void play_on(Playthrough& playthrough, int steps) {
    Dice dice;
    for (int step = 0; step < steps; ++step) {
        test::play_at_random(playthrough, dice);
        playthrough.step();
    }
    const Content& content = playthrough.content();
    const auto loaded = from_save(to_save(playthrough.game(), content), "its own save", content);
    require(loaded.has_value(), loaded ? "" : loaded.error().front().text());
}

} // namespace blobber::fuzzing

// NOLINTBEGIN(readability-identifier-naming): libFuzzer's names
extern "C" {

std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room,
                                    unsigned seed) {
    using namespace blobber;
    Dice dice{seed};
    if (dice.percent(50)) {
        if (auto document = parse_json({reinterpret_cast<const char*>(data), size}, {})) {
            fuzzing::mutate(*document, dice);
            if (const std::string text = to_json(*document); text.size() <= room) {
                std::ranges::copy(text, data);
                return text.size();
            }
        }
    }
    return LLVMFuzzerMutate(data, size, room);
}

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    blobber::fuzzing::fuzz({reinterpret_cast<const char*>(data), size});
    return 0;
}
}
// NOLINTEND(readability-identifier-naming)
