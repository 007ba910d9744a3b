"""How each family of weapon is held and swung, as a right-handed member sees it.

The eye is at the origin, with x to the right, y ahead and z up. The game plays a clip in about
half a second, and the blow lands or the shot leaves when `CONTACT` of it has passed.
"""

from dataclasses import dataclass, field, replace

from kit.space import Point, array

CONTACT = 0.2


@dataclass(frozen=True)
class Hold:
    at: Point
    #: The hand's z and y axes: a weapon's tip and edge, or an open hand's fingers and palm.
    tip: Point
    edge: Point
    #: How far a string is drawn or the fingers are curled, up to 1.
    tension: float = 0

    def shifted(self, by: Point, tension: float | None = None) -> "Hold":
        return replace(self, at=array(self.at) + by,
                       tension=self.tension if tension is None else tension)


Keys = dict[float, Hold]


@dataclass(frozen=True)
class Motion:
    ready: Hold
    #: Each clip begins and ends at `ready`.
    clips: dict[str, Keys] = field(default_factory=dict)


def blow(ready: Hold, wound: Hold, contact: Hold, bitten: Hold, through: Hold) -> Motion:
    """A hit stops dead, shudders, and bites on as far as `bitten`. A miss carries `through`."""
    swing = {0.11: wound, CONTACT: contact}
    low = ready.shifted((0, -0.02, -0.1))
    return Motion(ready, {
        "attack": swing | {0.233: contact.shifted((0.012, -0.02, 0.012)),
                           0.267: contact.shifted((-0.004, 0, -0.004)),
                           0.3: contact.shifted((0.004, -0.008, 0)), 0.48: bitten, 0.78: low},
        "miss": swing | {0.32: through, 0.5: through.shifted((-0.02, -0.03, -0.06)), 0.8: low}})


SWORD = blow(
    ready=Hold((0.27, 0.56, -0.19), (0.3, 0.8, 0.5), (-0.8, 0.4, -0.3)),
    wound=Hold((0.38, 0.54, -0.07), (0.62, 0.15, 0.77), (-0.7, 0.5, 0.45)),
    contact=Hold((0.15, 0.62, -0.16), (-0.5, 0.72, 0.48), (-0.8, -0.1, -0.55)),
    bitten=Hold((0.02, 0.58, -0.26), (-0.75, 0.63, 0.12), (-0.3, -0.3, -0.9)),
    through=Hold((-0.16, 0.56, -0.22), (-0.9, 0.42, -0.02), (-0.05, -0.5, -0.85)))

DAGGER = blow(
    ready=Hold((0.25, 0.52, -0.175), (0, 0.72, 0.68), (-0.7, 0.4, -0.55)),
    wound=Hold((0.3, 0.45, -0.18), (-0.2, 0.85, 0.45), (-0.7, 0.1, -0.7)),
    contact=Hold((0.13, 0.68, -0.135), (-0.4, 0.8, 0.44), (-0.7, 0, -0.7)),
    bitten=Hold((0.16, 0.64, -0.14), (-0.3, 0.8, 0.52), (-0.95, -0.1, -0.3)),
    through=Hold((0.02, 0.76, -0.15), (-0.65, 0.72, 0.22), (-0.6, -0.3, -0.7)))

AXE = blow(
    ready=Hold((0.28, 0.58, -0.215), (0.42, 0.72, 0.56), (-0.75, 0.5, -0.3)),
    wound=Hold((0.3, 0.58, 0.03), (0.3, -0.05, 0.95), (-0.55, 0.82, 0.2)),
    contact=Hold((0.17, 0.62, -0.19), (-0.24, 0.76, 0.6), (-0.6, 0.3, -0.72)),
    bitten=Hold((0.13, 0.58, -0.25), (-0.3, 0.9, 0.32), (-0.55, 0, -0.83)),
    through=Hold((0.02, 0.58, -0.32), (-0.5, 0.84, -0.2), (-0.4, -0.4, -0.8)))

MACE = blow(
    ready=Hold((0.28, 0.58, -0.21), (0.36, 0.74, 0.57), (-0.65, 0.6, -0.4)),
    wound=Hold((0.37, 0.56, -0.02), (0.55, -0.05, 0.83), (-0.5, 0.75, 0.4)),
    contact=Hold((0.16, 0.6, -0.17), (-0.38, 0.8, 0.46), (-0.65, 0.1, -0.75)),
    bitten=Hold((0.22, 0.55, -0.17), (-0.05, 0.72, 0.7), (-0.65, 0.5, -0.55)),
    through=Hold((-0.06, 0.56, -0.3), (-0.72, 0.67, -0.18), (-0.3, -0.5, -0.8)))

SPEAR = blow(
    ready=Hold((0.27, 0.52, -0.21), (0.16, 0.93, 0.33), (-0.9, 0.1, -0.4)),
    wound=Hold((0.33, 0.42, -0.24), (-0.1, 0.94, 0.3), (-0.9, 0, -0.4)),
    contact=Hold((0.21, 0.6, -0.19), (-0.27, 0.92, 0.27), (-0.9, -0.15, -0.4)),
    bitten=Hold((0.26, 0.52, -0.21), (-0.23, 0.93, 0.28), (-0.5, 0, -0.85)),
    through=Hold((0.14, 0.64, -0.2), (-0.42, 0.9, 0.14), (-0.85, -0.3, -0.4)))

