"""A finished game, looked back on: its record, and how each player did."""

from collections.abc import Sequence
from statistics import median

import msgspec

from playsnap.decks.built_in import PLAYING_CARDS
from playsnap.decks.pictures import words_of
from playsnap.game.cards import Rank
from playsnap.game.claims import right_call
from playsnap.game.layout import Layout
from playsnap.game.moves import Call, Move, Race
from playsnap.game.race import Verdict
from playsnap.game.record import Record
from playsnap.table.characters import CHARACTERS, next_opponent, plain_ms
from playsnap.table.choices import Choices
from playsnap.table.effects import Entry, TableState
from playsnap.table.journey import SLOWEST_MS, stars_for
from playsnap.table.views import Pair, Score
from playsnap.words import say

CHART_POINTS = 120
FEWEST_RACES = 3  # with fewer, one lucky time could send a child to the top of the ladder
FEWEST_SNAPS = 5  # in a game that the host ended, for it to go on a shelf
UNFINISHED = say("unfinished", "This table has no finished game.")


class Streaks:
    """Snaps won in a row, which only someone else's snap ends: a tie does not."""

    def __init__(self, seats: int) -> None:
        self.longest = [0] * seats
        self.present = 0
        self.snaps = 0  # by anyone, in all
        self._holder: int | None = None

    def see(self, verdict: Verdict) -> None:
        for seat in verdict.winners():
            self.present, self._holder = self.present + 1 if seat == self._holder else 1, seat
            self.longest[seat] = max(self.longest[seat], self.present)
            self.snaps += 1


class Review:
    """The pairs that each seat knew, missed or took for a match. It sees each move once made."""

    def __init__(self, layout: Layout) -> None:
        self.uncalled: dict[Rank, Pair] = {}
        self.mistaken: list[dict[frozenset[Rank], Pair]] = [{} for _ in range(layout.seats)]
        self.missed: list[dict[Rank, Pair]] = [{} for _ in range(layout.seats)]
        self.chances = [0] * layout.seats
        self.known = [0] * layout.seats
        self._layout = layout
        self._look()

    def see(self, move: Move, verdict: Verdict | None, late: list[int]) -> None:
        """The seats that called late did so for the match that went with this move."""
        layout = self._layout
        standing = [] if move == "count" else [match.rank for match in layout.matches]
        knew = [*late, *(call.seat for call in verdict.right)] if verdict else late

        for match in (match for match in self._matches if match.rank not in standing):
            pair = match.cards[0], match.cards[1]
            if move == "flip" and not late:
                self.uncalled.setdefault(match.rank, pair)

            able = [seat for seat in self._playing if right_call(seat, 0, match, layout.rules)]
            for seat in able:
                self.chances[seat] += 1
                if seat in knew:
                    self.known[seat] += 1
                else:
                    self.missed[seat].setdefault(match.rank, pair)

        if isinstance(move, Race) and verdict and not self._matches:
            at_fault = [fault.seat for fault in verdict.faults]
            for call in move.calls:
                if call.seat in at_fault and (meant := self._meant_by(call)):
                    self.mistaken[call.seat].setdefault(frozenset(card[0] for card in meant), meant)
        self._look()

    def _look(self) -> None:
        piles = self._layout.piles
        self._matches, self._playing = self._layout.matches, self._layout.playing
        self._own = [pile[-1] if pile else None for pile in piles.face_up]
        self._cards = piles.shared[-2:] or [pile[-1] for pile in piles.showing()]

    def _meant_by(self, call: Call) -> Pair | None:
        """Among three cards or more, only naming an animal shows which two."""
        cards = self._cards
        if call.animal not in (None, call.seat):
            named = [
                card for seat, card in enumerate(self._own) if seat in (call.seat, call.animal)
            ]
            cards = [card for card in named if card]
        return (cards[0], cards[1]) if len(cards) == 2 else None


def record_of(game: Record, entries: Sequence[Entry]) -> Record:
    """It names a picture by its words."""
    faces = game.faces and tuple(tuple(map(words_of, four)) for four in game.faces)
    return msgspec.structs.replace(game, faces=faces, moves=tuple(entry.move for entry in entries))


