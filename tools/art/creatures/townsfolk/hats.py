"""What the townsfolk wear on their heads and faces."""

import numpy as np

from creatures.townsfolk.head import Head
from kit.clay import Clay, egg, limb
from kit.paint import blotch, mottle, roughen, stain
from kit.palette import BONE, BRASS, IRON, LEATHER, RUST, SOOT, rgb
from kit.part import Part, both_sides, place
from kit.shapes import Colour, ball, lathe, torus, tube
from kit.space import Array, Point, Points, aim, bezier, move, ramp, scale, turn
from portraits import headgear
from portraits.attire import GOLD

GLASS = rgb("58a0a0")


def turned(head: Head, profile: Points, colour: Colour, tilt: Array, height: float) -> Part:
    """A hat from its profile, with its band at that height above the eyes."""
    hat = lathe(profile, head.sides, colour).creased(50)
    return mottle(hat.placed(move((0, 0.008, height)) @ tilt @ headgear.OVAL), 40, 0.3)


def nightcap(head: Head, colour: Array, stripe: Array) -> None:
    count = 40 if head.fine else 13
    path = bezier([(0, 0.012, 0.05), (0, 0.02, 0.15), (0.12, 0, 0.15), (0.11, -0.03, -0.02)], count)
    shares = np.linspace(0, 1, count)
    colours = [stripe if int(share * 8.01) % 2 else colour for share in shares]
    cap = tube(path, 0.076 * (1 - shares)**1.2 + 0.006, head.sides, colours)
    frill = torus(0.074, 0.008, colour, head.sides, 8 if head.fine else 4)
    head.worn += [roughen(cap.placed(headgear.OVAL), 35, 0.004),
                  roughen(frill.placed(move((0, 0.01, 0.058)) @ turn(x=-10) @ headgear.OVAL), 90,
                          0.003),
                  tube([(0.11, -0.037, height) for height in (-0.015, -0.05, -0.055)],
                       (0.005, 0.011, 0), 6, stripe)]


def lenses(head: Head) -> None:
    """Spectacles, with more glasses on stalks to swing down over them."""
    sides = head.sides * 2 // 3
    frames = [torus(0.021, 0.0022, BRASS, sides, 3).placed(move((0.03, -0.098, 0)) @ turn(x=90)),
              tube([(0.05, -0.098, 0), (0.072, -0.05, 0.006), (0.078, 0, 0.008)], 0.002, 3, BRASS)]
    bridge = tube([(-0.01, -0.1, 0.008), (0.01, -0.1, 0.008)], 0.002, 3, BRASS)
    frames = [*both_sides(frames), bridge]
    for x, z, radius, colour in ((-0.052, 0.052, 0.017, GLASS), (-0.088, 0.022, 0.013, RUST * 3)):
        mount = move((x, -0.1, z)) @ turn(x=90)
        frames += [torus(radius, 0.0025, BRASS, sides, 3).placed(mount),
                   tube([(-0.05, -0.098, 0.004), (x, -0.097, z)], 0.002, 3, BRASS)]
        head.worn.append(lathe([(radius, 0), (0, 0.004)], sides, colour).placed(mount)
                         .made_of("metal"))
    head.worn += [part.made_of("metal") for part in frames]


def goggles(head: Head) -> None:
    """Pushed up on the brow."""
    sides = head.sides * 2 // 3
    cup = [lathe([(0.026, -0.012), (0.024, 0.016), (0.018, 0.016)], sides, GOLD).creased(40),
           lathe([(0.018, 0.013), (0, 0.018)], sides, GLASS)]
    head.worn += both_sides(part.made_of("metal").placed(
        aim((0.031, -0.083, 0.064), (0.25, -1, 0.45))) for part in cup)
    head.worn.append(turned(head, [(0.083, -0.009), (0.078, 0.009)], LEATHER, turn(x=-12), 0.046))


