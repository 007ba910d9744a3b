"""Lists the props and writes them to assets/models."""

from collections.abc import Callable, Sequence

from kit.catalogue import chosen
from kit.glb import export
from kit.model import Model
from kit.sheet import contact_sheet, sketch
from props import (belfry, chapel, doors, foundry, furniture, graves, houses, landmark, lights,
                   litter, machines, meadow, shops, stores, tombs, trees, vehicles,
                   village, waymarks, wayside, works)

#: A prop's id is its function's name, with hyphens.
MAKERS: tuple[Callable[[], Model], ...] = (
    doors.door, doors.cell_door, doors.clockwork_door, doors.portcullis, doors.secret_wall,
    machines.lever, machines.spike_trap, machines.fire_trap, machines.dart_trap,
    machines.pressure_plate, machines.lift, machines.gears, machines.arrow, machines.dart,
    lights.torch, lights.brazier, lights.candles, lights.chandelier, lights.font,
    stores.barrel, stores.crate, stores.urn, stores.chest,
    tombs.slab, tombs.sarcophagus, tombs.statue, tombs.coffin, tombs.niche, tombs.plaque,
    chapel.banner, chapel.altar, chapel.pew, chapel.lectern, chapel.railing, chapel.bell,
    chapel.keycard_stand,
    furniture.table, furniture.bookshelf, furniture.weapon_rack, furniture.shackles, furniture.cage,
    litter.bones, litter.rubble, litter.straw, trees.tree, trees.bush, trees.pine,
    graves.headstone, graves.grave_cross, graves.fence, graves.spoil_heap, graves.open_grave,
    graves.boulder, graves.rock_bank, graves.pit_prop, graves.pit_frame,
    belfry.bell_frame, belfry.peal_frame, belfry.bell_beam,
    wayside.shrine, wayside.pedlar, wayside.sack, wayside.remains,
    houses.cottage, houses.farmhouse, houses.windmill,
    village.well, village.lamp_post, village.market_stall, village.mill_bin, village.tithe_box,
    village.noticeboard, village.rail_fence, village.graveyard_gate, village.gravestone,
    village.gravestone_obelisk,
    meadow.herb, meadow.tussock, meadow.wildflowers, meadow.haystack,
    meadow.burrow,
    waymarks.waystone, waymarks.standing_stone, waymarks.signpost, waymarks.way_door,
    waymarks.great_door,
    waymarks.ruined_arch, vehicles.coach_wreck, vehicles.mine_cart, vehicles.rowing_boat,
    shops.counter, shops.potion_shelf, shops.bed, shops.shop_sign, shops.fountain,
    works.forge, works.furnace, works.sluice_wheel, works.hand_bell, works.blade,
    foundry.trip_hammer, foundry.pendulum, landmark.great_tower)
PROPS = {maker.__name__.replace("_", "-"): maker for maker in MAKERS}


def build(ids: Sequence[str]) -> None:
    sketches = []
    for name in chosen(ids, PROPS):
        model = PROPS[name]()
        export(model, name)
        sketches.append(sketch(model.parts, name))
        if model.clips:
            sketches.append(sketch(model.posed(model.clips["open"].pose(1)), f"{name}-open"))
    contact_sheet(sketches, "props", 8)
