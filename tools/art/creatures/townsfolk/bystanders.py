"""Those who fill the square and the inn."""

from creatures.townsfolk import garments, hats, things
from creatures.townsfolk.body import Body, Build
from creatures.townsfolk.features import Features
from creatures.townsfolk.head import Head
from creatures.townsfolk.person import Person
from kit.paint import blotch
from kit.palette import BONE, ROPE, SOOT, STEEL, rgb
from portraits import headgear


def risen(head: Head) -> None:
    """The look of those who have come back."""
    head.smudge("68785c", 0.25)
    head.blush((0.031, -0.074, -0.004), (0.026, 0.03, 0.022), "484058", 0.7)


def egg_wife(fine: bool) -> Person:
    face = Features(rgb("d0987c"), rgb("587040"), jaw=1.0, nose_width=1.2, nose_length=0.8,
                    brow=0.5, lashes=1.5, smile=0.004, cheeks=1.1, flesh=0.9, age=0.4,
                    outline=(1.05, 1.08, 0.94))
    head, dress = Head(face, "784820", fine), rgb("3c6078")
    head.blush((0.044, -0.07, -0.032), 0.028, "c85848", 0.6)
    head.brows(0.0028, -0.003)
    head.nape(0.08)
    head.wear(headgear.bandana(rgb("d8c890")), 300)
    body = Body(Build(1.6, 1.25, 0.98, belly=0.04, bust=0.04, head=1.36), face.skin, fine)
    garments.tunic(body, dress, 0.05)
    garments.apron(body, BONE * 1.2, 1.06, 0.3, rgb("a89060"))
    body.legs(dress, top=0)
    body.arm("L", (0.38, 0.06, 1.15), (0.24, -0.08, 1.02), dress, rolled=True)
    body.arm("R", (0.38, 0.06, 1.15), (0.24, -0.08, 1.02), dress, rolled=True)
    return Person(head, body, "7c6830", bow=-3, lean=4, seconds=4)


def carter(fine: bool) -> Person:
    face = Features(rgb("8c6040"), rgb("483020"), jaw=1.1, nose_width=1.35, brow=1.2,
                    eye_opening=0.7, age=0.5, outline=(1.0, 1.06, 1.02))
    head, smock = Head(face, "282018", fine), rgb("a08858")
    head.brows(0.0048, 0.002)
    head.beard(0.04, 0.03)
    head.nape(0.05)
    hats.flat_cap(head, rgb("485030"))
    body = Body(Build(1.8, 1.15, 1.18, belly=0.02), face.skin, fine)
    garments.tunic(body, smock, 0.55)
    garments.muffler(body, rgb("386080"), 0.02)
    body.add([body.cloth(1.04, 1.01, ROPE, 0.022, folds=0)])
    body.legs(rgb("48382c"), SOOT * 4, 0.4)
    body.arm("L", (0.31, 0.02, 1.11), (0.3, -0.08, 0.86), smock, things.bundle())
    body.arm("R", (0.3, -0.02, 1.12), (0.3, -0.28, 1.1), smock, [things.staff(-1.1, 0.3)])
    return Person(head, body, "486038", lean=-3, seconds=7)


def watchman(fine: bool) -> Person:
    face = Features(rgb("c09070"), rgb("607888"), jaw=0.95, nose_length=1.3, eye_opening=0.5,
                    age=0.5, smile=-0.002, ears=1.6, outline=(0.96, 0.95, 1.08))
    head, coat = Head(face, "604828", fine), rgb("7c2c24")
    head.brows(0.004, -0.005)
    head.moustache(0.045, 0.03)
    head.nape(0.05)
    hats.oilskin_hat(head, STEEL * 0.8)
    body = Body(Build(1.78, 0.95, 1.02, stoop=0.04), face.skin, fine)
    garments.tunic(body, coat, 0.66)
    garments.stole(body, rgb("b89838"), 0.7, coat)
    garments.belt(body)
    body.legs(rgb("484438"), SOOT * 5, 0.46)
    body.arm("L", (0.25, 0, 1.1), (0.28, -0.14, 0.9), coat, things.lantern())
    body.arm("R", (0.27, -0.03, 1.12), (0.33, -0.27, 1.2), coat, [things.staff(-1.2, 0.9)])
    return Person(head, body, "704030", bow=5, seconds=8)


