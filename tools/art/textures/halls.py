"""The walls and floors of the town, the temple, the foundry and the tower."""

import numpy as np

from textures.building import wood_grain
from textures.fields import (SIZE, X, Y, Dice, Field, blur, colour, dome, lit, mix, noise, ramp,
                             scaled, wrapped)
from textures.layouts import Layout, cells, courses, cracks, facets
from textures.masonry import Finish, stonework

POLISHED = Finish(joint=0.8, bevel=2.5, roughness=0.22, cracked=0.15, moss=0)


def stroke(distance: Field, width: float) -> Field:
    """A mask of the line, `width` pixels wide, along which `distance` is zero."""
    return ramp(width / 2 + 0.7, width / 2 - 0.7, abs(distance))


def veins(dice: Dice, layout: Layout) -> Field:
    bold, fine = (abs(layout.shuffled(dice, noise(dice, grain, 2.1, (1.6, 1))))
                  for grain in (90, 40))
    return np.asarray(ramp(0.12, 0, bold) * 0.7 + ramp(0.6, 0, bold) * 0.3
                      + ramp(0.09, 0, fine) * 0.3)


def temple_stone(dice: Dice) -> Field:
    """Polished ashlar with a frieze of bells, each hung in a ring."""
    layout = courses(dice, (64,) * 8, 3, 0.04, rounding=2)
    tints = scaled(layout.tints(dice, ("b3ada0", "aeaaa2", "b6ae9e")),
                   1 - veins(dice, layout) * 0.09)
    albedo, height = stonework(dice, layout, tints, POLISHED)
    across, down = wrapped(X, 64), Y - 160
    waist = 6.5 + ramp(-4, 14, down) * 6.5
    bell = np.maximum(ramp(0.8, -0.8, abs(across) - waist) * stroke(down - 2, 17),
                      ramp(7.3, 5.7, np.hypot(across, down + 6)))
    lozenge = ramp(6, 4.5, abs(wrapped(X + 32, 64)) + abs(down) * 0.5)
    relief = np.max([bell, stroke(np.hypot(across, down) - 20, 3), stroke(abs(down) - 28, 6),
                     ramp(3, 1.8, np.hypot(across, down + 14)), lozenge], axis=0)
    band = stroke(down, 63)
    frieze = scaled(mix(colour("7a8190"), colour("b9b19e"), relief), 1 + noise(dice, 8) * 0.035)
    return lit(mix(albedo, frieze, band), height + (blur(relief, 0.9) * 3 - height) * band)


