"""Carpenter's and smith's work: boards, timber framing, shingles and riveted plate."""

import numpy as np

from textures.fields import (SIZE, X, Y, Dice, Field, blur, colour, dome, lit, mix, noise, ramp,
                             scaled, wrapped)
from textures.layouts import Layout, cells, courses, cracks

BOARDS = 12


def wood_grain(dice: Dice) -> Field:
    """Upright fibres and growth rings that part around knots; about -1 to 1."""
    knots = cells(dice, 6, 5, 0.4)
    knot = np.exp(-np.hypot(knots.across / 6, knots.down / 13)) * (knots.roll(dice) > 0)
    rings = np.sin(X * 2 * np.pi * 96 / SIZE + noise(dice, 22, 3.6, (1, 6)) * 5 + knot * 22)
    fibres = noise(dice, 2.5, 1.2, (1, 18))
    splits = ramp(1.9, 2.8, noise(dice, 2, 2.5, (1, 30)))
    return np.asarray(rings * 0.3 + fibres * 0.42 - knot * 2.2 - splits * 1.6)


def planks(dice: Dice) -> Field:
    return _boards(dice, courses(dice, (1,) * BOARDS, 1, rounding=2).upright())


def timber(dice: Dice) -> Field:
    """Boards with no ends or nails, from which props cut their own.

    They are paler than planks, because a prop's baked shade darkens them again.
    """
    across = X % (SIZE / BOARDS) - SIZE / BOARDS / 2
    layout = Layout((X * BOARDS // SIZE).astype(int), SIZE / BOARDS / 2 - abs(across), across,
                    np.zeros_like(Y))
    return _boards(dice, layout) * (1.22, 1.27, 1.32)


def _boards(dice: Dice, layout: Layout) -> Field:
    grain = layout.shuffled(dice, wood_grain(dice))
    inset = layout.inset + noise(dice, 8, 1.8, (1, 4)) * 0.35
    nail = np.hypot(abs(layout.across) - 10, SIZE / 2 - abs(layout.down) - 9)
    albedo = scaled(layout.tints(dice, ("7a5a3c", "73553a", "7d5f42", "6f543c")),
                    1 + layout.roll(dice) * 0.04 + grain * 0.12 + noise(dice, 30) * 0.035)
    albedo = mix(albedo, colour("7f7565"), ramp(0, 2.4, noise(dice, 14, 1.4, (1, 5))) * 0.4)
    albedo = mix(albedo, colour("3a3634"), ramp(7, 0, nail) * 0.4 + ramp(2.8, 1.8, nail) * 0.6)
    albedo = mix(colour("241a12"), albedo, ramp(0.2, 1.7, inset))
    return lit(albedo, ramp(0, 3.5, inset) * 2.6 + grain * 0.32 + dome(nail, 2.6) * 0.6)


def plaster(dice: Dice) -> Field:
    """One storey of limewash between posts, rails and braces."""
    fallen = ramp(1.45, 1.6, noise(dice, 26, 1.8))
    crazing = cracks(dice, 9, 1)
    height = noise(dice, 16, 1.8) * 0.4 - fallen * 1.2 - crazing * 0.6
    albedo = scaled(colour("b0a48a"), 1 + noise(dice, 30, 1.2) * 0.035 - crazing * 0.2
                    - ramp(0, 2.4, noise(dice, 10, 1.5, (1, 8))) * 0.12)
    albedo = mix(albedo, colour("8d7a5e"), fallen * 0.7)
    grain = wood_grain(dice)
    from_post, rail = abs(wrapped(X)), SIZE * 0.64
    brace = np.where(Y < rail, abs(from_post - Y * 0.48) * 0.9, SIZE)
    timbers = ((8 - brace, grain), (9 - abs(wrapped(X, SIZE / 3)), grain),
               (9 - abs(Y - rail), grain.T), (15 - abs(wrapped(Y)), grain.T))
    for order, (inset, fibres) in enumerate(timbers):
        inset = inset + noise(dice, 22, 2.2) * 0.7
        cover = ramp(-0.6, 0.6, inset)
        albedo = scaled(albedo, 1 - blur(cover, 6) * 0.3)
        albedo = mix(albedo, scaled(colour("533d2b"), 1 + fibres * 0.16), cover)
        height += (ramp(0, 3, inset) * (3 + order * 0.5) + fibres * 0.3 - height) * cover
    return lit(albedo, height)


def roof(dice: Dice) -> Field:
    """Overlapping slates with clipped corners."""
    rows = 12
    layout = courses(dice, (1,) * rows, 15, 0.2, rounding=11)
    drop = layout.down / (SIZE / rows) + 0.5
    inset = layout.inset + noise(dice, 8, 2) * 0.45 - drop * (layout.roll(dice) + 1) * 0.6
    inset = inset + ramp(0.4, 0, drop) * 3
    grain = layout.shuffled(dice, noise(dice, 7, 1.5, (1, 3)))
    albedo = scaled(layout.tints(dice, ("62666e", "5c5f66", "68666a", "6b6560")),
                    (0.55 + 0.5 * ramp(-0.1, 0.5, drop)) * (1 + grain * 0.045))
    albedo = mix(albedo, colour("5d6640"), ramp(0.9, 2, noise(dice, 22, 1.2)) * 0.55)
    albedo = mix(colour("26262a"), albedo, ramp(0, 1.6, inset))
    return lit(albedo, ramp(0, 2.5, inset) * (2 + drop * 4) + grain * 0.2)


def iron(dice: Dice) -> Field:
    """Hammered plates, riveted along their seams and weeping rust."""
    layout = courses(dice, (1,) * 4, 4, 0, rounding=3)
    pitch = SIZE / 4 / 6.8
    rivet = np.hypot(wrapped(layout.across, pitch), wrapped(layout.down, pitch))
    heads = dome(rivet, 3.8) * (layout.inset < 14)
    runs = sum(np.roll(heads, step, 0) * (1 - step / 26) for step in range(2, 26, 2))
    rust = ramp(0.5, 2.2, noise(dice, 20, 1.1) * 0.8 + ramp(12, 0, layout.inset) * 0.7
                + blur(np.asarray(runs), 1) * ramp(-0.5, 1, noise(dice, 14)) * 0.22)
    scratches = ramp(2.3, 3, layout.shuffled(dice, noise(dice, 1.5, 2, (16, 1))))
    albedo = scaled(colour("5c626c"), 1 + layout.roll(dice) * 0.04 + noise(dice, 18, 1.3) * 0.05
                    + heads * 0.05 + scratches * 0.2)
    albedo = mix(albedo, scaled(colour("6e4a31"), 1 + noise(dice, 2) * 0.12), rust * 0.75)
    albedo = mix(colour("1e1d1e"), albedo, ramp(0.2, 1.6, layout.inset))
    dents = cells(dice, 30, 30, 0.5)
    hammered = blur(dents.across ** 2 + dents.down ** 2, 1) * 0.005
    return lit(albedo, ramp(0, 3, layout.inset) * 2.5 + heads + hammered + rust * 0.3)