def candle_helmet(head: Head) -> None:
    bowl = [(0.07, 0), (0.108, -0.008), (0.085, 0.008),
            *bezier([(0.083, 0.02), (0.075, 0.085), (0, 0.085)], head.sides // 4)]
    wax, sides = BONE * 1.3, head.sides // 2
    head.worn += [blotch(turned(head, bowl, IRON * 1.5, turn(x=-6, y=4), 0.04), RUST, 30, 0.35)
                  .made_of("metal"),
                  ball((0, -0.098, 0.096), (0.026, 0.005, 0.034), GOLD, sides).made_of("metal"),
                  lathe([(0.021, 0.054), (0.011, 0.068), (0.01, 0.105), (0, 0.103)], sides, wax)
                  .placed(move((0, -0.116, 0))),
                  tube([(0, -0.116, height) for height in (0.105, 0.115, 0.142)], (0.002, 0.008, 0),
                       6, (1, 0.6, 0.15)).made_of("glow")]


def oilskin_hat(head: Head, colour: Array) -> None:
    profile = [(0.07, 0), (0.135, -0.022), (0.134, -0.015), (0.084, 0.012), (0.081, 0.028),
               (0.07, 0.065), (0.04, 0.084), (0, 0.088)]
    hat = turned(head, profile, [colour * shade for shade in (0.4, 0.7, 1, 0.8, 0.5, 1, 1, 1)],
                 turn(x=-8), 0.045)
    y = hat.points[:, 1]
    curl = 0.035 * ramp(-0.09, -0.16, y) - 0.04 * ramp(0.08, 0.18, y)
    head.worn.append(roughen(hat.shaped(hat.points + np.outer(curl, (0, 0, 1))), 25, 0.004))


def tall_hat(head: Head, colour: Array, band: Array) -> None:
    profile = [(0.06, 0), (0.102, 0.002), (0.1, 0.008), (0.067, 0.008), (0.066, 0.03),
               (0.066, 0.031), (0.076, 0.11), (0, 0.112)]
    head.worn.append(turned(head, profile, [colour] * 3 + [band] * 2 + [colour] * 3,
                            turn(x=-10, y=13), 0.068))


def flat_cap(head: Head, colour: Array) -> None:
    profile = [(0.076, 0), (0.075, 0.016), (0.074, 0.018), (0.112, 0.04), (0.1, 0.056), (0, 0.072)]
    head.worn += [turned(head, profile, [GOLD * 0.6] * 2 + [colour] * 4, turn(x=-9, y=-5), 0.058),
                  ball((0, -0.09, 0.082), (0.012, 0.006, 0.012), GOLD, head.sides // 2)
                  .made_of("metal")]


def mourning_veil(head: Head, colour: Array) -> None:
    """A mantle, and a net that hangs from it over the eyes."""
    head.wear(headgear.mantle(colour), 420)
    head.worn.append(turned(head, [(0.073, -0.008), (0.068, 0.014)], BONE, turn(x=-14), 0.046))
    threads, thickness = (17, 0.00055) if head.fine else (7, 0.0009)
    fall = np.linspace(0, 1, 7 if head.fine else 3)
    for start in np.linspace(-1.2, 1.2, threads):
        angles = start + 0.6 * (fall - 0.5)
        reach = 0.1 + 0.014 * fall**0.5
        path = np.stack([0.085 * np.sin(angles), -reach * np.cos(angles), 0.066 - 0.085 * fall], 1)
        head.worn += both_sides([tube(path, thickness, 3, SOOT)])


def raised_mask(head: Head) -> None:
    """The beaked mask of the Hushed."""
    clay = Clay(BONE * 1.1, 0.015)
    clay.add(egg((0, 0, 0), (0.068, 0.028, 0.06)))
    clay.add(limb(bezier([(0, -0.015, -0.012), (0, -0.08, -0.01), (0, -0.115, -0.06)], 6),
                  np.linspace(0.025, 0.003, 6)))
    frame = move((0.012, -0.052, 0.098)) @ turn(x=-42, z=28)
    head.wear(stain(clay.part(0.003), (0, -0.115, -0.06), 0.06, SOOT * 3).placed(frame), 130)
    sides = head.sides * 2 // 3
    eye = [torus(0.016, 0.004, BRASS, sides, 3).made_of("metal"),
           lathe([(0.016, 0), (0, 0.002)], sides, rgb("301838"))]
    head.worn += place(both_sides(place(eye, aim((0.036, -0.026, 0.014), (0.3, -1, 0.1)))), frame)


def eye_patch(head: Head) -> None:
    patch, *cords = headgear.eye_patch()
    head.wear(patch.made_of("matte").placed(move((0, -0.003, 0))), 30)
    strap = tube([(0.02, -0.093, 0.008), (-0.01, -0.092, 0.034), (-0.05, -0.062, 0.056),
                  (-0.074, 0, 0.06)], 0.003, 3, SOOT)
    head.worn += [strap, *(cords[1:] if head.fine else [])]


def earrings(head: Head, radius: float, colour: Point) -> None:
    ring = torus(radius, 0.002, colour, head.sides // 2, 3).made_of("metal")
    head.worn += both_sides([ring.placed(move((0.078, -0.002, -0.034 - radius))
                                         @ turn(x=90, z=20) @ scale((1, 1.2, 1)))])
