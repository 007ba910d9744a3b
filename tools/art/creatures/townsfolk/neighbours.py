"""Those who have a stake in the clock, and nothing to sell."""

from creatures.townsfolk import garments, hats, things
from creatures.townsfolk.body import Body, Build
from creatures.townsfolk.features import Features
from creatures.townsfolk.head import Head
from creatures.townsfolk.person import Person
from kit.paint import blotch
from kit.palette import BONE, ROPE, SOOT, STEEL, rgb
from portraits.recruits import freckled


def linnet(fine: bool) -> Person:
    face = Features(rgb("c8ac94"), rgb("587888"), jaw=0.86, nose_width=0.95, nose_length=0.65,
                    brow=0.35, lips=0.85, eye_opening=0.82, lashes=1.1, eye_tilt=-0.0016,
                    smile=0.0004, cheeks=0.2, outline=(1.05, 0.96, 0.84), eye_size=1.26,
                    wryness=0.003)
    head, blanket, gown = Head(face, "684020", fine), rgb("58748c"), rgb("d0c8b4")
    head.blush((0, -0.08, -0.026), (0.085, 0.05, 0.02), "c06858", 0.4)
    head.blush((0, -0.086, -0.061), (0.03, 0.02, 0.012), "a8887c", 0.55)
    head.face = freckled(head.face, rgb("986848")) if fine else head.face
    head.blush((0.03, -0.076, -0.013), (0.02, 0.03, 0.01), "705868", 0.6)
    head.brows(0.003, -0.005)
    head.locks([(0.05, -0.05, 0.055), (0.085, -0.05, 0.01), (0.06, -0.04, -0.06),
                (0.085, -0.06, -0.11)], 0.013, (0.005, 0.11, 0), 3)
    head.locks([(0.008, -0.082, 0.06), (0.015, -0.096, 0.045), (0.03, -0.086, 0.028)], 0.006,
               (0.03, 0.014, 0), 2)
    head.nape(0.1)
    hats.nightcap(head, gown * 0.7, rgb("788494"))
    body = Body(Build(1.42, 0.85, 0.8, stoop=0.05, head=1.5), face.skin, fine)
    garments.tunic(body, gown, 0.85)
    garments.cape(body, blanket, 0.84, 16)
    garments.muffler(body, blanket, 0.03, 0.06)
    garments.seat(body, blanket, gown, rgb("a86860"))
    body.arm("L", (0.18, -0.08, 1.12), (0.04, -0.21, 1.27), blanket)
    body.arm("R", (0.18, -0.08, 1.12), (0.06, -0.3, 1.05), blanket)
    return Person(head, body, "886040", bow=4, lean=-7, view=(0.16, 0.08), framing=(0.005, 0.3),
                  seconds=4)


def reeve(fine: bool) -> Person:
    face = Features(rgb("c8a080"), rgb("587068"), jaw=0.92, nose_width=0.85, nose_length=1.35,
                    brow=0.75, lips=0.7, eye_opening=0.78, lashes=1.6, eye_tilt=0.002, age=0.8,
                    smile=-0.0035, outline=(0.97, 0.93, 1.03), chin=0.006, flesh=-0.7,
                    mouth_width=0.85)
    head, gown = Head(face, "807c7c", fine), rgb("701c2c")
    head.brows(0.0028, 0.009)
    head.combed(0.06, (0, 1, 0.3))
    head.bun((0, 0.115, 0), 0.04)
    hats.flat_cap(head, rgb("302838"))
    body = Body(Build(1.72, 1.02, 1, bust=0.025), face.skin, fine)
    garments.tunic(body, gown, 0.03)
    body.add([body.cloth(1.25, 0.04, rgb("302838"), 0.016, ((-6, 6), (-22, 22)))])
    garments.muffler(body, BONE * 1.3, 0.018, 0.015)
    garments.chain_of_office(body)
    body.legs(gown, top=0)
    body.arm("L", (0.26, 0.07, 1.12), (0.06, 0.17, 1), gown)
    body.arm("R", (0.25, 0, 1.11), (0.12, -0.25, 1.12), gown, things.scroll(), cuff=0.065)
    return Person(head, body, "405870", bow=-5, view=(0.34, -0.04), framing=(-0.035, 0.35))


