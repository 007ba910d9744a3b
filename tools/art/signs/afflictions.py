"""The marks on a portrait. Each is one bold shape, since it is shown at about 22 pixels."""

from signs import bodies, gear, nature
from signs.figure import (BILE, BLUE, BONE, DARK, FIRE, FROST, GOLD, GREEN, ICE, LIFE, LIGHT,
                          PURPLE, RAGE, RED, SHADOW, SKIN, SMOKE, SPARK, STEEL, VENOM, WIND, WOOD)
from signs.mounts import Sign
from signs.nature import CHEVRON, DROP, scattered
from signs.shape import curve, disc, line, oval, polygon, star

_CHEVRONS = scattered(CHEVRON, (0, 4.4, 1.2), (0, -2.6, 1.2))
_SPLIT = nature.CRACK.grown(0.4)
_BROAD_BLADE = polygon("0,11 3,6.6 3,-4 -3,-4 -3,6.6")
_SAGGING_THREAD = curve("0,7.6 2.7,5.5 6,4.74", 0.55)
_WEB = line("0,0 0,9", 0.7, 0.5) | _SAGGING_THREAD | _SAGGING_THREAD.at(0, 0, 0.52).grown(0.25)
_SPEECH = oval(0, 1.8, 8.8, 6.4) | polygon("-5,-2 -6.4,-9 1,-3")
_WAVE = curve("-8,-0.6 -5.3,0.7 -2.7,-0.7 0,0.7 2.7,-0.7 5.3,0.7 8,-0.6", 0.8, 1.2, 0.8)

AILMENTS = {
    "poisoned": GREEN(DROP.at(0, 0, 1.04)) + bodies.skull(DARK, VENOM).at(0, -2.8, 0.5),
    "envenomed": GREEN(bodies.SNAKE.grown(0.2)),
    "burning": nature.FIRE_TONGUES,
    "ablaze": FIRE(nature.FLAME.at(0, 0, 1.05)) + DARK(bodies.BUST.at(0, -3.6, 0.58)),
    "bleeding": RED(DROP.at(-2.6, 1.6, 0.82)) + RED(DROP.at(4.8, -3.4, 0.58)),
    "diseased": BONE(oval(0, 0, 2.4, 5.6).at(4.6, -2, 1, -35).paired())
    + BILE(oval(0, -3.4, 3, 5) | disc(0, 2.6, 2.9) | line("2,2 6.6,5.6", 0.6).paired())
    + RED(disc(1.8, 6.2, 1.9).paired()),
    "weak": SKIN(polygon("-3,8.6 3,8.6 3,0.6 8,0.6 0,-9 -8,0.6 -3,0.6")),
    "cursed": PURPLE(polygon("0,-9 9,7.4 -9,7.4")) + bodies.eye(RED).at(0, 2.4, 0.6),
    "afraid": bodies.wraith(STEEL),
    "asleep": BLUE(bodies.ZED.at(0, 0, 1.05, -8)),
    "paralysed": BILE(bodies.PERSON.grown(0.5)) + STEEL(line("-7,1.6 7,0.4", 1.1)
                                                        | line("-6,-3.6 6,-4.8", 1.1)),
    "frozen": nature.ICE_BLOCK + BLUE(nature.SNOWFLAKE.grown(0.35).at(0, 0, 0.68)),
    "stunned": GOLD(scattered(star(5, 7, 3.1), (-2.2, -2.2, 1), (5, 5, 0.6))),
    "dazed": GOLD(nature.SPIRAL.grown(0.15)),
    "slowed": ICE(curve("-8,-6.6 2,-6.6 6,-4.4 6.8,1", 0.8, 2, 1.7) | line("6.8,1 8,5", 0.5))
    + BLUE(disc(-1.8, 0.6, 6.2)) + DARK(nature.SPIRAL.at(-1.8, 0.6, 0.52)),
    "blinded": bodies.eye(SMOKE) + RED(line("-6.6,-7 6.6,7", 1.4)),
    "webbed": BONE(_WEB.around(7)),
    "silenced": BONE(_SPEECH) + RED(line("3.6,-1.8 0,1.8 3.6,5.4", 1.3).paired()),
    "soaked": BLUE(scattered(DROP, (-5.4, 3, 0.4), (0, 4.4, 0.52), (5.4, 3, 0.4)))
    + ICE(_WAVE.at(0, -3.4)) + BLUE(_WAVE.at(0, -7.2)),
    "exposed": gear.CUIRASS.inked(SKIN) + DARK(_SPLIT),
    "marked": RED(gear.SIGHTS.grown(0.25)),
    "unwarded": PURPLE(gear.HEATER - _SPLIT),
    "doomed": PURPLE(gear.BELL),
    "unconscious": SMOKE(bodies.HEART.at(0, 0, 1.05) - _SPLIT),
    "dead": bodies.skull(),
}

BOONS = {
    "guarding": gear.shield(STEEL) + GOLD(disc(0, 1, 2.4)),
    "hasted": LIGHT(_CHEVRONS.at(0, 0, 1, 90)),
    "blessed": LIGHT(star(4, 9.4, 3.2) | star(4, 6.4, 2.6).at(0, 0, 1, 45)),
    "renewing": LIFE(bodies.CROSS.grown(0.3)),
    "sheltered": gear.shield(LIGHT, GOLD) + WOOD(bodies.CROSS.at(0, 0.8, 0.52)),
    "rimed": gear.CUIRASS.inked(ICE),
    "hibernating": ICE(bodies.HEART) + BLUE(bodies.ZED.at(0, 0.4, 0.48)),
    "kindled": (FIRE(_BROAD_BLADE) + gear.HILT).at(0, 0, 1, 45),
    "fire-warded": gear.shield(RED, GOLD) + LIGHT(nature.FLAME.at(0, 0.6, 0.58)),
    "frost-warded": gear.shield(BLUE) + FROST(nature.SNOWFLAKE.grown(0.4).at(0, 0.8, 0.52)),
    "storm-warded": gear.shield(PURPLE) + SPARK(nature.BOLT.at(0, 0.4, 0.66)),
    "lit": LIGHT(nature.SUN.grown(0.2)),
    "feather-light": STEEL(bodies.FEATHER.grown(0.4).at(0, 0, 1.1, 40)),
    "fleet": WIND(bodies.BOOT.at(-1, 0)),
    "enraged": bodies.wolf(RED, LIGHT),
    "defiant": gear.HELM,
    "focused": BLUE(polygon("0,9 8,0 0,-9 -8,0")) + FROST(nature.SPARKLE.at(0, 0, 0.66)),
    "entranced": BLUE(DROP) + FROST(disc(0, -3, 2.8)),
    "unseen": SMOKE(bodies.HOOD) + DARK(bodies.HOOD_HOLLOW) + SHADOW(oval(1.7, 0, 1, 0.7).paired()),
    "venomous": (VENOM(_BROAD_BLADE) + gear.HILT).at(0, 0, 1, 45),
    "honed": (STEEL(_BROAD_BLADE) + gear.HILT).at(0, 0, 1, 45)
    + LIGHT(nature.SPARKLE.at(-4, 4.4, 0.5)),
    "frenzied": RAGE(_CHEVRONS),
}

SIGNS = {f"affliction-{name}": Sign(figure) for name, figure in (AILMENTS | BOONS).items()}
