#include "base/field_writer.h"

namespace blobber {
namespace {

/// Most records have no more fields, and so never have to be moved as they grow.
constexpr std::size_t USUAL_FIELDS = 8;

} // namespace

void FieldWriter::boolean(bool& value) {
    path_.back()->data = value;
}

void FieldWriter::integer(std::int64_t& value, const Limits& /*limits*/) {
    path_.back()->data = value;
}

void FieldWriter::real(double& value, const Limits& /*limits*/) {
    path_.back()->data = value;
}

void FieldWriter::text(std::string& value, std::string_view /*refers_to*/) {
    path_.back()->data = value;
}

void FieldWriter::choice(std::size_t& index, std::span<const std::string_view> names) {
    path_.back()->data = std::string{names[index]};
}

std::size_t FieldWriter::list(std::size_t size) {
    path_.back()->data.emplace<Value::List>().reserve(size);
    return size;
}

std::vector<std::string> FieldWriter::table(std::vector<std::string> keys,
                                            std::string_view /*refers_to*/) {
    path_.back()->data.emplace<Value::Object>().reserve(keys.size());
    return keys;
}

bool FieldWriter::begin_record(const std::type_info& /*type*/) {
    path_.back()->data.emplace<Value::Object>().reserve(USUAL_FIELDS);
    return true;
}

bool FieldWriter::enter_field(const Field& field) {
    enter_member(field.name);
    return true;
}

void FieldWriter::enter_item(std::size_t /*index*/) {
    path_.push_back(&std::get<Value::List>(path_.back()->data).emplace_back());
}

void FieldWriter::enter_entry(const std::string& key, std::size_t /*index*/) {
    enter_member(key);
}

void FieldWriter::enter_member(std::string_view key) {
    Entry& entry = std::get<Value::Object>(path_.back()->data).emplace_back();
    entry.key = key;
    path_.push_back(&entry.value);
}

} // namespace blobber
