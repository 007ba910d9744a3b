"""Those who keep a shop or sell a service."""

from creatures.townsfolk import garments, hats, things
from creatures.townsfolk.body import Body, Build
from creatures.townsfolk.features import Features
from creatures.townsfolk.head import Head
from creatures.townsfolk.person import Person
from kit.paint import blotch
from kit.palette import BONE, LEATHER, SOOT, STEEL, rgb
from kit.part import both_sides
from portraits import headgear
from portraits.attire import GOLD
from portraits.heroes import scarred


def smith(fine: bool) -> Person:
    face = Features(rgb("b47c54"), rgb("604020"), jaw=0.95, nose_width=1.15, nose_length=0.75,
                    brow=0.5, lips=1.3, eye_opening=0.9, lashes=2.1, smile=0.002, cheeks=0.7,
                    outline=(1.04, 1.12, 0.94), wryness=0.005, mouth_width=1.15)
    head, shirt = Head(face, "38201c", fine), rgb("8c8474")
    head.smudge("382820", 0.2)
    head.brows(0.0028, 0.002)
    head.wear(headgear.bandana(rgb("b0501c")), 300)
    head.locks([(0.062, -0.035, 0.04), (0.09, -0.03, 0), (0.075, -0.02, -0.06)], 0.012,
               (0, 0.09, -0.02))
    head.nape(0.06)
    head.plait([(0.06, 0.01, -0.02), (0.11, -0.05, -0.07), (0.07, -0.16, -0.13),
                (0.07, -0.14, -0.26)], 0.016)
    hats.earrings(head, 0.009, GOLD)
    body = Body(Build(1.78, 1.35, 1.3, belly=0.015, bust=0.03), face.skin, fine)
    garments.tunic(body, shirt, 0.75)
    garments.apron(body, LEATHER * 2, 1.39, 0.42, SOOT * 3)
    body.legs(rgb("403830"))
    body.arm("L", (0.43, 0.06, 1.16), (0.26, -0.07, 1), shirt, rolled=True)
    body.arm("R", (0.35, 0, 1.12), (0.33, -0.28, 1.1), shirt, things.tongs(), rolled=True)
    return Person(head, body, "904018", bow=-4, lean=3, view=(-0.3, 0))


def alchemist(fine: bool) -> Person:
    face = Features(rgb("c8a484"), rgb("789040"), jaw=0.86, nose_length=1.55, brow=1.1, lips=0.6,
                    eye_opening=1.15, age=1.4, smile=0.002, outline=(1.1, 0.88, 1.02),
                    eye_size=1.3, nose_size=1.3, ears=1.7, chin=0.01, flesh=-1, wryness=0.004)
    head, smock = Head(face, "d8d4c8", fine), rgb("88906c")
    head.brows(0.004, -0.006, 0.007)
    head.wisps()
    head.locks([(0.004, -0.074, -0.09), (0.008, -0.095, -0.11), (0, -0.1, -0.15)], 0.008,
               (0.006, 0, 0), 1)
    hats.lenses(head)
    body = Body(Build(1.56, 0.92, 0.9, belly=0.015, stoop=0.2, head=1.45), face.skin, fine)
    garments.tunic(body, smock, 0.3)
    body.parts = [blotch(blotch(part, rgb("582c60"), 9, 0.22), rgb("80581c"), 14, 0.2)
                  for part in body.parts]
    garments.muffler(body, rgb("584030"), 0.022)
    body.legs(rgb("484038"), top=0.2)
    body.arm("L", (0.24, -0.06, 1.12), (0.2, -0.34, 1.16), smock, things.flask())
    body.arm("R", (0.25, -0.02, 1.12), (0.22, -0.28, 0.98), smock, [things.staff(-0.98, 0.07)])
    return Person(head, body, "386c30", bow=3, lean=-5, view=(0.36, 0.05))


def spell_seller(fine: bool) -> Person:
    face = Features(rgb("68442e"), rgb("c09030"), jaw=0.86, nose_width=1.05, brow=0.6, lips=1.3,
                    eye_opening=0.78, lashes=2.2, eye_tilt=0.003, smile=0.002, age=0.2,
                    outline=(0.93, 0.88, 1.1), eye_size=1.15, flesh=-0.5, wryness=0.003)
    head, gown = Head(face, "28202c", fine), rgb("583058")
    head.blush((0.036, -0.076, 0.008), (0.022, 0.03, 0.01), "306890", 0.8)
    head.brows(0.0024, -0.001)
    head.combed(0.066, (0, 0.3, 1))
    head.bun((0, 0.025, 0.145), (0.05, 0.05, 0.042))
    hats.earrings(head, 0.018, GOLD)
    body = Body(Build(1.9, 0.84, 0.86, bust=0.02, head=1.22), face.skin, fine)
    garments.tunic(body, gown, 0.03)
    garments.cape(body, rgb("283c80"), 1.14, 30, 0.04)
    garments.stars(body)
    body.legs(gown, top=0)
    body.arm("L", (0.2, 0, 1.1), (0.15, -0.26, 1.04), gown,
             things.books("782820", "28583c", "b08838"), cuff=0.07)
    body.arm("R", (0.22, 0, 1.1), (0.25, -0.22, 1.24), gown, cuff=0.07)
    return Person(head, body, "485098", bow=-3, view=(-0.32, -0.03), framing=(0, 0.36), seconds=7)


