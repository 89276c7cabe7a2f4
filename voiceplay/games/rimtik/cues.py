"""The events of a hosted game. Live cues are a few words, and end with what to do next."""

from voiceplay.games.event import Earcon, Event, Letter, Line, Quote
from voiceplay.games.game import Ruling
from voiceplay.games.rimtik import lines
from voiceplay.games.rimtik.cards import Card
from voiceplay.games.rimtik.demand import Parrot
from voiceplay.games.rimtik.position import Phase, Position
from voiceplay.games.verdict import Verdict


def dealt(game: Position) -> list[Event]:
    counts = {player: len(hand) for player, hand in game.piles.hands.items()}
    say = [Line("rimtik-round", round=game.round)]
    detail = []
    if game.round == 1:
        say.insert(0, Line("rimtik-welcome", players=game.setup.seats, rounds=game.rules.rounds))
        if len(game.setup.players) > 1 and not game.rules.in_turns:
            detail.append(Line("rimtik-name-first"))
    hands = [
        Event("hand", _held(game, each), detail=hand(game, each), seat=each)
        for each in game.setup.players
    ]
    return [Event("round", {"round": game.round, "cards": counts}, say, detail), *hands]


def hand(game: Position, player: str) -> list[Line]:
    cards = game.piles.hands[player]
    return [Line("rimtik-hand", player=player, count=len(cards)), *map(lines.card_name, cards)]


def _held(game: Position, player: str) -> dict[str, object]:
    return {"player": player, "cards": [card.face for card in game.piles.hands[player]]}


def verdict(game: Position, ruling: Ruling) -> Event:
    found = ruling.finding
    if found.verdict is not Verdict.ACCEPTED:
        earcon = Earcon.FAULT if found.verdict is Verdict.FAULT else Earcon.UNSURE
        return Event("verdict", ruling.facts, [lines.grounds(ruling, game.demand)], earcon=earcon)
    word = found.heard or ""
    played = [Line("rimtik-played", player=ruling.player, word=Quote(word))] if word else []
    if ruling.player not in game.setup.bots:
        return Event("verdict", ruling.facts, note=played, earcon=Earcon.ACCEPTED)
    if game.parrot is Parrot.GRADUATE:
        letters = [Letter(letter) for letter in word if letter.isalpha()]
        played = [Line("rimtik-spelt", player=ruling.player, letters=letters, word=Quote(word))]
    return Event("verdict", ruling.facts, played)


def laid(game: Position, player: str, card: Card) -> Event:
    left = len(game.piles.hands[player])
    say = [Line("rimtik-rimtik", player=player)] if card.grey else []
    if left == 1:
        say.append(Line("rimtik-last-card", player=player))
    return Event("card", {"player": player, "card": card.face, "left": left}, say)


def drawn(game: Position, player: str, card: Card | None) -> list[Event]:
    if card is None:
        return [Event("draw", {"player": player, "drawn": 0}, [Line("rimtik-nothing-to-draw")])]
    told = Event("draw", {"player": player, "drawn": 1}, [Line("rimtik-draws", player=player)])
    if player in game.setup.bots:
        return [told]
    got = Line("rimtik-you-get", card=lines.card_name(card))
    return [told, Event("hand", _held(game, player), detail=[got], seat=player)]


def turn_passed(player: str) -> Event:
    return Event("pass", {"player": player}, note=[Line("rimtik-passes", player=player)])


def slap_now(game: Position) -> Event:
    people = [player for player in game.yet_to_slap if player in game.setup.players]
    say = [Line("rimtik-slap-now", count=len(people))] if people else []
    return Event("slap-now", {"players": game.yet_to_slap}, say)


def slapped(game: Position, player: str) -> Event:
    """Silent but for an earcon: the others are still racing to be heard."""
    note = [Line("rimtik-slapped", player=player)]
    earcon = Earcon.ACCEPTED if player in game.setup.players else None
    return Event("slap", {"player": player}, note=note, earcon=earcon)


def next_play(game: Position) -> list[Event]:
    turn = game.turn if game.one_at_a_time else None
    if game.phase is Phase.OPENING:
        person = game.turn in game.setup.players
        line = Line("rimtik-open" if person else "rimtik-bot-opens", player=game.turn)
        return [Event("opening", {"turn": turn}, [line])]
    top, demand = game.piles.top, game.demand
    assert top is not None
    say = [lines.parrot_rule(game.parrot)] if game.parrot != game.parrot_told else []
    if game.setup.players and all(map(game.barred, game.setup.players)):
        say.append(Line("rimtik-bots-next"))  # or the cue would invite a word that cannot count
    say.append(Line("rimtik-top", colours=lines.colours(top)))
    if turn in game.setup.players and len(game.setup.seats) > 1:
        say.append(Line("rimtik-turn", player=game.turn))
    facts = {
        "top": top.face,
        "need": demand.need,
        "word": demand.previous or None,
        "parrot": game.parrot,
        "turn": turn,
    }
    return [Event("cue", facts, [*say, lines.wanted(demand)]), *_hints(game)]


def _hints(game: Position) -> list[Event]:
    """For those who cannot see their hand. In a race of people, only if all are stuck."""
    stuck = not any(map(game.playable, game.setup.seats))
    hints = []
    for player in game.setup.players:
        unhurried = bool(game.alone) or (game.rules.in_turns and player == game.turn)
        if game.playable(player, grey=True) and (unhurried or stuck):
            hint = "rimtik"
        elif unhurried and not (game.barred(player) or game.playable(player)):
            hint = "no-fit"
        else:
            continue
        say = [Line(f"rimtik-hint-{hint}", player=player)]
        hints.append(Event("hint", {"hint": hint}, say, seat=player))
    return hints


def reminder(game: Position) -> Event:
    if game.phase is Phase.SLAP:
        return slap_now(game)
    if game.phase is Phase.OPENING:
        return Event("reminder", say=[Line("rimtik-open", player=game.turn)])
    wanted = lines.wanted(game.demand)
    if game.claim and game.claim.card:
        return Event("reminder", say=[Line("rimtik-turn", player=game.claim.player), wanted])
    say = [Line("rimtik-turn", player=game.turn)] if game.rules.in_turns else []
    way_out = Line("rimtik-may-pass", passing=lines.sayings(game.setup.lang)["pass"])
    return Event("reminder", say=[*say, wanted, way_out])
