"""The signs of the spells that carry the party over water and through the air."""

from signs import bodies, mounts, nature
from signs.figure import BLUE, BONE, FROST, ICE, WIND, WOOD
from signs.mounts import TILE, mounted
from signs.shape import curve, line, polygon

WAVES = curve("-9,-7 -6,-5.8 -3,-7.6 0,-6.4 3,-7.6 6,-5.8 9,-7", 0.6, 1.2, 0.6)
FLOE = polygon("-8.6,-2.6 -5,-0.4 4,-0.2 8.6,-2 6,-4.8 -5.6,-5")

THIN_ICE = (BLUE(WAVES) + FROST(FLOE) + BLUE(line("-6,-3.8 -3,-2.8 0,-4 2,-2.8 6,-3.2", 0.25))
            + WOOD(bodies.BOOT.at(0.4, 3.2, 0.64)) + ICE(nature.SNOWFLAKE.at(6, 5.6, 0.3)))
RIDE_THE_WIND = (WIND(nature.CLOUD.at(1.6, -5, 0.78) | line("-9,-4.4 -4,-4.4", 0.2, 0.6)
                      | line("-8,-7 -4,-7", 0.2, 0.6) | line("-8.6,3 -4,3", 0.2, 0.6)
                      | line("-7,6 -2,6", 0.2, 0.6))
                 + BONE(bodies.PERSON.at(2, 3, 0.7, 20)))

SIGNS = (mounted("spell", TILE, mounts.GLACIER, {"thin-ice": THIN_ICE})
         | mounted("spell", TILE, mounts.THUNDER, {"ride-the-wind": RIDE_THE_WIND}))
