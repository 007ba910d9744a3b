"""The sign of each spell, on a tile in its school's colour."""

from signs import bodies, gear, mounts, nature
from signs.figure import (BILE, BLUE, BONE, DARK, FIRE, FROST, GOLD, ICE, IRON, LIFE, LIGHT, PURPLE,
                          RAGE, RED, SHADOW, SMOKE, SPARK, STEEL, VENOM, WIND, WOOD)
from signs.mounts import TILE, mounted
from signs.nature import BOLT, CRYSTAL, FIRE_TONGUES, FLAME, GROUND, SPARKLE, fanned, scattered
from signs.shape import arc, blob, box, curve, disc, line, oval, polygon, star

FLAME_SPELLS = {
    "fire-bolt": nature.FIRE_COMET.at(1, 1, 1.05, 45),
    "torchlight": (WOOD(line("0,-9.4 0,-1", 0.8, 1.3)) + FIRE_TONGUES.at(0, 4.4, 0.62)
                   + STEEL(polygon("-3,0.2 3,0.2 1.6,-2.6 -1.6,-2.6"))).at(0, 0, 1, 18),
    "fan-of-flames": fanned(FIRE(nature.COMET.at(0, 2, 0.62)), 8, -36, 36, 0).at(0, -0.6, 1.1),
    "kindle-blade": (FIRE(FLAME.at(0, 3.8, 0.82)) + gear.SWORD).at(0, 0, 1, 42),
    "fire-ward": gear.shield(RED, GOLD) + FIRE_TONGUES.at(0, 0.6, 0.6),
    "immolate": FIRE(FLAME.at(0, 0.4, 1.15)) + DARK(bodies.PERSON.at(0, -2.4, 0.72)),
    "fireball": FIRE(disc(0, -2, 6.6) | scattered(FLAME, (-3.4, 2.6, 0.6), (0.4, 3.4, 0.68),
                                                  (3.8, 1.6, 0.55))).at(0, 0, 1, -40)
    + RED(disc(1.3, -1.5, 5)) + FIRE(nature.SPIRAL.at(1.3, -1.5, 0.52).grown(0.15)),
    "cinder-field": FIRE(GROUND) + FIRE(scattered(FLAME, (-5, -1.6, 0.42), (5, -1.8, 0.38)))
    + FIRE_TONGUES.at(0, -0.6, 0.66),
    "ember-swarm": FIRE(bodies.RAT.at(-1.6, 4, 0.72)) + FIRE(bodies.RAT.at(0.6, -4.4, 0.92)),
    "inferno": FIRE(FLAME.at(0, 6.2, 0.42, 25).around(8)) + LIGHT(disc(0, 0, 2.2).edge(0.5)),
    "meteor": FIRE(nature.COMET.at(0.6, 0.6, 1.25, 225))
    + IRON(polygon("-6.4,-1.4 -3.6,1.2 0.2,0.2 1.2,-3.4 -1.2,-6.6 -5.2,-5.8"))
    + FIRE(line("-5,-2 -2.6,-2.6 -2,-5.2", 0.3) | line("-2.6,-2.6 -0.8,-0.6", 0.3)),
}

FROST_SPELLS = {
    "ice-shard": CRYSTAL.at(-4.6, 3.4, 0.4, 45) + CRYSTAL.at(3.6, -4.8, 0.4, 45)
    + CRYSTAL.at(0.4, 0.4, 1.1, 45),
    "rime-armour": gear.CUIRASS.inked(ICE) + FROST(nature.SNOWFLAKE.at(0, 0.6, 0.36)),
    "frost-nova": ICE(polygon("0,9.6 1.7,5.4 0,3.4 -1.7,5.4").around(8)) + FROST(disc(0, 0, 2.4)),
    "black-ice": BLUE(oval(0, -5.4, 8.8, 3)) + FROST(line("-5,-5.8 -1,-4.4", 0.3)
                                                     | line("0,-6.6 5,-5", 0.3))
    + WOOD(bodies.BOOT.at(-0.4, 3, 0.66, -42)),
    "frost-ward": gear.shield(BLUE) + FROST(nature.SNOWFLAKE.at(0, 0.8, 0.55)),
    "winters-breath": FROST(nature.GUST.at(0, -1, 0.95)) + ICE(nature.SNOWFLAKE.at(-5, 5.8, 0.36)),
    "ice-prison": nature.ICE_BLOCK + BLUE(bodies.PERSON.at(0, 0, 0.85))
    + FROST(line("-6,2 -2,7", 0.35) | line("3,-6.4 5.6,-3", 0.35)),
    "winter-sleep": ICE(bodies.HEART.at(-0.8, -1.6, 0.95)) + FROST(bodies.ZED.at(5.6, 5.6, 0.42))
    + FROST(nature.SNOWFLAKE.at(-0.8, -1, 0.42)),
    "glacial-spear": (FROST(line("0,-11.6 0,0", 0.3, 1.1) | line("3,-7 2.4,-1", 0.1, 0.4).paired())
                      + ICE(polygon("0,12 4,1 1.2,2.4 0,-1 -1.2,2.4 -4,1"))).at(0, 0, 1, 45),
    "blizzard": SMOKE(nature.CLOUD.at(0, 4, 0.95))
    + FROST(scattered(nature.SNOWFLAKE, (-5.6, -3.6, 0.33), (0, -5.6, 0.38), (5.6, -3.6, 0.33))),
    "deep-winter": fanned(CRYSTAL.at(0, -2, 0.66), 9, -52, 52) + CRYSTAL.at(-3.4, -1.6, 0.82, -20)
    + CRYSTAL.at(3.4, -1.6, 0.82, 20) + CRYSTAL.at(0, 0, 1.05),
}

