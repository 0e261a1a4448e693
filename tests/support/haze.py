"""Games of Haze brought to a given point, over the API."""

from hearthside.games.haze.stand_in.ideas import BOND_LABELS, PREMISES

SENTENCES = [fact for premise in PREMISES for fact in premise.facts]
NAMES = ["Mara", "Bram", "Ines", "Juno", "Kit", "Pell", "Dov", "Sable"]


def in_play(api, players=3, **options):
    """Callers in turn order, with the theme Debt paid at 1 each."""
    callers = api.seated("haze", names=NAMES[:players], options=options)
    callers[0].act("edit_concept", who=PREMISES[0].who, where=PREMISES[0].where, when=PREMISES[0].when)
    callers[0].act("set_theme", slot=1, name="Debt", cost=1)
    for caller in callers:
        caller.act("buy_in", tokens=5)
    order = callers[0].view()["order"]
    return sorted(callers, key=lambda caller: order.index(caller.seat))


def on_turn(callers):
    turn = callers[0].view()["turn"]
    return next(caller for caller in callers if caller.seat == turn)


def grow(callers, facts, bonds):
    """Write this many Facts, then tie this many Bonds, each between the nearest cards that allow one."""
    for text in SENTENCES[:facts]:
        on_turn(callers).act("establish_fact", text=text)
    for count in range(bonds):
        mover = on_turn(callers)
        view = mover.view()
        tied = [set(bond.get("ends", ())) for bond in view["bonds"]]
        _, start, end = min(
            (abs(complex(*own["at"]) - complex(*other["at"])), own["id"], other["id"])
            for own in view["facts"]
            for other in view["facts"]
            if own["creator"] == mover.seat and own is not other and {own["id"], other["id"]} not in tied
        )
        mover.act("establish_bond", **{"from": start, "to": end}, label=BOND_LABELS[count % len(BOND_LABELS)])