def scores_of(game: Record, entries: Sequence[Entry], state: TableState) -> list[Score]:
    position = game.opening()
    seats = range(position.seats)
    held = [[position.piles.counted(seat)] for seat in seats]
    times: list[list[int]] = [[] for _ in seats]
    snaps, faults, review, streaks = [], [], Review(position), Streaks(position.seats)

    played = record_of(game, entries).play_on(position)
    for number, (entry, (move, verdict)) in enumerate(zip(entries, played, strict=True), 1):
        following = entries[min(number, len(entries) - 1)]  # the last move holds its own
        review.see(move, verdict, [seat for seat, _ in following.late])
        for seat in seats:
            held[seat].append(position.piles.counted(seat))
        for seat, ms in entry.late:
            times[seat].append(ms)
        if verdict:
            streaks.see(verdict)
            snaps += verdict.winners()
            faults += [fault.seat for fault in verdict.faults]
            for call in verdict.right:
                times[call.seat].append(call.ms - entry.handicaps[call.seat])

    step = len(entries) // CHART_POINTS + 1
    scores = [
        Score(
            snaps=snaps.count(seat),
            false_snaps=faults.count(seat),
            best_ms=min(times[seat], default=None),
            typical_ms=round(median(times[seat])) if times[seat] else None,
            held=held[seat][:-1:step] + held[seat][-1:],
            uncalled=list(review.uncalled.values()),
            mistaken=list(review.mistaken[seat].values()),
            streak=streaks.longest[seat],
            known=review.known[seat],
            missed=list(review.missed[seat].values()),
            matches=review.chances[seat],
        )
        for seat in seats
    ]
    if position.seats == 2 and not (state.choices.outing or state.choices.is_practice):
        _suggest_opponent(scores, position.winners, state)
    if entries:
        _credit_people(scores, position.winners, entries, state)
    return scores


def _credit_people(
    scores: list[Score], winners: tuple[int, ...], entries: Sequence[Entry], state: TableState
) -> None:
    """A game with handicaps goes on no shelf, nor does a practice or one that was ended early."""
    players, last = state.seating.players[: len(scores)], entries[-1]
    has_handicaps = any(player.handicap_ms for player in players) or state.choices.even_up
    is_cut_short = last.why == "host" and sum(score.snaps for score in scores) < FEWEST_SNAPS
    had_handicaps = any(any(entry.handicaps) for entry in entries)
    if has_handicaps or had_handicaps or is_cut_short or state.choices.is_practice:
        return

    characters = [p.bot for p in players if p.bot in CHARACTERS and not p.stood_in]
    for seat, (player, score) in enumerate(zip(players, scores, strict=True)):
        if not player.bot and seat not in last.stood_in:
            score.person = player.person
            score.beaten = characters if winners == (seat,) and last.why != "host" else []
            if last.why != "host":
                _credit_outing(score, seat in winners and score.snaps > 0, state.choices)


def _credit_outing(score: Score, has_won: bool, choices: Choices) -> None:
    if score.typical_ms and score.known >= FEWEST_RACES and choices.kind != "take_time":
        score.plain_ms = round(min(plain_ms(score.typical_ms, choices.slower_ms), SLOWEST_MS))

    if choices.outing and choices.kind == "journey":
        score.stars = {choices.outing.bot: stars_for(has_won, score.false_snaps, score.streak)}
        score.beaten = [choices.outing.bot] if has_won else []
    elif choices.kind == "beat_clock":
        score.clock = {choices.deck.id if choices.deck else PLAYING_CARDS: score.snaps}


def _suggest_opponent(scores: list[Score], winners: tuple[int, ...], state: TableState) -> None:
    seating, slower_ms = state.seating, state.choices.slower_ms
    for seat, other in ((0, 1), (1, 0)):
        score, bot = scores[seat], seating.players[other].bot
        if bot in CHARACTERS and not seating.players[seat].bot:
            has_won, was_routed = winners == (seat,), 2 * score.snaps < scores[other].snaps
            suited = next_opponent(bot, has_won, was_routed, score.typical_ms, slower_ms)
            is_brief = score.snaps + scores[other].snaps < FEWEST_RACES
            score.next_bot = min(max(suited, bot - 1), bot + 1) if is_brief else suited