STORM_SPELLS = {
    "jolt": SPARK(BOLT.at(0, 0, 1, 12)),
    "gust": WIND(nature.GUST),
    "feather-fall": WIND(curve("-7,6 -7.6,1 -5,-3", 0.1, 0.4, 0.1)
                         | curve("7,2 7,-3 3.6,-7", 0.1, 0.4, 0.1))
    + STEEL(bodies.FEATHER.at(0, 0, 1.08, 35)),
    "tailwind": WOOD(bodies.BOOT.at(2, -1.4, 0.85)) + WIND(bodies.WING.flipped().at(-4, 3, 0.58)),
    "quicken": LIGHT(line("-8.6,4.4 -2,4.4", 0.1, 0.5) | line("-9,0.6 -4,0.6", 0.1, 0.5)
                     | line("-8,-6.8 -3,-6.8", 0.1, 0.5)) + SPARK(bodies.RUNNER),
    "great-leap": SMOKE(box(-6.6, -7.6, 3, 2) | box(6.6, -5, 3, 4.6))
    + WIND(curve("-6.6,-4.6 -4.6,4 0,7.4 4.4,5", 0.2, 1.1) | polygon("7.4,0.6 7.4,6.8 1.8,3")),
    "storm-ward": gear.shield(PURPLE) + SPARK(BOLT.at(0, 0.4, 0.62)),
    "chain-lightning": SPARK(line("-7,7 -1,6.4 0,3.6 6,3 1.6,0.4 0.6,-2 -5,-3 -1,-4.6 0,-7 "
                                  "6.4,-6.6", 0.55))
    + SPARK(scattered(star(6, 9, 4), (-6.6, 6.6, 0.28), (6, 3, 0.34), (-5, -3, 0.34),
                      (6.4, -6.6, 0.3))),
    "thunderclap": SPARK((arc(6, 50, 130, 0.2, 0.7, 0.2)
                          | arc(8.6, 45, 135, 0.2, 0.7, 0.2)).paired()) + LIGHT(star(7, 5, 2.2)),
    "ball-lightning": BLUE(disc(0, 0, 6.4))
    + SPARK(disc(0, 0, 2.2) | disc(0, 0, 6.4).edge(0.25)
            | line("-8.6,4 -5,4.4 -4,1 0,0 3,3.6 5.6,3 8,7.6", 0.15, 0.6, 0.15)
            | line("-6,-8.2 -5,-4.6 -2,-4 0,0 3,-3.2 5.6,-2.4 8.4,-5.6", 0.15, 0.6, 0.15)
            | line("0,0 -1.4,4 0.4,5.6 -1.6,9", 0.6, 0.15)),
    "haste": WIND(bodies.WING.at(5.4, 2, 0.5).paired()) + gear.hourglass(LIGHT).at(0, -1, 0.78),
    "wrath-of-the-sky": SPARK(BOLT.at(-5.6, -2.6, 0.55, 12) | BOLT.at(5.6, -2.6, 0.55, -22))
    + LIGHT(BOLT.at(0, -2.8, 0.76)) + SMOKE(nature.CLOUD.at(0, 5, 0.95).flipped()),
}