def widow(fine: bool) -> Person:
    face = Features(rgb("d0ac98"), rgb("706048"), jaw=0.92, nose_length=0.85, brow=0.55, lips=0.9,
                    lashes=1.6, eye_tilt=-0.002, age=0.75, smile=-0.003, cheeks=0.6, flesh=0.7,
                    outline=(1, 1.04, 0.92), eye_size=1.12, mouth_width=0.8)
    head, black = Head(face, "584840", fine), rgb("302c38")
    head.blush((0.031, -0.076, -0.011), (0.02, 0.03, 0.009), "b06060", 0.6)
    head.brows(0.0026, -0.008)
    head.nape(0.14)
    hats.mourning_veil(head, black)
    body = Body(Build(1.56, 1.15, 0.9, bust=0.03, stoop=0.04, head=1.38), face.skin, fine)
    garments.tunic(body, black, 0.03)
    garments.cape(body, black * 0.7, 1.15, 25, 0.03)
    body.add([garments.stud(body, 1.42, 0, 0.02, STEEL * 1.6)])
    body.legs(black, SOOT * 3, 0)
    body.arm("L", (0.25, -0.02, 1.1), (0.04, -0.25, 1.04), black)
    body.arm("R", (0.25, -0.02, 1.1), (0.03, -0.26, 1.11), black, things.posy(BONE * 1.4))
    return Person(head, body, "706888", bow=3, lean=5, view=(-0.2, 0.02), framing=(-0.015, 0.3),
                  seconds=7)


def dead_husband(fine: bool) -> Person:
    face = Features(rgb("8c9894"), rgb("b8c0a0"), jaw=0.95, nose_length=1.1, nose_width=1.1,
                    eye_opening=1.2, age=0.8, smile=0.006, grins=True, flesh=-1, ears=2,
                    outline=(0.97, 0.92, 1.12), eye_size=1.15, mouth_width=1.25, wryness=0.004)
    head, suit = Head(face, "302c28", fine), rgb("3c4058")
    head.smudge("68785c", 0.25)
    head.blush((0.031, -0.074, -0.004), (0.026, 0.03, 0.022), "484058", 0.7)
    head.brows(0.0036, -0.007)
    head.combed(0.07, (0, 0.8, 0.7), 0.003)
    hats.tall_hat(head, suit * 0.6, rgb("684878"))
    body = Body(Build(1.76, 0.85, 0.95), face.skin, fine)
    garments.tunic(body, suit, 0.76)
    body.parts = [blotch(part, rgb("584830"), 8, 0.2) for part in body.parts]
    garments.shirt_front(body, BONE * 1.2, suit * 0.55, 1.2)
    garments.muffler(body, BONE * 1.2, 0.014, 0.02)
    garments.flower(body, 1.4, 36, rgb("f0e8d0"))
    body.legs(suit, SOOT * 3, 0.12)
    body.arm("L", (0.23, 0.02, 1.1), (0.25, -0.05, 0.84), suit)
    body.arm("R", (0.32, -0.06, 1.2), (0.4, -0.16, 1.48), suit, waves=True)
    return Person(head, body, "587048", bow=-3, lean=8, view=(0.16, 0), framing=(-0.005, 0.35),
                  seconds=4)


def miner(fine: bool) -> Person:
    face = Features(rgb("b88868"), rgb("6888a8"), jaw=1.18, nose_width=1.6, nose_length=0.9,
                    brow=1.45, eye_opening=0.95, age=0.7, smile=-0.001, cheeks=0.4,
                    outline=(1.04, 1.1, 0.95), nose_size=1.15)
    head, shirt = Head(face, "282220", fine), rgb("586068")
    head.smudge("282428", 0.42)
    head.brows(0.006, 0.004, 0.003)
    head.beard(0.05, 0.065)
    head.moustache(0.045, 0.02)
    head.locks([(0.07, 0.025, 0.04), (0.078, 0.03, 0), (0.062, 0.035, -0.05)], 0.02,
               (-0.055, 0.07, 0), 4)
    head.nape(0.05)
    hats.candle_helmet(head)
    body = Body(Build(1.6, 1.28, 1.28, belly=0.02, stoop=0.05, head=1.4), face.skin, fine)
    garments.tunic(body, rgb("685030"), 0.78)
    garments.muffler(body, rgb("a03828"), 0.022)
    garments.belt(body, SOOT * 4)
    body.legs(rgb("3c3c44"))
    body.arm("L", (0.35, 0.02, 1.11), (0.34, -0.1, 0.86), shirt, rolled=True)
    body.arm("R", (0.35, -0.02, 1.12), (0.34, -0.28, 1.14), shirt, things.pick(), rolled=True)
    return Person(head, body, "785028", view=(0.28, 0), framing=(0, 0.32))