STAFF = blow(
    ready=Hold((0.3, 0.58, -0.22), (0.36, 0.74, 0.56), (-0.85, 0.45, -0.2)),
    wound=Hold((0.36, 0.56, -0.13), (0.7, 0.3, 0.65), (-0.6, 0.7, 0.35)),
    contact=Hold((0.18, 0.62, -0.18), (-0.42, 0.82, 0.4), (-0.85, -0.2, -0.45)),
    bitten=Hold((0.17, 0.58, -0.22), (-0.2, 0.88, 0.42), (-0.9, 0, -0.4)),
    through=Hold((-0.06, 0.6, -0.24), (-0.88, 0.47, 0.06), (-0.3, -0.55, -0.75)))

FIST = blow(
    ready=Hold((0.24, 0.5, -0.15), (-0.6, -0.4, 0.65), (-0.25, 0.8, 0.55)),
    wound=Hold((0.3, 0.43, -0.16), (-0.5, -0.2, 0.85), (-0.2, 0.92, 0.3)),
    contact=Hold((0.06, 0.68, -0.06), (-0.92, -0.3, 0.1), (-0.33, 0.88, 0.36)),
    bitten=Hold((0.15, 0.56, -0.11), (-0.8, -0.3, 0.45), (-0.3, 0.85, 0.45)),
    through=Hold((-0.07, 0.7, -0.1), (-0.8, -0.5, -0.2), (-0.55, 0.78, 0.3)))

_POINTED = Hold((0.2, 0.64, -0.17), (-0.25, 0.86, 0.44), (-0.6, 0.1, -0.8))
WAND = Motion(Hold((0.26, 0.54, -0.18), (0.02, 0.76, 0.65), (-0.6, 0.5, -0.6)), {"attack": {
    0.11: Hold((0.28, 0.52, -0.13), (0.15, 0.35, 0.92), (-0.6, 0.77, -0.2)), CONTACT: _POINTED,
    0.32: Hold((0.215, 0.58, -0.155), (-0.12, 0.82, 0.55), (-0.6, 0.4, -0.7)),
    0.55: _POINTED.shifted((0.02, -0.05, -0.01))}})

_NOCKED = Hold((0.34, 0.78, -0.22), (0.72, 0.1, 0.68), (-0.14, 0.98, 0.06), 0.55)
_DRAWN = Hold((0.2, 0.82, -0.16), (0.45, -0.02, 0.89), (-0.2, 0.97, 0.1), 1)
BOW = Motion(_NOCKED, {"attack": {
    0.133: _DRAWN, CONTACT - 0.033: _DRAWN, CONTACT: _DRAWN.shifted((0, 0.015, 0), -0.2),
    0.267: Hold((0.19, 0.86, -0.165), (0.45, 0.12, 0.88), (-0.2, 0.97, -0.02), 0.14),
    0.333: _DRAWN.shifted((0, 0.02, -0.01), -0.08), 0.4: _DRAWN.shifted((0, 0.01, -0.015), 0.03),
    0.68: _NOCKED.shifted((0.02, -0.04, -0.3), 0)}})

_SPANNED = Hold((0.28, 0.5, -0.24), (-0.2, -0.2, 1), (0.05, 1, 0.2), 1)
_LEVELLED = Hold((0.17, 0.5, -0.215), (-0.12, -0.18, 1), (-0.14, 1, 0.16), 1)
CROSSBOW = Motion(_SPANNED, {"attack": {
    0.133: _LEVELLED, CONTACT - 0.033: _LEVELLED, CONTACT: _LEVELLED.shifted((0, 0, 0), 0),
    0.267: Hold((0.185, 0.46, -0.2), (-0.05, -0.36, 1), (-0.12, 1, 0.36), 0.08),
    0.45: _LEVELLED.shifted((0.01, -0.01, -0.01), 0), 0.68: _SPANNED.shifted((0, 0, -0.22), 0)}})

_CUPPED = Hold((0.25, 0.54, -0.16), (-0.25, 0.8, 0.5), (-0.45, -0.55, 0.7), 0.7)
_THRUST = Hold((0.19, 0.66, -0.13), (-0.12, 0.3, 0.95), (-0.3, 0.9, -0.3), -0.25)
_OFFERED = Hold((0.22, 0.56, -0.1), (-0.3, 0.8, 0.5), (-0.2, -0.55, 0.8), -0.15)
CASTING = Motion(_CUPPED.shifted((0.01, 0, -0.03)), {
    "attack": {0.12: Hold((0.26, 0.5, -0.13), (0, 0.45, 0.9), (-0.95, 0.1, 0.1), 1),
               CONTACT + 0.033: _THRUST, 0.33: _THRUST.shifted((0.012, -0.04, 0.008)),
               0.6: _THRUST.shifted((0.02, -0.05, -0.01), 0.1)},
    "bless": {0.12: _CUPPED.shifted((0, 0, 0.01), 1), 0.3: _OFFERED,
              0.7: _OFFERED.shifted((0, 0, 0.02), 0)}})
