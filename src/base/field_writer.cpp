#include "base/field_writer.h"

namespace blobber {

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
    path_.back()->data = Value::Object{};
    return keys;
}

bool FieldWriter::begin_record(const std::type_info& /*type*/) {
    path_.back()->data = Value::Object{};
    return true;
}

bool FieldWriter::enter_field(const Field& field) {
    enter_entry(std::string{field.name}, 0);
    return true;
}

void FieldWriter::enter_item(std::size_t /*index*/) {
    path_.push_back(&path_.back()->append({}));
}

void FieldWriter::enter_entry(const std::string& key, std::size_t /*index*/) {
    auto& object = std::get<Value::Object>(path_.back()->data);
    path_.push_back(&object.emplace_back(Entry{key, {}}).value);
}

} // namespace blobber