GRACE_SPELLS = {
    "mend": GOLD(disc(0, 0, 6).edge(0.6)) + LIFE(bodies.CROSS),
    "bless": LIGHT(scattered(SPARKLE, (-6.6, 5.6, 0.33), (6.4, 6, 0.36), (-6.4, -4, 0.22)))
    + GOLD(bodies.HAND.at(0, -0.6, 0.95)) + LIGHT(SPARKLE.at(0, -3, 0.32)),
    "sunbeam": LIGHT(polygon("-5.4,3.6 -3.6,5.4 9,-3 3,-9")) + GOLD(nature.SUN.at(-4, 4, 0.6))
    + LIGHT(disc(-4, 4, 2.2)),
    "cleanse": ICE(nature.DROP.at(-0.6, 0, 0.98))
    + LIGHT(scattered(SPARKLE, (5.4, 4.6, 0.45), (-0.8, -3, 0.38), (-6, 5, 0.25))),
    "renewal": LIFE(curve("0,-9 0.4,-3 -0.4,2", 0.8, 0.5)
                    | blob("0.4,-3! 3,1.6 8.6,2.6! 6.4,-2.6") | blob("0,0! -1.4,5.4 -7.6,8! -6,2")),
    "homeward": BONE(gear.HOUSE) + RED(line("-8.4,0.2 0,8 8.4,0.2", 1))
    + LIGHT(disc(0, -2, 2.2) | box(0, -4.8, 2.2, 2.8)),
    "prayer": LIFE(scattered(bodies.CROSS, (-4.6, 4.6, 0.46), (4.6, 4.6, 0.46), (-4.6, -4.6, 0.46),
                             (4.6, -4.6, 0.46))) + LIGHT(SPARKLE.at(0, 0, 0.3)),
    "absolve": STEEL(gear.CHAIN.at(0, 0, 1.25, -45) - disc(0, 0, 3.6)) + LIGHT(star(8, 6.4, 2)),
    "revive": LIGHT(bodies.WING.at(5, 3, 0.55).paired())
    + GOLD(oval(0, 5.2, 2.2, 3).edge(0.9) | line("-4,0.8 4,0.8", 1) | line("0,1 0,-8.2", 0.9, 1.4)),
    "hallowed-ground": LIGHT(GROUND | line("5.6,-3.4 6.4,3", 0.4, 0.05).paired())
    + GOLD(line("0,-5 0,8", 1.3) | line("-3.4,4 3.4,4", 1.2)),
    "sanctuary": LIGHT(arc(8.4, -105, 105, 0.9).at(0, -0.6) | line("-8.4,-6.6 8.4,-6.6", 0.5))
    + BONE(bodies.BUST.at(4, -2.6, 0.42).paired()) + BONE(bodies.BUST.at(0, -1.2, 0.58)),
    "daybreak": LIGHT(nature.SUN.at(0, -2.6, 1.25) & box(0, 5, 12, 8.6))
    + WOOD(blob("-11,-2.4! -5,-2.6 0,-4.6 6,-3 11,-3.4! 11,-11! -11,-11!")),
}

GLOOM_SPELLS = {
    "siphon": SHADOW(nature.SPIRAL) + RED(nature.DROP.at(0, 0.4, 0.52)),
    "slumber": BONE(nature.MOON.at(-1, -0.8))
    + SHADOW(scattered(bodies.ZED, (2.2, 1, 0.36), (6.4, 6, 0.28))),
    "hex": SHADOW(polygon("0,-9.4 9,6.6 -9,6.6").edge(0.5)) + bodies.eye(PURPLE).at(0, 1.2, 0.72),
    "terrify": bodies.wraith(SHADOW),
    "raise-archer": gear.BOW.at(3.6, 0, 1, 90) + bodies.skull(BONE, SHADOW).at(-3.4, 0, 0.66),
    "blood-pact": RED(nature.DROP.at(-3.8, 2, 0.72)) + BLUE(nature.DROP.at(3.8, -2, 0.72))
    + RAGE(arc(8.4, 10, 65, 0.1, 0.7) | arc(8.4, 190, 245, 0.1, 0.7)),
    "miasma": VENOM(GROUND | scattered(disc(0, 0, 9), (-6, 7, 0.12), (6.6, 6, 0.15)))
    + BILE(nature.CLOUD.at(0, 0.4, 1.05)) + bodies.skull().at(-0.4, 0.8, 0.4),
    "leaden-hour": gear.hourglass(SHADOW, SMOKE).at(0, 0, 1, -14),
    "paralyse": BONE(bodies.PERSON)
    + SHADOW(line("-6,3.4 6,1.4", 0.6) | line("-6,-1.4 6,0", 0.6) | line("-5,-4 5,-5.8", 0.6)),
    "raise-ghouls": SHADOW(GROUND) + BILE(bodies.CLAW.at(-3.8, 1, 0.8, -10))
    + BILE(bodies.CLAW.flipped().at(4.2, -0.4, 0.66, 12)),
    "soul-harvest": gear.SCYTHE + SHADOW(nature.COMET.at(-2.6, -3, 0.58, 15))
    + DARK(disc(1, 0, 0.55).paired().at(-2, -0.8, 1, 15)),
    "doom": SHADOW(gear.BELL.grown(0.7)) + IRON(gear.BELL) + bodies.skull(BONE, RAGE).at(0, 0, 0.5),
}

SIGNS = (mounted("spell", TILE, mounts.EMBER, FLAME_SPELLS)
         | mounted("spell", TILE, mounts.GLACIER, FROST_SPELLS)
         | mounted("spell", TILE, mounts.THUNDER, STORM_SPELLS)
         | mounted("spell", TILE, mounts.DAWN, GRACE_SPELLS)
         | mounted("spell", TILE, mounts.DUSK, GLOOM_SPELLS))
