"""Rest, and the kinds of event that the calendar shows as coming."""

from signs import gear, mounts, nature
from signs.figure import BONE, DARK, FIRE, GOLD, ICE, IRON, LIGHT, RED, SMOKE, WOOD, Ink
from signs.mounts import MEDAL, Sign
from signs.nature import scattered
from signs.shape import blob, box, disc, line, oval, polygon

_MORNING = Ink(("08182c", "1c4c7c", "4c8cc0"))
_ABOVE_HORIZON = box(0, 5, 12, 7.4)
_HORIZON = line("-8.6,-2.8 8.6,-2.8", 0.65)
_ARROW = polygon("0,2 3.6,-1.8 -3.6,-1.8")
_STRIPE = blob("-1.5,7! 1.5,7! 1.6,2.4! 0,1 -1.6,2.4!")

CAMPFIRE = (WOOD(line("-6,-7 6,-3.6", 1.35)) + WOOD(line("6,-7 -6,-3.6", 1.35))
            + BONE(disc(6, -7, 0.95).paired()) + nature.FIRE_TONGUES.at(0, 2.2, 0.76))
NEW_DAY = (LIGHT(nature.SUN & box(-6, 0, 5.8, 12))
           + ICE((disc(0, 0, 8.4) - disc(-2.2, 0, 7)) & box(6, 0, 5.4, 12)))
WEEK = (BONE(box(0, -1, 6.4, 5.8).grown(0.4)) + RED(box(0, 4.4, 6.4, 1.4).grown(0.4))
        + IRON(line("3.4,5 3.4,7.6", 0.7).paired())
        + DARK(scattered(box(0, 0, 1, 1.1), *((x, 0, 1) for x in (-4.5, -1.5, 1.5, 4.5)),
                         *((x, -3.8, 1) for x in (-4.5, -1.5))))
        + RED(disc(2.4, -3.9, 1.9)))
DAWN = (LIGHT(nature.SUN.at(0, -1.4, 1.02) & _ABOVE_HORIZON) + GOLD(_HORIZON)
        + GOLD(_ARROW.at(0, -6.4)))
DUSK = (FIRE(disc(0, -2.6, 5.6) & _ABOVE_HORIZON) + SMOKE(_HORIZON)
        + ICE(scattered(nature.SPARKLE, (-4.4, 5.6, 0.26), (1, 7.2, 0.2), (5.4, 4.6, 0.24)))
        + SMOKE(_ARROW.at(0, -6.4, 1, 180)))
SHOP = (WOOD(line("5.6,3 5.6,-6", 0.6).paired() | box(0, -5.6, 6, 1.3))
        + BONE(scattered(_STRIPE, (-3, -0.4, 1), (3, -0.4, 1)))
        + RED(scattered(_STRIPE, (-6, -0.4, 1), (0, -0.4, 1), (6, -0.4, 1)))
        + gear.COIN.at(0, -2.8, 0.42))
MEETING_GUEST = disc(0, 3.6, 2.7) | (oval(0, -5.4, 4.4, 6) & box(0, 0, 9, 6))

SIGNS = {
    "rest": Sign(CAMPFIRE, MEDAL, mounts.THUNDER),
    "event-day": Sign(NEW_DAY, MEDAL, mounts.THUNDER),
    "event-week": Sign(WEEK, MEDAL, mounts.SLATE),
    "event-dawn": Sign(DAWN, MEDAL, _MORNING),
    "event-dusk": Sign(DUSK, MEDAL, mounts.DUSK),
    "event-shop": Sign(SHOP, MEDAL, mounts.MOSS),
    "event-meeting": Sign(BONE(MEETING_GUEST.at(3.4, 1, 0.95)) + GOLD(MEETING_GUEST.at(-3, 0)),
                          MEDAL, mounts.WINE),
}
