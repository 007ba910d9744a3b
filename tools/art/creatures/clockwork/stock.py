"""The gears, keys, struts and dials that all the machines are built from."""

import numpy as np

from kit.paint import blotch, mottle
from kit.palette import BRASS, SOOT, VERDIGRIS, rgb
from kit.part import Part, both_sides, place
from kit.shapes import Colour, ball, lathe, loft, polygons, spike, torus, tube
from kit.space import Amount, Array, Point, Points, aim, array, move, scale, turn

DARK, GILT, ENAMEL, LACQUER = map(rgb, ("464a54", "d8b060", "e8dfc8", "8c2a22"))
AETHER, FIRE, WHITE_HEAT = map(rgb, ("58e0ff", "ff6a14", "ffe090"))
#: Carries the z axis to the front.
FORWARD = turn(x=90)
#: Carries the front to the left.
SIDEWAYS = turn(z=90)


def metal(part: Part, crease: float = 50) -> Part:
    return part.made_of("metal").creased(crease)


def tarnished(part: Part, height: float) -> Part:
    """Weathers metal, in patches that suit a machine of this height."""
    if part.material != "metal":
        return part
    return mottle(blotch(part, VERDIGRIS * 0.35, 11 / height, 0.1), 20 / height, 0.25)


def upright(outline: Points, y: float = 0) -> Array:
    """Stands (x, z) pairs up to face the front."""
    return np.insert(array(outline), 1, y, axis=1)


def arc(radius: float, count: int, start: float = 0, end: float = 360) -> Array:
    """(x, z) pairs, anticlockwise from +x as seen from the front. A whole turn omits its end."""
    angles = np.radians(np.linspace(start, end, count, endpoint=end - start != 360))
    return array(radius * np.stack([np.cos(angles), np.sin(angles)], 1))


def turned(profile: Points, sides: int, colour: Colour) -> Part:
    return metal(lathe(profile, sides, colour))


def boss(centre: Point, profile: Points, sides: int, colour: Colour) -> Part:
    """Turned about an axis that points to the front."""
    return turned(profile, sides, colour).placed(move(centre) @ FORWARD)


def hoop(radius: float, height: float, width: float, sides: int) -> Part:
    return turned([(radius - 0.3 * width, height - width), (radius + 0.6 * width, height),
                   (radius - 0.3 * width, height + width)], sides, [BRASS, GILT, BRASS])


def strut(start: Point, end: Point, radii: Point, colour: Colour, sides: int = 5) -> Part:
    """Its radii are evenly spaced along it."""
    return metal(tube(np.linspace(array(start), array(end), len(radii)), radii, sides, colour), 80)


def hinge(centre: Point, radius: float, axis: Point = (1, 0, 0), sides: int = 7) -> Part:
    drum = turned([(0, -1.1), (1, -0.75), (1, 0.75), (0, 1.1)], sides, [GILT, BRASS, BRASS, GILT])
    return drum.placed(aim(centre, axis) @ scale(radius))


def rivet(spot: Point, outward: Point, radius: float) -> Part:
    return metal(spike(spot, array(spot) + array(outward) * radius, radius, [BRASS, GILT * 1.3]))


def lamp(centre: Point, radii: Amount, colour: Point, sides: int = 6) -> Part:
    return ball(centre, radii, colour, sides).made_of("glow")


def glare(centre: Point, radius: float, colour: Point, sides: int = 10) -> Part:
    """A glowing lens that faces the front and is hottest in the middle."""
    hue = array(colour)
    return boss(centre, [(radius, 0), (0.55 * radius, 0.2 * radius), (0, 0.3 * radius)], sides,
                [hue * 0.3, hue, hue * 0.6 + 0.6]).made_of("glow")


def plate(outline: Points, thickness: float, edge: Point, middle: Point) -> Part:
    """Sharp at an anticlockwise (x, z) outline, and thickest at its middle."""
    rim = upright(outline)
    back, front = (np.tile(rim.mean(0) + (0, y, 0), (len(rim), 1))
                   for y in (thickness / 2, -thickness / 2))
    return metal(loft([back, rim, front], [middle, edge, middle]), 15)


def gear(radius: float, teeth: int, colour: Point = BRASS, spokes: int = 4,
         bore: float = 0.56) -> list[Part]:
    """About the y axis, with 12 triangles a tooth. `bore` is the share of it that is open."""
    angles = ((np.arange(teeth)[:, None] + (-0.33, -0.17, 0.17, 0.33)) * 2 * np.pi / teeth).ravel()
    root = 1 - min(0.24, 2.4 / teeth)
    outline = np.stack([np.cos(angles), np.sin(angles)], 1)
    outline *= np.tile((root, 1, 1, root), teeth)[:, None]
    inner, depth, shade = np.repeat(arc(bore, teeth), 4, axis=0), 0.2 * (1 - bore), array(colour)
    back = upright(inner, depth)
    parts = [metal(loft([back, upright(outline), upright(inner, -depth), back],
                        [shade * 0.8, shade * 1.4, shade * 0.8, shade * 0.8]), 35)]
    parts += [strut((0, 0, 0), tip, (0.13, 0.07), shade, 3)
              for tip in upright(arc(bore * 1.08, spokes))]
    if spokes:
        parts.append(boss((0, 0, 0), [(0, -0.2), (0.24, 0), (0, 0.2)], 5, GILT))
    return place(parts, scale(radius))


def key(root: Point, size: float) -> list[Part]:
    """It sticks out backwards, and turns about the y axis."""
    bow = metal(torus(0.34, 0.12, GILT, 8, 3), 80).placed(move((0.42, 1, 0)) @ scale((1, 1.2, 1)))
    shank = strut((0, -0.2, 0), (0, 1.3, 0), (0.16, 0.09, 0.13, 0), BRASS)
    return place([shank, *both_sides([bow])], move(root) @ scale(size))


def hour_marks(radius: float) -> list[Part]:
    """Twelve wedges inside the rim of a dial that lies at y = 0."""
    def mark(hour: int) -> Part:
        width, inner = (0.065, 0.7) if hour % 3 == 0 else (0.035, 0.78)
        corners = [(width * 0.6, inner), (width, 0.95), (-width, 0.95), (-width * 0.6, inner)]
        return polygons(upright(corners, -0.025), [range(4)], SOOT).placed(turn(y=30 * hour))

    return place(map(mark, range(12)), scale(radius))
