"""The sign of each ability, on a steel plaque in the colour of its class."""

from signs import bodies, gear, mounts, nature
from signs.figure import (BLUE, BONE, DARK, FIRE, FROST, GOLD, GREEN, IRON, LIFE, LIGHT, PURPLE,
                          RAGE, RED, SHADOW, SKIN, SMOKE, SPARK, STEEL, VENOM, WIND, WOOD)
from signs.mounts import PLAQUE, mounted
from signs.nature import SPARKLE, fanned, scattered
from signs.shape import arc, blob, box, curve, disc, line, oval, polygon, star

_SHOUT = arc(6.8, 55, 125, 0.2, 0.6, 0.2) | arc(9, 55, 125, 0.2, 0.6, 0.2)
_SLASH = curve("-8,-6 -1,-1.4 8,7", 0.05, 1.2, 0.05)

KNIGHT = {
    "bash": LIGHT(star(8, 6, 2.6).at(3.8, 3.2)) + gear.shield(BLUE).at(-2, -1.4, 0.8, 22),
    "challenge": RAGE(_SHOUT.paired()) + gear.HELM.at(0, 0, 0.82),
    "rally": LIGHT(scattered(SPARKLE, (4, -5, 0.38), (-0.6, -6.4, 0.2))) + gear.BANNER,
}

REAVER = {
    "whirlwind": WIND(arc(8.4, 0, 105, 0.05, 1).around(3)) + gear.AXE.at(-0.8, 0, 0.72, 25),
    "blood-rage": RAGE(nature.FLAME.at(0, 0.6, 1.15)) + bodies.wolf(SMOKE, FIRE).at(0, -1.6, 0.8),
    "war-cry": LIGHT(_SHOUT.at(2.4, 0.4, 0.9, -80))
    + (BONE(bodies.HORN) + GOLD(line("0.4,6.2 8.4,4.4", 0.8)
                                | line("-1.6,-2.2 0,-6.8", 0.6))).at(-0.6, -2, 0.85),
}

ARCHER = {
    "pinning-shot": WOOD(bodies.BOOT.at(-1.6, -1.6, 0.8)) + LIGHT(star(6, 3, 1.2).at(1.6, -5.4))
    + gear.ARROW.at(4, 1.4, 0.82, 200),
    "volley": fanned(gear.ARROW.at(0, 0, 0.88), 9, -25, 25, 0),
    "heartseeker": RED(bodies.HEART.at(0, -0.4, 0.85)) + gear.ARROW.at(0, 0, 1.12, 50),
}

MAGE = {
    "repel": SPARK(nature.CHEVRON.at(0, 8, 0.42).around(6)) + SKIN(bodies.HAND.at(-0.4, 0, 0.58)),
    "gather-power": FROST(arc(9, 0, 110, 0.1, 0.8, closing=0.55).around(5)) + BLUE(disc(0, 0, 3.8))
    + FROST(SPARKLE.at(0, 0, 0.42)),
    "stolen-moment": GOLD(disc(0, 0, 8.6)) + BONE(disc(0, 0, 7.2))
    + DARK(line("0,5.2 0,6.4", 0.3).around(12) | line("-3,2.2 0,0 0.4,5", 0.55))
    + FROST(SPARKLE.at(4.8, -4.6, 0.5)),
}

CLERIC = {
    "lay-on-hands": SKIN(bodies.HAND.flipped().at(4, -3.4, 0.62, 28).paired())
    + LIFE(bodies.CROSS.at(0, 4, 0.52)),
    "smite": LIGHT(star(10, 7, 3.6).at(2.6, 2.8)) + gear.MACE.at(-0.4, -0.6, 0.95, 42),
    "intercession": STEEL(bodies.WING.at(5, 1, 0.56).paired())
    + LIGHT(bodies.PERSON.at(0, -1.6, 0.8) | oval(0, 7.4, 3, 1).edge(0.35)),
}

ROGUE = {
    "cut-throat": RAGE(_SLASH.flipped()) + gear.DAGGER.at(0, 0, 1, 42)
    + RED(nature.DROP.at(5.6, -0.4, 0.24)),
    "smoke-bomb": SMOKE(nature.CLOUD.at(1, 4, 0.85)) + IRON(disc(-1.6, -4, 4.4))
    + BONE(curve("1,-1 2.6,0 4.4,-1.6", 0.4)) + FIRE(star(6, 2.4, 1).at(5, -2)),
    "vanish": PURPLE(bodies.HOOD - (box(0, -4.6, 10, 0.35) | box(0, -6.4, 10, 0.55)
                                    | box(0, -8.4, 10, 0.8)))
    + DARK(bodies.HOOD_HOLLOW) + SHADOW(line("1,0 2.4,0.6", 0.45).paired()),
}

