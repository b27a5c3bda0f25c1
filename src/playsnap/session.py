"""One device's conversation with its table. A socket and a browser's worker both carry it."""

from functools import partial
from typing import Protocol, TypeAlias

from msgspec import DecodeError, json

from playsnap.game.errors import InvalidError
from playsnap.page.standing import Standing, standing_of
from playsnap.runner import Runner, Visit
from playsnap.table.messages import Ask, Hello, Message, Request
from playsnap.table.views import News, Refusal, Setup, refusal

DECODER: json.Decoder[Request] = json.Decoder(Request)


class Done(Message, frozen=True):
    """The request with this number has been carried out or refused."""

    number: int


PageNews: TypeAlias = News | Standing | Done


class Line(Protocol):
    """Neither method waits or fails."""

    def send(self, news: PageNews) -> None: ...

    def hang_up(self, why: Refusal | None = None) -> None: ...


def read_hello(text: object) -> Hello:
    if not isinstance(hello := _read(text), Hello):
        raise InvalidError("The first message must be a hello.")
    return hello


class Session:
    """It is the runner's client. Making one joins the table."""

    def __init__(
        self,
        line: Line,
        runner: Runner,
        device: str,
        hello: Hello,
        link: str | None = None,
        address: str = "",
    ) -> None:
        self.line = line
        self.device = device
        self._runner = runner
        self._is_page = hello.page
        self._has_ended = False
        is_hidden_tab = hello.page and not hello.visible
        runner.join(Visit(self, hello.visible, hello.key, link, address, gives_way=is_hidden_tab))

    def receive(self, text: object) -> None:
        try:
            request = _read(text)
        except InvalidError as error:
            self.send(refusal(error))
            return

        self._runner.receive(self, request)
        if isinstance(request, Ask):
            self._runner.then(partial(self.send, Done(request.number)))

    def leave(self) -> None:
        self._runner.leave(self)

    def send(self, news: News | Done) -> None:
        if self._has_ended:
            return
        if self._is_page and isinstance(news, Setup):
            self.line.send(standing_of(self._runner.table, self.device))
        self.line.send(news)

    def hang_up(self, why: Refusal | None = None) -> None:
        if not self._has_ended:
            self._has_ended = True
            self.line.hang_up(why)


def _read(text: object) -> Request:
    if not isinstance(text, str):
        raise InvalidError("A message must be JSON text.")
    try:
        return DECODER.decode(text)
    except (DecodeError, RecursionError, UnicodeError) as error:
        raise InvalidError(f"That message makes no sense: {error!s:.200}") from None
