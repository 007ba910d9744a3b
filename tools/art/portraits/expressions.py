"""The looks that a hero's face takes in play. The game knows them by these names."""

from dataclasses import dataclass

from kit.space import Point


@dataclass(frozen=True)
class Expression:
    """Lengths are metres on a life-size head, and angles are degrees."""

    #: How far the upper lids have closed, the sitter's right then left. Below 0 they stare.
    lids: tuple[float, float] = (0, 0)
    #: From 0 to 1: how far the cheeks and the lower lids are drawn up.
    squint: float = 0
    #: How far the inner and the outer ends of the brows rise.
    brows: tuple[float, float] = (0, 0)
    #: From 0 to 1: the depth of the lines that strain draws.
    strain: float = 0
    #: How far the upper lip rises, the lower lip falls, and the jaw drops.
    snarl: float = 0
    pout: float = 0
    gape: float = 0
    #: How far the corners of the mouth move outwards and upwards.
    corners: tuple[float, float] = (0, 0)
    #: The eyes turn this far, as added to the direction of the gaze.
    glance: Point = (0, 0, 0)
    #: The head bows, leans to the sitter's left and turns away from the camera.
    pose: tuple[float, float, float] = (0, 0, 0)
    #: A strong feeling is seen from closer, so that it reads on a small card.
    zoom: float = 1
    #: The colour that the skin drains to, as sRGB hex digits, and how far from 0 to 1.
    pallor: tuple[str, float] = ("ffffff", 0)
    #: From 0 to 1: dark rings round the eyes.
    sunken: float = 0
    bloodied: bool = False
    #: Replaces the glow behind the head.
    backdrop: str = ""


SHUT = (1, 1)
BLINK = Expression(lids=SHUT)
EXPRESSIONS = {
    "wince": Expression(lids=SHUT, squint=1, brows=(-0.004, -0.003), strain=1, snarl=0.006,
                        pout=0.006, gape=0.001, corners=(0.008, -0.005), pose=(-5, 10, 7),
                        zoom=1.16, backdrop="a01810"),
    "fierce": Expression(lids=(-0.1, -0.1), squint=0.3, brows=(-0.008, 0.004), strain=0.9,
                         snarl=0.005, pout=0.003, gape=0.014, corners=(0.004, -0.003),
                         glance=(0, 0, 0.08), pose=(4, -3, -7), zoom=1.16),
    "worn": Expression(lids=(0.45, 0.15), squint=0.25, brows=(0.008, -0.004), strain=0.5,
                       snarl=0.002, pout=0.002, gape=0.003, corners=(0.002, -0.005),
                       glance=(0, 0, 0.06), pose=(5, -5, -2), zoom=1.1, pallor=("c0a898", 0.25),
                       sunken=0.4, bloodied=True),
    "sick": Expression(lids=(0.45, 0.35), brows=(0.01, -0.004), strain=0.35, pout=0.001,
                       gape=0.002, corners=(0, -0.008), glance=(0, 0, -0.05), pose=(2, 7, 0),
                       zoom=1.1, pallor=("98a878", 0.7), sunken=0.85, backdrop="3c4c20"),
    "afraid": Expression(lids=(-0.4, -0.4), brows=(0.012, 0.004), strain=0.3, snarl=0.002,
                         pout=0.002, gape=0.012, corners=(-0.002, -0.005), pose=(-3, -3, -3),
                         zoom=1.14, pallor=("c8c0c0", 0.4), sunken=0.3, backdrop="403860"),
    "asleep": Expression(lids=SHUT, brows=(0.004, 0.001), gape=0.003, corners=(-0.002, 0),
                         pose=(7, 14, 0), zoom=1.05, backdrop="1c2448"),
    "senseless": Expression(lids=SHUT, brows=(0.006, -0.003), gape=0.007, corners=(0, -0.004),
                            pose=(5, -19, 0), zoom=1.08, pallor=("c0b0a8", 0.4), sunken=0.5,
                            bloodied=True, backdrop="381414"),
    "dead": Expression(lids=SHUT, brows=(0.002, -0.003), gape=0.011, corners=(-0.002, -0.005),
                       pose=(-12, 17, 0), zoom=1.08, pallor=("98a4b4", 0.92), sunken=1,
                       bloodied=True, backdrop="181c24"),
}