SKILLED = {
    "guard": gear.shield(STEEL).at(0, -0.2, 0.95) + GOLD(disc(0, 0.8, 2.3)),
    "disarming-cut": SKIN(bodies.ARM.at(0, 0, 0.82)) + RAGE(_SLASH.flipped().at(0, -1)),
    "sunder": gear.CUIRASS + DARK(nature.CRACK) + FIRE(nature.CRACK.grown(-0.4)),
    "earthshaker": WOOD(box(0, -8, 11, 3)) + FIRE(star(9, 7, 2.6).at(0, -4.6) & box(0, 0, 11, 5.4))
    + gear.MACE.at(0, 1.6, 0.8, 180),
    "envenom": gear.DAGGER.at(-1, 1, 0.95, 135)
    + VENOM(scattered(nature.DROP, (-2, -5.4, 0.34), (5.6, 2, 0.3))),
    "sweep": WIND(arc(12, -45, 45, 0.05, 1.3, 0.3).at(0, -5.4)) + gear.SPEAR.at(0.6, -1, 0.86, 38),
    "ricochet": LIGHT(line("-7,-6.4 6,-4 -6.4,1", 0.2, 0.45)
                      | scattered(star(6, 9, 3.4), (6, -4, 0.3), (-6.4, 1, 0.3)))
    + gear.ARROW.at(0.6, 4, 0.75, 67),
    "trip": BONE(bodies.PERSON.at(0.6, 2, 0.8, 55)) + gear.STAFF.at(0, -5.2, 0.8, -80),
    "shield-wall": gear.shield(RED).at(-4.8, 1.4, 0.58) + gear.shield(RED).at(4.8, 1.4, 0.58)
    + gear.shield(BLUE).at(0, -1, 0.72),
    "second-wind": RED(bodies.HEART.at(0, 0, 0.98)) + WIND(nature.GUST.at(-0.6, 0.8, 0.68)),
    "trance": FROST(scattered(SPARKLE, (0, 5, 0.45), (-5.6, 4.4, 0.2), (5.6, 4.4, 0.2)))
    + BONE(curve("-8,0 -4.4,-3 0,-4 4.4,-3 8,0", 0.4, 1, 0.4)
           | (line("0,-4 0,-7.4", 0.6, 0.2) | line("4,-3 5.6,-6.2", 0.6, 0.2)).paired()),
    "flurry": RAGE(scattered(_SLASH, (-2.6, 3, 0.75), (0, 0, 1), (2.6, -3, 0.75)))
    + SPARK(_SLASH.flipped()),
    "caltrops": gear.CALTROP.at(-4.2, -4.4, 0.52, -15) + gear.CALTROP.at(4.4, -4, 0.5, 20)
    + gear.CALTROP.at(0, 2.6, 0.7),
    "mark-quarry": BONE(bodies.BUST.at(0, -0.6, 0.66)) + RAGE(gear.SIGHTS.grown(-0.35)),
    "fast-talk": BONE(oval(0, 1.6, 8.4, 6) | polygon("-5,-2 -6.4,-8.4 0,-3"))
    + gear.COIN.at(0, 1.6, 0.52),
    "acid-flask": gear.flask(VENOM).at(-1.4, -0.6, 0.88, 35)
    + GREEN(scattered(nature.DROP, (6.4, 0, 0.24), (5.6, -5, 0.2))),
    "true-name": gear.BOOK.at(0, -3.6, 0.8)
    + SHADOW(blob("0,9! 3.4,5 0,1! -3.4,5").edge(0.45) | line("-5,5 5,5", 0.4)),
    "whetstone": gear.SWORD.at(0, 0.6, 1, 55) + SMOKE(box(0, 0, 4.2, 1.8).at(3, -3, 1, 20))
    + LIGHT(scattered(SPARKLE, (1, 5.4, 0.36), (6.4, 0.4, 0.24))),
    "study": gear.BOOK.at(0, -4.6, 0.72) + bodies.eye(GREEN).at(0, 4, 0.8),
}

SIGNS = (mounted("ability", PLAQUE, mounts.SLATE, KNIGHT)
         | mounted("ability", PLAQUE, mounts.WINE, REAVER)
         | mounted("ability", PLAQUE, mounts.MOSS, ARCHER)
         | mounted("ability", PLAQUE, mounts.THUNDER, MAGE)
         | mounted("ability", PLAQUE, mounts.DAWN, CLERIC)
         | mounted("ability", PLAQUE, mounts.DUSK, ROGUE)
         | mounted("ability", PLAQUE, mounts.LEATHER, SKILLED))
