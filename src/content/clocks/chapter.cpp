#include "content/clocks/chapter.h"

#include "base/text.h"
#include "content/clocks/names.h"

#include <cmark.h>

#include <algorithm>
#include <memory>

namespace blobber::clocks {
namespace {

constexpr std::size_t NOT_FOUND = std::string_view::npos;
/// Stands in a heading's text for a link, a picture or code, whose brackets make no tag.
constexpr char NOT_PROSE = '*';

/// Front matter would pass for a heading underlined with `---`. Its lines are kept, empty.
void drop_front_matter(std::string& text) {
    constexpr std::string_view OPENING = "---\n";
    const std::size_t key_end = text.find_first_not_of(NAME_LETTERS, OPENING.size());
    if (!text.starts_with(OPENING) || key_end == NOT_FOUND || text[key_end] != ':') {
        return;
    }
    const std::size_t closing = std::min(text.find("\n---"), text.find("\n..."));
    if (closing != NOT_FOUND) {
        const std::string_view matter =
            std::string_view{text}.substr(0, text.find('\n', closing + 1));
        text.replace(0, matter.size(), std::ranges::count(matter, '\n'), '\n');
    }
}

/// The parser gives `\[` and `[` alike as text, so an escaped bracket is written as another
/// escaped mark first. Inside a fence `\[` is not JSON either way.
void hide_escaped_brackets(std::string& text) {
    for (std::size_t at = text.find('\\'); at != NOT_FOUND; at = text.find('\\', at + 2)) {
        if (text[at + 1] == '[' || text[at + 1] == ']') {
            text[at + 1] = NOT_PROSE;
        }
    }
}

/// Calls `visit` for the node and all within it, in the order written. Where `visit` answers
/// false, what is within that node is passed over.
template <class Visit>
void walk(cmark_node* root, Visit visit) {
    const std::unique_ptr<cmark_iter, decltype(&cmark_iter_free)> walker{cmark_iter_new(root),
                                                                         cmark_iter_free};
    for (cmark_event_type event = cmark_iter_next(walker.get()); event != CMARK_EVENT_DONE;
         event = cmark_iter_next(walker.get())) {
        cmark_node* node = cmark_iter_get_node(walker.get());
        if (event == CMARK_EVENT_ENTER && !visit(node)) {
            cmark_iter_reset(walker.get(), node, CMARK_EVENT_EXIT);
        }
    }
}

/// Without emphasis and HTML.
std::string prose_of(cmark_node* heading) {
    std::string prose;
    walk(heading, [&](cmark_node* node) {
        switch (cmark_node_get_type(node)) {
        case CMARK_NODE_TEXT:
            prose += cmark_node_get_literal(node);
            return true;
        case CMARK_NODE_SOFTBREAK:
        case CMARK_NODE_LINEBREAK:
            prose += ' ';
            return true;
        case CMARK_NODE_CODE:
        case CMARK_NODE_IMAGE:
        case CMARK_NODE_LINK:
            prose += NOT_PROSE;
            return false;
        default:
            return true;
        }
    });
    return prose;
}

/// The run of `[WORD]` that ends a heading. A number in brackets is a footnote.
std::vector<std::string_view> tags_ending(std::string_view prose) {
    std::vector<std::string_view> tags;
    while (true) {
        prose = prose.substr(0, prose.find_last_not_of(" \t") + 1);
        const std::size_t opening = prose.rfind('[');
        if (!prose.ends_with(']') || opening == NOT_FOUND) {
            break;
        }
        const std::string_view word = prose.substr(opening + 1, prose.size() - opening - 2);
        if (word.find_first_not_of(NAME_LETTERS) != NOT_FOUND) {
            break;
        }
        if (word.find_first_not_of("0123456789") != NOT_FOUND) {
            tags.push_back(word);
        }
        prose = prose.substr(0, opening);
    }
    std::ranges::reverse(tags);
    return tags;
}

bool is_test_block(cmark_node* block) {
    const std::string_view info = cmark_node_get_fence_info(block);
    return lower_case(info.substr(0, info.find_first_of(" \t"))) == "test";
}

} // namespace

Chapter read_chapter(std::string name, std::string_view bytes) {
    std::string text = plain_text(bytes);
    drop_front_matter(text);
    hide_escaped_brackets(text);
    const std::unique_ptr<cmark_node, decltype(&cmark_node_free)> document{
        cmark_parse_document(text.data(), text.size(), CMARK_OPT_DEFAULT), cmark_node_free};

    Chapter chapter{.name = std::move(name)};
    walk(document.get(), [&](cmark_node* node) {
        const cmark_node_type type = cmark_node_get_type(node);
        const int line = cmark_node_get_start_line(node);
        if (type == CMARK_NODE_HEADING) {
            const std::string prose = prose_of(node);
            for (const std::string_view tag : tags_ending(prose)) {
                chapter.tags.push_back({std::string{tag}, line});
            }
        } else if (type == CMARK_NODE_CODE_BLOCK && is_test_block(node)) {
            chapter.tests.push_back({cmark_node_get_literal(node), line});
        } else if (type == CMARK_NODE_CODE && is_runtime_value(cmark_node_get_literal(node))) {
            chapter.values.emplace_back(cmark_node_get_literal(node));
        }
        return true;
    });
    return chapter;
}

} // namespace blobber::clocks
