"""Each walk plays through the API, brings a `Screen` to each step, and yields that step's name."""

from hearthside.games.haze.stand_in.ideas import BOND_LABELS
from tests.support.api import Caller, body_of
from tests.support.haze import SENTENCES
from tests.support.moves import plain_values

CASTS = {
    2: ["Christopher", "Alexandrina"],
    8: [
        "Maximiliana Wolkenstein-Rodenegg",
        "عبد الرحمن بن محمد الهاشمي",
        "Александра Константинопольская",
        "山田太郎左衛門尉景元",
        "Oluwadamilare Featherstonehaugh",
        "Nguyễn Thị Phương Thảo",
        "אביגיל בת־שבע רוזנצווייג",
        "Αλέξανδρος Παπαδημητρακόπουλος",
    ],
}
TITLE = "The very long Thursday evening at the old mill"
PROSE = (
    "The river came over the low field in the night, and by morning the whole household stood along the wall "
    "with buckets, arguing about whose turn it had been to mend the sluice and whether the miller would ever "
    "forgive the debt that his grandmother had written in the ledger."
)
HANDS = ["rock", "paper", "scissors"]
DIRECTIONS = ["n", "ne", "e", "se", "s", "sw", "w", "nw"]
DISTANCES = ["nearby", "day_out", "far"]
MAY_SCROLL = {"home", "home-with-tables", "rules-page", "deck-choice", "deck-preview"}


def _opened(screen, step, *controls):
    screen.activate(*controls)
    screen.wait_for("dialog")
    yield step
    # A phone's sheet may have gone when the window was a laptop's.
    if screen.has("dialog"):
        screen.activate("close")


def _lobby(screen, api, game, names, **options):
    seats = api.seated(game, names, start=False, title=TITLE, options=options)
    screen.watch(seats[0])
    return seats


def _agree(seats):
    for seat in seats:
        if seat.prompt("answer"):
            seat.act("answer", agree=True)


