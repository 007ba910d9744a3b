// Changing definitions, and taking changes back.
#include "editor/documents/workspace.h"

#include "content/content_files.h"
#include "content/ids.h"

#include <algorithm>

namespace blobber::editor {
namespace {

const Value* definition_in(const Document& document, const Address& address) {
    if (document.kind != address.kind || entries_of(document.value).empty()) {
        return nullptr;
    }
    return is_single(address.kind) ? &document.value : document.value.find(address.id);
}

} // namespace

const Value* find_in(const Documents& documents, const Address& address) {
    for (const auto& [name, document] : documents) {
        if (const Value* definition = definition_in(document, address)) {
            return reach(*definition, address.path);
        }
    }
    return nullptr;
}

Workspace::Workspace(std::filesystem::path folder)
    : folder_{std::move(folder)}, documents_{read_documents(folder_)} {}

bool Workspace::unsaved() const {
    return std::ranges::any_of(documents_, [](const auto& each) { return each.second.unsaved; });
}

Value* Workspace::find(const Address& address) {
    return const_cast<Value*>(find_in(documents_, address));
}

Document& Workspace::document(const std::string& file) {
    const auto [entry, is_new] = documents_.try_emplace(file);
    if (is_new) {
        entry->second.kind = kind_of_file(file);
    }
    return entry->second;
}

std::string Workspace::file_of(const Address& address) const {
    for (const auto& [name, document] : documents_) {
        if (definition_in(document, address) != nullptr) {
            return name;
        }
    }
    const std::string stem = address.kind == LevelId::KIND
                                 ? address.kind + '/' + id_from(address.id, "level")
                                 : address.kind;
    const auto is_usable = [&](const std::string& name) {
        return !documents_.contains(name) || documents_.at(name).stored.trouble.empty();
    };
    if (is_usable(stem + ".json")) {
        return stem + ".json";
    }
    return unused_id(address.kind + "/more",
                     [&](const std::string& name) { return !is_usable(name + ".json"); }) +
           ".json";
}

void Workspace::note_change(Document& document) {
    document.unsaved = !same(document.value, document.stored.value);
    document.revision = ++revision_;
}

void Workspace::touch(const std::string& file) {
    touched_.insert(file);
    note_change(document(file));
}

void Workspace::changed(const Address& address) {
    about_ = address.whole();
    touch(file_of(address));
}

void Workspace::add(const Address& address, Value definition) {
    Value& file = document(file_of(address)).value;
    (is_single(address.kind) ? file : file[address.id]) = std::move(definition);
    changed(address);
}

void Workspace::remove(const Address& address) {
    const std::string file = file_of(address);
    std::erase_if(as_object(document(file).value), [&](const Entry& entry) {
        return is_single(address.kind) || entry.key == address.id;
    });
    about_ = address.whole();
    touch(file);
}

void Workspace::rename(const Address& address, const std::string& id) {
    for (Entry& entry : as_object(document(file_of(address)).value)) {
        entry.key = entry.key == address.id ? id : entry.key;
    }
    changed({address.kind, id});
}

void Workspace::settle() {
    Step step{.about = std::exchange(about_, {})};
    for (const std::string& file : std::exchange(touched_, {})) {
        Document& edited = document(file);
        if (Splices splices = difference(edited.settled, edited.value); !splices.empty()) {
            play_forward(edited.settled, splices);
            step.files.emplace(file, std::move(splices));
        }
    }
    if (!step.files.empty()) {
        done_.push_back(std::move(step));
        undone_.clear();
    }
}

void Workspace::replace(const std::string& file, Value value) {
    settle();
    document(file).value = std::move(value);
    touch(file);
    settle();
}

std::optional<Address> Workspace::travel(std::vector<Step>& from, std::vector<Step>& to,
                                         void (*play)(Value&, const Splices&)) {
    settle();
    if (from.empty()) {
        return std::nullopt;
    }
    const Step& step = to.emplace_back(std::move(from.back()));
    from.pop_back();
    for (const auto& [file, splices] : step.files) {
        Document& edited = document(file);
        play(edited.value, splices);
        play(edited.settled, splices);
        if (step.from_disk) {
            edited.theirs_undone = std::max(edited.theirs_undone + (&to == &undone_ ? 1 : -1), 0);
        }
        note_change(edited);
    }
    return step.about;
}

std::optional<Address> Workspace::undo() {
    return travel(done_, undone_, play_back);
}

std::optional<Address> Workspace::redo() {
    return travel(undone_, done_, play_forward);
}

} // namespace blobber::editor
