// The bestiary's right leaf: each attack and spell that has been seen, and how to learn the rest.
#include "ui/kit/passage.h"
#include "ui/party/bestiary_leaves.h"
#include "ui/tips/figures.h"

#include <fmt/format.h>

namespace blobber::ui {
namespace {

constexpr float ARTICLE_HEAD = 25;
constexpr float ARTICLE_GAP = 9;
constexpr float FOLIO_HEIGHT = 22;

/// One attack or spell, as it is set on the leaf.
struct Article {
    std::string title;
    std::string aside;
    std::vector<Passage> paragraphs;

    [[nodiscard]] float height() const {
        float total = ARTICLE_HEAD;
        for (const Passage& paragraph : paragraphs) {
            total += paragraph.size().y;
        }
        return total;
    }
};

std::string phases_text(const MonsterType& type) {
    std::vector<std::string> marks;
    marks.reserve(type.phases.size());
    for (const Phase& phase : type.phases) {
        marks.push_back(fmt::format("{}%", phase.at));
    }
    return fmt::format("A new phase begins at {} of full health.", list_text(marks));
}

std::vector<Article> articles_of(Canvas& canvas, const Specimen& specimen, float width) {
    const auto& [content, world, type, known] = specimen;
    std::vector<Article> articles;
    const auto write = [&](const std::string& words, const TextStyle& style) {
        if (!words.empty()) {
            articles.back().paragraphs.emplace_back(canvas, words, style, width);
        }
    };
    if (type.attack && known.attack()) {
        articles.push_back({type.attack->delivery == Delivery::Blow ? "Plain blow" : "Plain shot",
                            "every " + time_text(type.recovery)});
        write(attack_figures(content, world, type), ink::NOTE);
    } else if (type.attack) {
        articles.push_back({"?"});
        write("Its plain attack, which you have yet to see.", ink::NOTE);
    }
    for (const SpellId& id : type.repertoire()) {
        const Spell& spell = content.spells.at(id);
        if (!known.spell(id)) {
            articles.push_back({"?"});
            write("Something that it has not yet tried on you.", ink::NOTE);
            continue;
        }
        articles.push_back(
            {spell.name, spell.wind_up > Ticks{} ? time_text(spell.wind_up) + " of warning" : ""});
        write(spell.description, ink::PROSE.sized(17));
        write(spell_figures(content, world, type, spell), ink::NOTE);
        const bool breaks = spell.breaks_at > 0 || !spell.steady;
        write(breaking_text(spell), ink::NOTE.tinted(breaks ? ink::VERDIGRIS : ink::RUBRIC));
    }
    if (known.complete() && !type.phases.empty()) {
        articles.push_back({"When wounded"});
        write(phases_text(type), ink::PROSE.sized(17));
    }
    if (articles.empty()) {
        articles.push_back({"None"});
    }
    return articles;
}

void show_article(Canvas& canvas, Rect room, const Article& article) {
    const Rect head = room.cut_top(ARTICLE_HEAD);
    canvas.text(head, article.title, ink::RUBRICS.tinted(tint::INK).aligned(Align::Left));
    canvas.letter(head, article.aside, ink::NOTE.aligned(Align::Right));
    for (const Passage& paragraph : article.paragraphs) {
        paragraph.show(canvas, room.cut_top(paragraph.size().y));
    }
}

/// Cut from the bottom of `room`.
void show_way_to_learn(Canvas& canvas, Rect& room, const Specimen& specimen) {
    const int left = kills_to_know(specimen.content, specimen.type) - specimen.known.slain();
    const std::string slay = specimen.type.immortal ? ""
                             : left > 1             ? fmt::format(", or slay {} more", left)
                                                    : ", or slay one";
    const Passage advice = Passage::balanced(
        canvas,
        canvas.hints().parts("To learn the rest, face one and study it with [{study}]" + slay +
                             '.'),
        ink::PROSE.sized(17).aligned(Align::Centre).tinted(ink::RUBRIC), room.width);
    advice.show(canvas, room.cut_bottom(advice.size().y));
    room.cut_bottom(ARTICLE_GAP);
}

} // namespace

int show_deeds(Canvas& canvas, Rect room, const Specimen& specimen, int leaf) {
    rubric(canvas, room, "Attacks");
    const Rect folio = room.cut_bottom(FOLIO_HEIGHT);
    if (!specimen.known.complete()) {
        show_way_to_learn(canvas, room, specimen);
    }
    const std::vector<Article> articles = articles_of(canvas, specimen, room.width);
    std::vector<std::vector<const Article*>> leaves(1);
    float left = room.height;
    for (const Article& article : articles) {
        if (article.height() > left && !leaves.back().empty()) {
            leaves.emplace_back();
            left = room.height;
        }
        leaves.back().push_back(&article);
        left -= article.height() + ARTICLE_GAP;
    }
    const auto count = static_cast<int>(leaves.size());
    leaf = (leaf % count + count) % count;
    for (const Article* article : leaves.at(leaf)) {
        show_article(canvas, room.cut_top(article->height() + ARTICLE_GAP), *article);
    }
    if (count > 1) {
        canvas.text(folio, fmt::format("Leaf {} of {}  ▸", leaf + 1, count),
                    ink::RUBRICS.sized(16));
    }
    return count;
}

} // namespace blobber::ui
