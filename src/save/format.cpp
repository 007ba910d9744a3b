#include "save/format.h"

#include "base/field_manual.h"
#include "base/field_writer.h"
#include "base/json.h"
#include "content/references.h"
#include "generate/generated.h"
#include "save/fitting.h"
#include "save/forsaken_floor.h"
#include "save/invariants.h"
#include "save/sections.h"
#include "sim/world_fields.h"

#include <fmt/format.h>

namespace blobber {
namespace {

struct Document {
    int version = SAVE_VERSION;
    SaveHeader header;
    Sections sections;
};

void describe(Fields& fields, Document& document) {
    fields.required("version", document.version, "Of the format.", {1, SAVE_VERSION});
    fields.required("header", document.header, "For the list of saves.");
    fields.required("sections", document.sections, "The game.");
}

std::string present_id(const Aliases& aliases, std::string_view kind, const std::string& id) {
    if (kind != PlaceId::KIND) {
        const auto renames = aliases.ids.find(std::string{kind});
        return renames != aliases.ids.end() ? present_name(renames->second, id) : id;
    }
    // Such as where a floor's stair leads up to. Its level and its name may each be renamed.
    const std::size_t slash = id.rfind('/');
    std::string level = present_id(aliases, LevelId::KIND, id.substr(0, slash));
    if (slash == std::string::npos) {
        return level;
    }
    const std::string name = id.substr(slash + 1);
    const auto renames = aliases.things.find({level});
    return part_id(level,
                   renames != aliases.things.end() ? present_name(renames->second, name) : name);
}

/// Gives a floor the level that its text holds. `written` is that text, where the save has it.
Faults load_floor(Floor& floor, const Value& written, const std::string& file,
                  const Content& content, const FieldReader::Rename& rename) {
    const auto at_the_text = [&](Faults faults) {
        for (Fault& fault : faults) {
            fault = {file, written.position, "in this floor, " + fault.cause};
        }
        return faults;
    };
    const std::string text = floor.made->text;
    const auto source = parse_json(text, file);
    if (!source) {
        return at_the_text({source.error()});
    }
    auto level = generate::load_level(*source, file, content, rename);
    if (!level) {
        return at_the_text(level.error());
    }
    floor.made =
        std::make_shared<const generate::Generated>(generate::Generated{text, std::move(*level)});
    return {};
}

/// Reads every field, with renamed ids under their present names, and checks that each id exists.
Faults read_document(const Value& source, const std::string& file, const Content& content,
                     Document& document) {
    Findings findings;
    FieldReader reader{source, file, findings};
    const auto rename = std::bind_front(present_id, std::cref(content.aliases));
    reader.rename_by(rename);
    visit_value(reader, document, Limits{});

    Faults unknown;
    if (std::optional<Floor>& floor = document.sections.game.world.floor;
        floor && findings.faults.empty()) {
        unknown = load_floor(*floor, *source.follow("sections/floor/level"), file, content, rename);
        std::erase_if(findings.references, [&](const Reference& reference) {
            return reference.kind == LevelId::KIND && reference.id == floor->id.text;
        });
    }
    check_content_references(findings.references, content, unknown);
    check_fixture_references(findings.references, Level{}, unknown);
    const std::vector<std::string> mods = document.header.missing_mods(content);
    for (Fault& fault : unknown) {
        if (!mods.empty()) {
            fault.cause =
                fmt::format("it needs the {} \"{}\": {}", mods.size() > 1 ? "mods" : "mod",
                            fmt::join(mods, "\", \""), fault.cause);
        }
        findings.faults.push_back(std::move(fault));
    }
    return std::move(findings.faults);
}

} // namespace

Value to_save(const Game& game, const Content& content, SaveLabel label) {
    return write_fields(Document{.header = header_of(game, content, std::move(label)),
                                 .sections = cut_into_sections(game, content)});
}

tl::expected<Game, Faults> from_save(Value document, const std::string& file,
                                     const Content& content) {
    auto current = migrated(std::move(document), file);
    if (!current) {
        return tl::unexpected{Faults{current.error()}};
    }
    Document read;
    Faults faults = read_document(*current, file, content, read);
    if (!faults.empty() && !read.header.missing_mods(content).empty() && forsake_floor(*current)) {
        read = {};
        faults = read_document(*current, file, content, read);
    }
    if (!faults.empty()) {
        return tl::unexpected{std::move(faults)};
    }
    Game game = join(std::move(read.sections), content.aliases);
    if (const Result<> sound = check_invariants(game, content); !sound) {
        return tl::unexpected{Faults{{file, {}, sound.error()}}};
    }
    fit_to_content(game.world, content);
    return game;
}

std::optional<SaveHeader> read_header(Value document) {
    const auto current = migrated(std::move(document), {});
    const Value* written = current ? current->find("header") : nullptr;
    if (written == nullptr) {
        return std::nullopt;
    }
    SaveHeader header;
    Findings findings;
    read_fields(*written, {}, header, findings);
    return findings.faults.empty() ? std::optional{std::move(header)} : std::nullopt;
}

std::string save_manual() {
    FieldManual manual;
    manual.add<Effect>("Effect", "As in content. A shot or a patch carries its own.");
    manual.add<Strike>("Strike", "As in content.");
    manual.add<Stack>("Stack", "A piece of gear, or any number of a thing that stacks.");
    manual.add<Document>("Save", "The whole file. Times are ticks.");
    return fmt::format("# Save format {}\n\n`blobber dump save-fields` wrote this page. A **bold** "
                       "field must be given.\n{}",
                       SAVE_VERSION, manual.markdown());
}

} // namespace blobber
