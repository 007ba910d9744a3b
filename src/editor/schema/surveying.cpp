// Makes a Schema by "loading" a sample, asking for one of everything so as to be shown every field.
#include "content/content.h"
#include "content/content_files.h"
#include "content/manifest.h"
#include "editor/documents/values.h"
#include "editor/schema/schema.h"

namespace blobber::editor {
namespace {

class Surveyor final : public Fields {
public:
    explicit Surveyor(Schema& root) : frames_{{&root}} {}

    [[nodiscard]] bool loading() const override { return true; }
    [[nodiscard]] bool surveying() const override { return true; }
    void boolean(bool& value) override { found(Schema::Kind::Boolean, {value}); }
    void integer(std::int64_t& value, const Limits& limits) override {
        found(Schema::Kind::Integer, {value}).limits = limits;
    }
    void real(double& value, const Limits& limits) override {
        found(Schema::Kind::Real, exact_value(value)).limits = limits;
    }
    void text(std::string& value, std::string_view refers_to) override {
        // A flag is whatever some effect sets, so the loader has no table of them.
        found(Schema::Kind::Text, {value}).refers_to = here().name == "flag" ? "flags" : refers_to;
    }
    void choice(std::size_t& index, std::span<const std::string_view> names) override {
        found(Schema::Kind::Choice, text_value(names[std::min(index, names.size() - 1)]))
            .choices.assign(names.begin(), names.end());
    }
    bool present(bool is_present) override {
        frames_.back().usually_absent = !is_present;
        return true;
    }
    std::size_t list(std::size_t size) override {
        found(size > 1 ? Schema::Kind::Vector : Schema::Kind::List, {Value::List{}});
        return std::max<std::size_t>(size, 1);
    }
    std::vector<std::string> table(std::vector<std::string> /*keys*/,
                                   std::string_view refers_to) override {
        found(Schema::Kind::Table, {Value::Object{}}).refers_to = refers_to;
        return {""};
    }
    bool begin_record(const std::type_info& /*type*/) override {
        found(Schema::Kind::Record, {Value::Object{}});
        return true;
    }
    bool enter_field(const Field& field) override {
        enter({.name = std::string{field.name},
               .help = std::string{field.help},
               .required = field.required});
        return true;
    }
    void enter_item(std::size_t /*index*/) override {
        enter({.help = here().help, .required = true});
    }
    /// A table's entry has no key here. A variant's record has its kind, and replaces that field.
    void enter_entry(const std::string& key, std::size_t index) override {
        if (key.empty()) {
            enter_item(index);
            return;
        }
        if (std::exchange(here().kind, Schema::Kind::Variant) != Schema::Kind::Variant) {
            here().parts.clear();
        }
        enter({.name = key});
    }
    void leave() override {
        const Value usual = here().usual;
        frames_.pop_back();
        if (here().kind == Schema::Kind::Vector && !frames_.back().usually_absent) {
            here().usual.append(usual);
        }
    }

private:
    struct Frame {
        Schema* schema{};
        bool usually_absent = false;
    };

    [[nodiscard]] Schema& here() const { return *frames_.back().schema; }
    void enter(Schema part) { frames_.push_back({&here().parts.emplace_back(std::move(part))}); }
    Schema& found(Schema::Kind kind, Value usual) {
        here().kind = kind;
        here().usual = frames_.back().usually_absent ? Value{} : std::move(usual);
        return here();
    }

    std::vector<Frame> frames_;
};

std::map<std::string_view, Schema> survey_content() {
    std::map<std::string_view, Schema> schemas{{MANIFEST_KIND, schema_of<Manifest>()},
                                               {"rules", schema_of<Rules>()},
                                               {"aliases", schema_of<Aliases>()}};
    const Content empty;
    for_each_table(empty, [&]<class Key, class Definition>(const std::map<Key, Definition>&) {
        schemas.emplace(Key::KIND, schema_of<Definition>());
    });
    return schemas;
}

} // namespace

Schema survey(const std::function<void(Fields&)>& visit) {
    Schema schema;
    Surveyor surveyor{schema};
    visit(surveyor);
    return schema;
}

const Schema* schema_for(std::string_view kind) {
    static const std::map<std::string_view, Schema> schemas = survey_content();
    const auto found = schemas.find(kind);
    return found != schemas.end() ? &found->second : nullptr;
}

const Schema& level_schema(std::string_view field, bool each) {
    const Schema& schema = *schema_for(LevelId::KIND)->part(field);
    const bool holds = schema.kind == Schema::Kind::List || schema.kind == Schema::Kind::Table;
    return each && holds ? schema.parts.front() : schema;
}

} // namespace blobber::editor