def apprentice(fine: bool) -> Person:
    face = Features(rgb("d8a884"), rgb("488858"), jaw=0.88, nose_width=1.1, nose_length=0.7,
                    brow=0.55, eye_opening=1.12, smile=0.002, cheeks=0.1, ears=2.1,
                    outline=(1.02, 0.93, 0.92), eye_size=1.18, wryness=0.005)
    head, shirt = Head(face, "b85820", fine), rgb("b8ac90")
    head.face = freckled(head.face, rgb("985028")) if fine else head.face
    head.brows(0.003, -0.005)
    head.combed(0.066, (0, 0.3, 1))
    head.locks([(0.008, -0.05, 0.1), (0.012, -0.06, 0.14), (0.03, -0.085, 0.145)], 0.014,
               (0, 0.11, 0.005), 2)
    head.locks([(0.045, -0.03, 0.085), (0.06, -0.035, 0.12), (0.09, -0.04, 0.115)], 0.014,
               (0, 0.08, -0.01), 2)
    hats.goggles(head)
    body = Body(Build(1.56, 0.8, 0.84, head=1.42), face.skin, fine)
    garments.tunic(body, rgb("286468"), 0.86)
    garments.shirt_front(body, shirt, rgb("1c4448"), 1.3)
    garments.belt(body)
    garments.belt_tools(body)
    body.legs(rgb("684c30"), top=0.24)
    body.arm("L", (0.22, -0.02, 1.12), (0.2, -0.27, 1.18), shirt, things.gear(), rolled=True)
    body.arm("R", (0.22, 0.03, 1.11), (0.24, -0.05, 0.86), shirt, rolled=True)
    return Person(head, body, "307070", lean=-4, view=(-0.24, 0.08), framing=(0, 0.31), seconds=4)


def hermit(fine: bool) -> Person:
    face = Features(rgb("b89878"), rgb("8868a8"), jaw=0.9, nose_width=0.95, nose_length=1.2,
                    lips=0.85, eye_opening=1.3, age=0.6, smile=-0.003, flesh=-1,
                    outline=(0.95, 0.87, 1.06), eye_size=1.12, wryness=-0.003)
    head, robe = Head(face, "504030", fine), rgb("702c34")
    head.blush((0.031, -0.076, -0.01), (0.024, 0.03, 0.014), "584040", 0.65)
    head.stubble(0.009)
    head.brows(0.004, -0.008, 0.001)
    head.combed(0.06, (0, 0.6, 1))
    head.locks([(0.055, -0.04, 0.06), (0.095, -0.04, 0.01), (0.065, -0.03, -0.05),
                (0.095, -0.04, -0.11)], 0.013, (0, 0.11, 0))
    head.nape(0.1)
    hats.raised_mask(head)
    body = Body(Build(1.68, 0.84, 0.9, stoop=0.12), face.skin, fine)
    garments.tunic(body, robe, 0.42, 0.09)
    body.parts = [blotch(part, rgb("484028"), 7, 0.35) for part in body.parts]
    garments.muffler(body, robe * 0.8, 0.034, 0.05)
    body.add([body.cloth(1.04, 1.01, ROPE, 0.022, folds=0)])
    body.legs(face.skin * 0.7, ROPE * 0.6, 0.2)
    body.arm("L", (0.21, -0.06, 1.12), (0.03, -0.24, 1.27), robe, rolled=True)
    body.arm("R", (0.23, -0.02, 1.11), (0.26, -0.14, 0.87), robe, things.bundle(), rolled=True)
    return Person(head, body, "503870", bow=3, view=(-0.3, 0.05), framing=(0.005, 0.32), seconds=4)


def penitent(fine: bool) -> Person:
    face = Features(rgb("c8a088"), rgb("506838"), jaw=1.0, nose_width=1.25, nose_length=0.85,
                    brow=0.55, eye_opening=1.1, lashes=1.4, age=0.6, smile=0.001, cheeks=0.5,
                    outline=(1.03, 1.02, 0.96), eye_size=1.12, wryness=0.005)
    head, sacking = Head(face, "884018", fine), rgb("84745c")
    head.blush((0.031, -0.076, -0.011), (0.022, 0.03, 0.011), "806068", 0.6)
    head.smudge("584838", 0.15)
    head.brows(0.003, -0.007)
    head.combed(0.064, (0, 0.3, 1), 0.003)
    head.nape(0.04)
    body = Body(Build(1.64, 1.02, 0.92, bust=0.025, stoop=0.03, head=1.36), face.skin, fine)
    garments.tunic(body, sacking, 0.2, 0.05)
    body.parts = [blotch(part, rgb("484030"), 7, 0.3) for part in body.parts]
    garments.muffler(body, rgb("702c34"), 0.026, 0.06)
    body.add([body.cloth(1.04, 1.01, ROPE, 0.022, folds=0)])
    body.legs(face.skin * 0.8, face.skin * 0.6, 0.16)
    body.arm("L", (0.23, -0.04, 1.11), (0.04, -0.24, 1.2), sacking, rolled=True)
    body.arm("R", (0.23, -0.04, 1.11), (0.04, -0.25, 1.16), sacking, rolled=True)
    return Person(head, body, "584070", bow=-2, lean=6, view=(0.24, 0.04), seconds=4)
