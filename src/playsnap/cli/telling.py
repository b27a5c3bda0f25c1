"""A game record, told in sentences."""

from collections.abc import Iterable, Iterator

from msgspec.structs import asdict

from playsnap.decks.deck import MAX_FACE_BYTES
from playsnap.game.cards import Card
from playsnap.game.moves import Call, Race
from playsnap.game.position import Position
from playsnap.game.race import Fault, Snap, Verdict
from playsnap.game.record import Record
from playsnap.game.rules import Rules

LONGEST_NAME = 40  # a name is repeated on every line


def tell(record: Record) -> Iterator[str]:
    """The game's lines. A move's first line has its number, as a refusal would give it."""
    position = record.opening()
    teller = Teller(position, record)
    yield from teller.deal()

    # A move sweeps away what it was about, so the one that is due is worded beforehand.
    playing, due, told_due = position.playing, position.due, teller.due_move()

    for number, (move, verdict) in enumerate(record.play_on(position), 1):
        if isinstance(move, Race) and verdict:
            first, *rest = teller.race(move.calls, verdict)
        elif move == "count" and due != "count":
            first, rest = "The game is stopped, and the cards are counted.", []
        else:
            first, rest = told_due, []

        yield f"{number:>4}  {first}"
        yield from (f"      {line}" for line in (*rest, *teller.outs(playing)))
        playing, due, told_due = position.playing, position.due, teller.due_move()

    yield from teller.end()


class Teller:
    """Puts into words what happens to one position as it is played on."""

    def __init__(self, position: Position, record: Record) -> None:
        self.record = record
        self.position = position
        names = [name.strip()[:LONGEST_NAME] for name in record.players]
        self.names = [
            name if name and names.count(name) == 1 else f"{name} (seat {seat})".lstrip()
            for seat, name in enumerate(names)
        ]

    def deal(self) -> Iterator[str]:
        position, classic = self.position, asdict(Rules())
        cards = sum(map(len, position.piles.stocks))
        changes = [
            f"{option}={value}".lower()
            for option, value in asdict(position.rules).items()
            if value != classic[option]
        ]
        yield f"Players: {_listed(self.names)}. {self.names[position.dealer]} deals {cards} cards."
        yield f"Rules: {', '.join(changes) or 'classic'}."

    def due_move(self) -> str:
        position = self.position
        stall = f"No match has been taken in {_counted(position.stalled_flips, 'flip')}"

        match position.due:
            case "count" if position.rules.lively:
                return "The pack has been played through, so the cards are counted."
            case "shuffle":
                return f"{stall}, so everyone shuffles their own cards."
            case "count" if position.stalled_flips >= 2 * position.rules.stall_flips:
                return f"{stall}, so the cards are counted."
            case "count":
                return "No match can ever come, so the cards are counted."

        return " ".join(self._flip(seat) for seat in position.flippers if position.piles.held(seat))

    def race(self, calls: list[Call], verdict: Verdict) -> Iterator[str]:
        judged = {call.seat for call in verdict.right} | {fault.seat for fault in verdict.faults}
        for call in sorted(calls, key=lambda call: (call.ms, call.seat)):
            ignored = "" if call.seat in judged else ", but is out"
            yield f"{self.names[call.seat]} {self._call(call)} at {call.ms} ms{ignored}."

        yield from map(self._snap, verdict.snaps)
        yield from map(self._fault, verdict.faults)

    def outs(self, were_playing: tuple[int, ...]) -> Iterator[str]:
        for seat in sorted(set(were_playing) ^ set(self.position.playing)):
            yield f"{self.names[seat]} is {'out' if seat in were_playing else 'back in'}."

    def end(self) -> Iterator[str]:
        position = self.position
        held = [f"{name} {position.piles.counted(seat)}" for seat, name in enumerate(self.names)]
        yield f"Cards {'won' if position.rules.lively else 'held'}: {', '.join(held)}."

        match position.winners:
            case []:
                yield "The game is not over."
            case [winner]:
                yield f"{self.names[winner]} wins."
            case winners:
                yield f"{self._players(winners)} share the win."

    def _flip(self, seat: int) -> str:
        piles = self.position.piles
        turning = "" if piles.stocks[seat] else "turns their pile over and "
        return f"{self.names[seat]} {turning}flips {self._card(piles.hand(seat)[0])}."

    def _call(self, call: Call) -> str:
        if call.slap is not None:
            return f"slaps {self._card(call.slap)}"
        if call.animal is not None:
            return f"names {self.names[call.animal]}'s animal"
        return 'calls "Snap Pool!"' if call.say == "pool" else 'calls "Snap!"'

    def _snap(self, snap: Snap) -> str:
        match, players = (
            f"{_listed(map(self._card, snap.match.cards))} match",
            self._players(snap.seats),
        )
        if len(snap.seats) > 1:
            return f"{match}: {players} tie, so {snap.cards} cards go to the Snap Pool."
        pool = ", the Snap Pool included" if snap.match.pool else ""
        return f"{match}: {players} takes {snap.cards} cards{pool}."

    def _fault(self, fault: Fault) -> str:
        name, rules = self.names[fault.seat], self.position.rules
        flips = _counted(rules.bench_flips, "flip")
        match fault.cost:
            case "pool":
                cards = _counted(fault.cards, "card")
                bench = (
                    f", and is benched for {flips}" if rules.lively and rules.bench_flips else ""
                )
                return f"False snap: {name} loses {cards} to the Snap Pool{bench}."
            case "pay":
                each = " each" if fault.cards > 1 else ""
                return f"False snap: {name} pays {self._players(fault.to)} one card{each}."
            case "bench":
                return f"{name} takes nothing, and is benched for the next {flips}."
            case "nothing":
                return f"False snap: it costs {name} nothing."

    def _card(self, card: Card) -> str:
        face = self.record.face(card)
        return card if face is None else f'"{face[:MAX_FACE_BYTES]}"'

    def _players(self, seats: Iterable[int]) -> str:
        return _listed(self.names[seat] for seat in seats)


def _listed(words: Iterable[str]) -> str:
    *most, last = words
    return f"{', '.join(most)} and {last}" if most else last


def _counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"