def _answer(seat, prompt, number):
    """Answer as a wordy player would. Neighbours throw different hands."""
    values = plain_values(prompt)
    for field in prompt["fields"]:
        if field["kind"] == "text" and field["name"] != "name":
            values[field["name"]] = PROSE[: min(field["max_length"], 160 if field["name"] == "story" else 28)]
    match prompt["action"]:
        case "throw":
            values["hand"] = HANDS[number % 3]
        case "begin_scene":
            values["kind"] = "goal"
        case "explore":
            # On the first player's land, so that they frame the scene.
            view = seat.view()
            spot = next(
                at for at, arm in enumerate(view["spots"]) if view["arrival"][0] in view["sectors"][arm]
            )
            values |= {"direction": DIRECTIONS[spot // 3], "distance": DISTANCES[spot % 3]}
        case "add_to_map":
            values = {}
    seat.act(prompt["action"], **values)


def _next_needed(seats):
    awaited = seats[0].snapshot()["awaited"]
    for number, seat in enumerate(seats):
        if seat.seat in awaited:
            return seat, next(prompt for prompt in seat.prompts() if prompt["needed"]), number
    return None


def home(screen, api, names):
    """The pages outside a table, and the dialogs that every game shares."""
    screen.open("/")
    screen.wait_for("games")
    yield "home"
    seats = api.seated("haven-swirl", names, title=TITLE)
    for seat in seats:
        seat.act("narrate", text=PROSE)
    screen.watch(seats[0].spectator)
    yield from _opened(screen, "join", "main button")
    screen.watch(seats[0])
    for control in ("menu", "seat", "rule", "story"):
        yield from _opened(screen, control, control)
    for item in ("invite", "settings", "safety", "storybook", "notices", "evening"):
        yield from _opened(screen, item, "menu", item)
    seats[0].act("write_card", kind="place", name=TITLE, text=PROSE)
    for step in ("notebook", "card"):
        screen.watch(seats[0])
        if not screen.has("dialog"):
            screen.activate("story")
        screen.activate(step)
        yield step
    screen.activate("close")
    screen.seat = None
    seats[1].act("pause")
    screen.watch(seats[0])
    yield "paused"
    screen.open("/")
    screen.wait_for("games")
    screen.settle()
    yield "home-with-tables"
    screen.open("/rules/haze")
    screen.settle()
    yield "rules-page"


def haven_swirl(screen, api, names):
    """Every kind of prompt that the first player meets, with its form, and a wait for someone else."""
    seats = _lobby(screen, api, "haven-swirl", names, months=2)
    yield "lobby"
    me = seats[0]
    me.act("start")
    seen = set()
    while needed := _next_needed(seats):
        seat, prompt, number = needed
        view, action = me.view(), prompt["action"]
        stage = (view["activity"] or {}).get("kind") or view["phase"]
        step = f"{stage}-{action}".replace("_", "-") if seat is me else "waiting"
        if step not in seen and (seat is me or view["month"] == 2):
            seen.add(step)
            screen.watch(me)
            yield step
            if seat is me:
                yield from _haven_form(screen, step, action)
        _answer(seat, prompt, number)
    screen.watch(me)
    yield "ended"


def _haven_form(screen, step, action):
    if action == "begin_scene":
        for planned, control in {"scene": "offered seat", "explore": "west", "practice": "practice"}.items():
            screen.activate(control)
            yield f"{planned}-planned"
            screen.activate("back")
        yield from _opened(screen, "game-panel", "game panel")
    elif action == "order_arrivals":
        yield from _opened(screen, f"{step}-form", "change the order")


def to_first_drawing(seats):
    while not seats[0].prompt("add_to_map"):
        _answer(*_next_needed(seats))


def to_first_throw(seats):
    while not seats[0].prompt("throw"):
        _answer(*_next_needed(seats))


def drawing(screen, api, names):
    seats = api.seated("haven-swirl", names, title=TITLE)
    to_first_drawing(seats)
    seats[0].act("draw", kind="stamp", stamp="campfire", x=0, y=0, width=300)
    screen.watch(seats[0])
    screen.activate("colours")
    yield "colours"
    screen.activate("colours", "stamps")
    yield "stamps"
    screen.activate("stamps", "list of marks")
    yield "list-of-marks"
    screen.activate("listed mark")
    screen.wait_for("mark's card")
    yield "marks-card"
    screen.seat = None
    screen.watch(seats[0])
    screen.go_offline()
    screen.wait_for("offline banner")
    yield "offline"


def _roll(seats):
    """The first to roll gets the best dice, and all others the worst."""
    face = 6
    while prompt := seats[0].prompt("enter_dice"):
        seats[0].act("enter_dice", **{field["name"]: face for field in prompt["fields"]})
        face = 1


def haze(screen, api, names):
    """The dice are entered as real ones, so that every run has the same order of play and the same winner."""
    seats = _lobby(screen, api, "haze", names, challenges=True)
    yield "lobby"
    me, last = seats[0], seats[-1]

    def at(step, seat=me):
        screen.watch(seat)
        return step

    def on_turn():
        turn = me.view()["turn"]
        return next(seat for seat in seats if seat.seat == turn)

    def pass_until(seat):
        while (mover := on_turn()) is not seat:
            mover.act("pass")

    me.act("start")
    yield at("concept-blank")
    me.act("edit_concept", who=PROSE[:90], where=PROSE[:160], when=PROSE[:40], what=PROSE)
    me.act("write_card", kind="person", name="The miller, who holds the ledger", text="An antagonist")
    me.act("set_theme", slot=1, name="What we owe to those who came before us", cost=1)
    me.act("set_theme", slot=2, name="Forgiveness", cost=1)
    for seat in seats[1:]:
        seat.act("buy_in", tokens=5)
    yield at("buy-in")
    last.act("propose_compromise")
    yield at("compromise")
    me.act("answer", agree=False)
    me.act("set_real_throws", on=True)
    _agree(seats)
    me.act("buy_in", tokens=5)
    yield at("real-dice")
    _roll(seats)
    yield at("first-turn")

    for number, seat in enumerate(seats):
        if seat is last:
            yield at("last-seats-turn", last)
        seat.act("establish_fact", text=f"{number + 1}. {PROSE}")
    facts = [fact["id"] for fact in me.view()["facts"]]
    me.act("establish_bond", **{"from": facts[0], "to": facts[1]}, label="was promised long ago to")
    yield at("waiting")
    pass_until(me)
    yield at("turn")
    screen.activate("fact", "challenge")
    yield "choosing"
    screen.activate("fact to choose")
    yield "stakes"
    screen.seat = None
    # A new wording opens a Fact to objections again.
    for seat, fact in zip(seats, facts[:2], strict=False):
        seat.act("reword_fact", fact=fact, text=f"{PROSE} {fact}")
    last.act("object", fact=facts[0], reason=PROSE)
    yield at("objection")
    seats[2 % len(seats)].act("object", fact=facts[1], reason=PROSE)
    yield at("two-objections")
    screen.activate("objections")
    yield "objections-open"
    screen.activate("objections")
    screen.activate("web")
    yield "two-objections-on-the-web"
    screen.seat = None
    for seat, fact in zip(seats, facts[:2], strict=False):
        seat.act("reword_fact", fact=fact, text=f"{fact}: {PROSE}")
    me.act("challenge", fact=facts[0], against=facts[1], stakes=PROSE)
    _roll(seats)
    yield at("challenge")
    me.act("tell_outcome", text="The wall held.")

    # Two players have tokens for ten Facts and eight for forty.
    for number, text in enumerate(SENTENCES[: me.view()["group_potential"]]):
        on_turn().act("establish_fact", text=text)
        if number % 4 == 0 and (pairs := (mover := on_turn()).view()["bonding"]["pairs"]):
            start, ends = list(pairs.items())[-1]
            label = BOND_LABELS[number % len(BOND_LABELS)].capitalize()
            mover.act("establish_bond", **{"from": start, "to": ends[-1]}, label=label)
    pass_until(me)
    screen.seat = None
    yield at("many-facts")
    screen.activate("web")
    yield "web"
    screen.activate("fact")
    yield "fact-picked"
    screen.activate("put it down", "search the facts")
    yield "searching"
    screen.seat = None
    last.act("propose_ending")
    yield at("ending-proposed")
    _agree(seats)
    yield at("epilogue")
    while needed := _next_needed(seats):
        _answer(*needed)
    yield at("ended")


def questions(screen, api, names):
    """Every deck has one card, so that each run draws the same."""
    screen.open("/")
    screen.activate("question cards")
    screen.wait_for("see the cards")
    yield "deck-choice"
    yield from _opened(screen, "deck-preview", "see the cards")
    card = {"title": TITLE, "text": PROSE}
    decks = [{"name": name, "cards": [card], "played": 1} for name in (TITLE, "2")]
    sheet = {"title": TITLE, "instructions": [card | {"text": f"{PROSE}\n\n{PROSE}"}], "decks": decks}
    made = body_of(api.http.post("/api/sheet-tables", json={"game": "questions", "sheet": sheet}), 201)
    me, neighbour, *_ = [Caller(api, made["table"]).join(name) for name in names]

    def after(seat, action, **values):
        seat.act(action, **values)
        screen.watch(me)

    after(me, "start")
    yield "instruction"
    yield from _opened(screen, "about", "about the deck")
    after(me, "next")
    yield "draw"
    after(me, "draw_card")
    yield "answer"
    if len(names) > 2:
        yield from _opened(screen, "hand-on", "hand it on")
    screen.activate("turn to the map")
    yield "answer-on-the-map"
    screen.seat = None
    after(me, "answer_card", story=PROSE)
    yield "answered"
    neighbour.act("draw_card")
    after(neighbour, "answer_card")
    yield "ended"


WALKS = {"home": home, "haven-swirl": haven_swirl, "drawing": drawing, "haze": haze, "questions": questions}