def temple_floor(dice: Dice) -> Field:
    """Marble octagons, each with a star, and red squares where four meet."""
    pitch = SIZE / 2
    across, down = wrapped(X - pitch / 2, pitch), wrapped(Y - pitch / 2, pitch)
    square, diamond = np.maximum(abs(across), abs(down)), (abs(across) + abs(down)) / np.sqrt(2)
    octagon, star = np.maximum(square, diamond), np.minimum(square, diamond)
    radius = np.hypot(across, down)
    zone = np.select([radius < 20, radius < 38, star < 58, octagon < 108, octagon < 128], range(5),
                     5)
    inset = np.min([abs(edge) for edge in (radius - 20, radius - 38, star - 58, octagon - 108,
                                           octagon - 128)], axis=0)
    layout = Layout(zone + 6 * (X // pitch + Y // pitch * 2).astype(int), inset, across, down)
    marbles = np.array([colour(code) for code in
                        ("937c52", "a9a395", "737a84", "a9a497", "7d8384", "7d5c54")])
    tints = scaled(marbles[zone], 1 + veins(dice, layout) * np.where(zone % 2, -0.15, 0.17))
    return lit(*stonework(dice, layout, tints, POLISHED))


def firebrick(dice: Dice) -> Field:
    """Small bricks, some burnt blue, crazed by heat and blackened by smoke."""
    layout = courses(dice, (1,) * 20, 8, 0.06, rounding=4)
    tints = layout.tints(dice, ("8f624a", "865a46", "977052", "7d5544", "8c664e", "69544e"))
    finish = Finish(joint=1.3, bevel=3.5, roughness=0.75, cracked=0.7, moss=0)
    albedo, height = stonework(dice, layout, tints, finish)
    fissures = cracks(dice, 4, 2.4)
    soot = ramp(-0.7, 2, noise(dice, 26, 1.4, (1, 3)) + blur(fissures, 6) * 5)
    albedo = mix(albedo, colour("a8987e"), ramp(1.3, 2.6, noise(dice, 14, 1.2)) * 0.3)
    albedo = mix(albedo, colour("322d2c"), soot * 0.6)
    return lit(scaled(albedo, 1 - fissures * 0.6), height - fissures * 3)


def iron_plate(dice: Dice) -> Field:
    """Metre-square floor plates with a raised tread, worn bright where it is walked on."""
    pitch = SIZE / 3
    across, down = wrapped(X - pitch / 2, pitch), wrapped(Y - pitch / 2, pitch)
    inset = pitch / 2 - np.maximum(abs(across), abs(down))
    layout = Layout((X // pitch + Y // pitch * 3).astype(int), inset, across, down)
    rivets = dome(np.hypot(wrapped(across, 37.5), wrapped(down, 37.5)), 4.8) * (inset < 18)
    hand = np.where((np.round(across / 18) + np.round(down / 18)) % 2, 1, -1)
    x, y = wrapped(across, 18), wrapped(down, 18) * hand
    tread = ramp(1, 0.5, np.hypot((x + y) / 14, (x - y) / 4)) * ramp(20, 24, inset)
    wear = ramp(-1, 1.6, noise(dice, 40, 1.8))
    rust = ramp(0.6, 2.2, noise(dice, 20, 1.1) * 0.8 + ramp(18, 0, inset) * 0.8 - wear * 0.5)
    albedo = scaled(colour("66686c"), 1 + layout.roll(dice) * 0.05 + noise(dice, 14, 1.2) * 0.04
                    + (tread * 0.2 + 0.06) * wear + rivets * 0.05)
    albedo = mix(albedo, scaled(colour("6e4a31"), 1 + noise(dice, 2) * 0.12), rust * 0.7)
    albedo = mix(colour("1e1d1e"), albedo, ramp(0.5, 2, inset))
    return lit(albedo, ramp(0, 4, inset) * 3 - ramp(18, 20, inset) + rivets
               + tread * (1.7 - wear * 0.8) + rust * noise(dice, 3) * 0.25)


def tower_stone(dice: Dice) -> Field:
    """Great blocks with drafted margins, brass cramps, and a brass band ruled like a dial."""
    layout = courses(dice, (1,) * 4, 2, 0.14, rounding=4)
    tints = layout.tints(dice, ("88898c", "82858b", "8e8c88"))
    finish = Finish(joint=1.6, bevel=5, roughness=0.6, cracked=0.25, moss=0.08)
    albedo, height = stonework(dice, layout, tints, finish)
    boss = ramp(13, 17, layout.inset)
    height = height + boss * (1.8 + facets(dice, 26) * 0.09)
    down = Y - SIZE / 2
    band = stroke(down, 30)
    minutes = stroke(wrapped(X, SIZE / 30), 2.5) * stroke(down, 12)
    hours = ramp(9, 7.5, abs(wrapped(X, SIZE / 6)) + abs(down) * 0.8)
    cramps = stroke(wrapped(X - SIZE / 8, SIZE / 4), 8) * stroke(wrapped(Y), 28)
    brass = np.max([stroke(abs(down) - 12, 4), minutes, hours, cramps], axis=0)
    metal = mix(colour("b58f4a"), colour("6a7a60"), ramp(0.5, 2, noise(dice, 12)) * 0.7)
    albedo = mix(mix(albedo, scaled(colour("4d5058"), 1 + noise(dice, 4) * 0.06), band),
                 metal, brass)
    inlay = np.maximum(band, cramps)
    return lit(albedo, height + (3 + brass * 1.3 - height) * inlay)


def parquet(dice: Dice) -> Field:
    """Waxed oak blocks in herringbone, each four times as long as it is wide."""
    count, length = 24, 4
    pitch = SIZE / count
    column, row = (X // pitch).astype(int), (Y // pitch).astype(int)
    place = (column - row) % (2 * length)
    lying = place < length
    step = np.where(lying, place, 2 * length - 1 - place)
    piece = (column - step * lying) % count * count + (row - step * ~lying) % count
    along = (np.where(lying, X, Y) % pitch) + (step - length / 2) * pitch
    across = np.where(lying, Y, X) % pitch - pitch / 2
    inset = np.minimum(pitch / 2 - abs(across), pitch * length / 2 - abs(along))
    layout = Layout(piece, inset, across, along)
    fibres = wood_grain(dice)
    grain = np.where(lying, layout.shuffled(dice, fibres.T), layout.shuffled(dice, fibres))
    albedo = scaled(layout.tints(dice, ("86603c", "7e5938", "8b6642", "79563a")),
                    0.96 + lying * 0.08 + layout.roll(dice) * 0.035 + grain * 0.08)
    albedo = mix(albedo, colour("93806a"), ramp(0.3, 2.4, noise(dice, 36, 1.4)) * 0.3)
    albedo = mix(colour("33241a"), albedo, ramp(-0.2, 1.3, inset))
    return lit(albedo, ramp(0, 2, inset) * 1.1 + grain * 0.12)


def cobbles(dice: Dice) -> Field:
    """Rounded setts in wandering rows, with dirt and a little moss between them."""
    layout = cells(dice, 14, 18, 0.24)
    tints = layout.tints(dice, ("88847c", "7c7e80", "8e8474", "817a70", "908c84"))
    rounded = Layout(layout.piece, blur(layout.inset, 1.6) - 0.9, layout.across, layout.down)
    finish = Finish(joint=1.2, bevel=8, roughness=0.45, cracked=0, moss=0.3)
    albedo, height = stonework(dice, rounded, tints, finish)
    silt = ramp(0, 1.5, noise(dice, 34, 1.8) * 1.3 + 1.2 - height)
    dirt = scaled(colour("6c5f4b"), 1 + noise(dice, 2) * 0.08)
    return lit(mix(albedo, dirt, silt * 0.8), height * 0.85, cavity=0.05)