def priest(fine: bool) -> Person:
    face = Features(rgb("c49c80"), rgb("607080"), jaw=0.98, nose_width=1.15, nose_length=1.25,
                    lips=0.8, eye_opening=0.62, eye_tilt=-0.003, age=1.2, smile=-0.003, flesh=0.55,
                    outline=(1.02, 0.96, 1.13), nose_size=1.12, ears=1.5)
    head, robe = Head(face, "686058", fine), rgb("44342c")
    head.blush((0.031, -0.076, -0.014), (0.022, 0.03, 0.012), "684c58", 0.8)
    head.stubble()
    head.brows(0.004, -0.009, 0.001)
    body = Body(Build(1.72, 1, 0.92, belly=0.025, stoop=0.07), face.skin, fine)
    garments.tunic(body, robe, 0.04)
    garments.stole(body, rgb("88888c"), 0.55, GOLD)
    garments.muffler(body, robe, 0.02)
    body.legs(robe, top=0)
    body.arm("L", (0.23, 0, 1.1), (0.045, -0.23, 1), robe, cuff=0.075)
    body.arm("R", (0.23, 0, 1.1), (0.035, -0.24, 1.02), robe, cuff=0.075)
    return Person(head, body, "605c58", bow=6, lean=6, view=(0.22, 0), seconds=8)


def trainer(fine: bool) -> Person:
    face = Features(rgb("b07c5c"), rgb("7890a0"), jaw=1.15, nose_width=1.35, nose_length=1.05,
                    brow=1.5, lips=0.7, eye_opening=0.7, age=1.1, smile=-0.002, flesh=-0.5,
                    outline=(0.95, 1.06, 1.05), chin=0.014, wryness=-0.004)
    head, coat = Head(face, "b0aca4", fine), rgb("7c2c24")
    head.face = scarred(head.face, 0.034, -0.005, 0.062, "78342c")
    head.stubble()
    head.brows(0.005, 0.008, 0.003)
    head.combed(0.078, (0, 0.8, 0.7), 0.003)
    head.moustache(0.05, 0.038)
    hats.eye_patch(head)
    body = Body(Build(1.82, 1.08, 1.2), face.skin, fine)
    garments.tunic(body, coat, 0.72)
    garments.belt(body)
    body.add([body.cloth(1.49, 1.36, STEEL * 0.7, 0.016, folds=0).made_of("metal"),
              *(garments.stud(body, height, 0) for height in (1.39, 1.3, 1.2, 1.11))])
    body.legs(rgb("585040"), SOOT * 5, 0.46)
    body.arm("L", (0.38, 0.08, 1.17), (0.21, -0.04, 1.03), coat)
    body.arm("R", (0.3, 0, 1.11), (0.3, -0.27, 1.12), coat, things.practice_sword())
    return Person(head, body, "586470", bow=3, view=(-0.2, -0.05))


def innkeeper(fine: bool) -> Person:
    face = Features(rgb("d49878"), rgb("506838"), jaw=1.15, nose_width=1.55, nose_length=0.95,
                    eye_opening=0.68, age=0.4, smile=0.005, cheeks=1.2, flesh=1.1, grins=True,
                    outline=(1.08, 1.14, 0.98), nose_size=1.15)
    head, shirt = Head(face, "884018", fine), rgb("c0b498")
    head.blush((0, -0.102, -0.03), 0.024, "c04838", 0.7)
    head.blush((0.044, -0.07, -0.032), 0.028, "c85848", 0.6)
    head.brows(0.0045, -0.004, 0.002)
    head.moustache(0.055, -0.012)
    head.locks([(0.066, -0.025, 0.05), (0.088, -0.02, 0.02), (0.076, -0.02, -0.04)], 0.014,
               (-0.012, 0.085, 0))
    body = Body(Build(1.68, 1.35, 1.15, belly=0.09, head=1.38), face.skin, fine)
    garments.tunic(body, rgb("3c5c38"), 0.8)
    garments.shirt_front(body, shirt, rgb("2c482c"), 1.2)
    garments.apron(body, BONE, 1.08, 0.45, rgb("907040"))
    towel = [body.cloth(1.46, 1.16, colour, lift, (arc, arc), 0) for colour, lift, arc in (
        (BONE * 1.3, 0.034, (32, 148)), (rgb("3c5890"), 0.04, (40, 46)))]
    body.add([*towel, *both_sides([garments.stud(body, 1.15, 6)])])
    body.legs(rgb("504030"), top=0.22)
    body.arm("L", (0.42, 0.04, 1.15), (0.3, -0.14, 1.03), shirt, rolled=True)
    body.arm("R", (0.36, -0.03, 1.13), (0.34, -0.3, 1.24), shirt, things.tankard(), rolled=True)
    return Person(head, body, "906020", bow=-4, lean=-5, view=(0.2, 0.05), seconds=5)


def ferryman(fine: bool) -> Person:
    face = Features(rgb("a87858"), rgb("6098a0"), nose_width=1.2, nose_length=1.45, brow=1.35,
                    lips=0.7, eye_opening=0.55, age=1.3, flesh=-0.8, outline=(0.94, 0.92, 1.1),
                    nose_size=1.2, wryness=-0.003)
    head, oilskin = Head(face, "989890", fine), rgb("b08c30")
    head.brows(0.005, 0.004, 0.004)
    head.beard(0.045, 0.05)
    head.nape(0.05)
    hats.oilskin_hat(head, oilskin)
    body = Body(Build(1.84, 0.95, 1, stoop=0.06), face.skin, fine)
    garments.tunic(body, rgb("304450"), 0.5)
    garments.cape(body, oilskin * 0.7, 1.16, 22)
    body.legs(rgb("383c38"), SOOT * 5, 0.44)
    body.arm("L", (0.25, 0, 1.1), (0.28, -0.14, 0.9), rgb("304450"), things.lantern())
    body.arm("R", (0.26, -0.04, 1.12), (0.34, -0.27, 1.22), rgb("304450"), things.pole(-1.22, 1))
    return Person(head, body, "285868", view=(-0.38, -0.06), framing=(-0.01, 0.32), seconds=7)