def late_grandmother(fine: bool) -> Person:
    face = Features(rgb("98a098"), rgb("c0c8b0"), jaw=0.85, nose_length=1.25, lips=0.5, age=1.5,
                    eye_opening=1.1, smile=-0.004, flesh=-1, chin=0.01, outline=(1, 0.9, 0.98))
    head, shroud = Head(face, "d0d0c8", fine), rgb("b8b4a0")
    risen(head)
    head.brows(0.003, 0.008)
    head.combed(0.06, (0, 1, 0.3))
    head.bun((0, 0.1, 0.06), 0.042)
    body = Body(Build(1.48, 0.88, 0.82, stoop=0.18, head=1.42), face.skin, fine)
    garments.tunic(body, shroud, 0.05, 0.04)
    body.parts = [blotch(part, rgb("584830"), 8, 0.25) for part in body.parts]
    garments.cape(body, rgb("68486c"), 1.1, 20, 0.03)
    body.legs(shroud, top=0)
    body.arm("L", (0.22, -0.06, 1.1), (0.05, -0.3, 1.08), shroud, things.posy(rgb("a08858")))
    body.arm("R", (0.25, -0.04, 1.12), (0.22, -0.3, 0.98), shroud, [things.staff(-0.98, 0.07)])
    return Person(head, body, "586058", bow=-6, seconds=6)


def late_drinker(fine: bool) -> Person:
    face = Features(rgb("909c98"), rgb("b8c0a0"), jaw=1.1, nose_width=1.5, nose_size=1.2, age=0.7,
                    eye_opening=0.6, smile=0.005, grins=True, flesh=0.6, outline=(1.06, 1.1, 0.98))
    head, shirt = Head(face, "504840", fine), rgb("a8a088")
    risen(head)
    head.blush((0, -0.102, -0.03), 0.024, "785878", 0.7)
    head.stubble()
    head.brows(0.0045, -0.006)
    hats.nightcap(head, shirt, rgb("884038"))
    body = Body(Build(1.7, 1.25, 1.05, belly=0.08), face.skin, fine)
    garments.tunic(body, shirt, 0.4, 0.05)
    body.parts = [blotch(part, rgb("584830"), 8, 0.22) for part in body.parts]
    body.legs(face.skin * 0.8, face.skin * 0.6, 0.2)
    body.arm("L", (0.33, 0.02, 1.11), (0.33, -0.06, 0.86), shirt)
    body.arm("R", (0.34, -0.04, 1.14), (0.26, -0.3, 1.3), shirt, things.tankard())
    return Person(head, body, "685868", bow=-5, lean=9, seconds=5)


def errand_girl(fine: bool) -> Person:
    face = Features(rgb("a87450"), rgb("583818"), jaw=0.86, nose_length=0.6, brow=0.35,
                    eye_opening=1.15, smile=0.004, cheeks=0.6, outline=(1.05, 0.98, 0.85),
                    eye_size=1.25, lashes=1.3)
    head, frock = Head(face, "28181c", fine), rgb("b88030")
    head.brows(0.003, -0.004)
    head.combed(0.066, (0, 0.3, 1))
    head.bun((0.075, 0.04, 0.085), 0.036)
    head.bun((-0.075, 0.04, 0.085), 0.036)
    body = Body(Build(1.22, 0.9, 0.82, head=1.6), face.skin, fine)
    garments.tunic(body, frock, 0.45)
    garments.apron(body, rgb("607848"), 1.36, 0.55, SOOT * 4)
    body.legs(face.skin, SOOT * 5, 0.14)
    body.arm("L", (0.24, 0.07, 1.12), (0.05, 0.16, 1), frock)
    body.arm("R", (0.24, 0.07, 1.12), (0.05, 0.17, 1.02), frock)
    return Person(head, body, "806030", bow=-10, lean=-6, seconds=3)


BYSTANDERS = (egg_wife, carter, watchman, late_grandmother, late_drinker, errand_girl)
