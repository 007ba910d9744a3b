"""The arms of each class, and the medals of attributes, skills and schools."""

from signs import bodies, gear, mounts, nature
from signs.figure import (BLUE, BONE, DARK, FIRE, FROST, GOLD, LIFE, LIGHT, RED, SHADOW, SKIN,
                          SMOKE, SPARK, STEEL, WOOD)
from signs.mounts import ESCUTCHEON, MEDAL, Sign, mounted
from signs.shape import blob, disc, line

_PETAL = blob("0,7! 2.8,1 0,-5! -2.8,1")

CLASSES = {
    "class-knight": Sign(gear.HELM.at(0, 1), ESCUTCHEON, mounts.SLATE),
    "class-reaver": Sign(gear.AXE.at(0, 0, 0.95).crossed(28).at(0, 1.4), ESCUTCHEON, mounts.WINE),
    "class-archer": Sign(gear.DRAWN_BOW.at(0, 1, 1.08, 45), ESCUTCHEON, mounts.MOSS),
    "class-mage": Sign(gear.POINTED_HAT.at(0, 2), ESCUTCHEON, mounts.THUNDER),
    "class-cleric": Sign(LIGHT(nature.SUN.at(0, 1.4)) + STEEL(bodies.CROSS.at(0, 1.4, 0.72)),
                         ESCUTCHEON, mounts.DAWN),
    "class-rogue": Sign((SMOKE(bodies.HOOD) + DARK(bodies.HOOD_HOLLOW)
                         + LIGHT(line("1,0 2.4,0.6", 0.45).paired())).at(0, 1.8, 0.92),
                        ESCUTCHEON, mounts.DUSK),
}

SCHOOLS = {
    "school-flame": Sign(nature.FIRE_TONGUES, MEDAL, mounts.EMBER),
    "school-frost": Sign(FROST(nature.SNOWFLAKE), MEDAL, mounts.GLACIER),
    "school-storm": Sign(SPARK(nature.BOLT.at(0, 0, 0.95)), MEDAL, mounts.THUNDER),
    "school-grace": Sign(LIGHT(nature.SUN), MEDAL, mounts.DAWN),
    "school-gloom": Sign(SHADOW(nature.MOON | nature.SPARKLE.at(3, 2, 0.4)), MEDAL, mounts.DUSK),
}

ATTRIBUTES = {
    "might": SKIN(bodies.ARM),
    "agility": STEEL(bodies.WING.at(0, -0.6)),
    "vigour": RED(bodies.HEART),
    "wits": WOOD(blob("0,6 7.4,9! 8,1 5.4,-5.6 0,-8.4 -5.4,-5.6 -8,1 -7.4,9!"))
    + BONE(disc(3.6, 0.8, 3.6).paired()) + GOLD(disc(3.5, 0.8, 2.3).paired())
    + DARK(disc(3.5, 0.8, 1.2).paired()) + GOLD(blob("0,0! 1.3,-2.4 0,-6! -1.3,-2.4")),
    "spirit": FROST(nature.FLAME.flipped()) + BLUE(disc(0, -3.2, 2.6)),
}

ARMS = {
    "sword": gear.SWORD.at(0, 0, 0.95, 45),
    "axe": gear.AXE.at(-1.2, 0, 0.88, 25),
    "mace": gear.MACE.at(0, 0, 0.92, 40),
    "dagger": gear.DAGGER.at(0, 0, 0.95, 215),
    "spear": gear.SPEAR.at(0, 0, 0.9, 45),
    "bow": gear.DRAWN_BOW.at(0, 0, 1, 45),
    "staff": gear.STAFF.at(0, 0, 0.92, 35),
    "shield": gear.shield(BLUE).at(0, -0.4, 0.9) + GOLD(nature.CHEVRON.at(0, 0.6, 0.68)),
    "light-armour": gear.JERKIN.at(0, 0, 0.9),
    "heavy-armour": gear.CUIRASS.at(0, -0.4, 0.88),
}

BODY = {
    "toughness": STEEL(bodies.HEART.at(0, -0.6)) + RED(bodies.HEART.grown(-1.4).at(0, -0.6)),
    "meditation": nature.fanned(BLUE(_PETAL), 5, -66, 66, -33, 33).at(0, 0, 0.8)
    + FROST(_PETAL.at(0, 0.6, 0.95)),
    "two-weapons": gear.SWORD.at(0, 0, 0.92).crossed(40),
}

UTILITY = {
    "disarming": gear.COG.inked(STEEL) + GOLD(line("-6.4,-6.4 0,0 0,1.8 1.4,1.8", 0.9, 0.5)),
    "perception": bodies.eye(BLUE),
    "trade": gear.COIN.at(-3, 2.6, 0.62) + gear.COIN.at(2.4, -2, 0.72),
    "alchemy": gear.flask(LIFE),
    "lore": gear.BOOK.at(0, 0, 0.92),
    "smithing": STEEL(gear.ANVIL.at(0, -1.4, 0.88)) + FIRE(nature.SPARKLE.at(1, 5, 0.45, 15)),
}

SIGNS = (CLASSES | SCHOOLS | mounted("attribute", None, mounts.SLATE, ATTRIBUTES)
         | mounted("skill", MEDAL, mounts.SLATE, ARMS) | mounted("skill", MEDAL, mounts.WINE, BODY)
         | mounted("skill", MEDAL, mounts.MOSS, UTILITY))
