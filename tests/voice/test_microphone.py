"""microphone.ts in Chromium, whose microphone is a WAV file."""

import threading
from array import array
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import Error

from harness.speech import fake_microphone
from pagebuild import deno
from tests.conftest import WHOLE_CHROMIUM

pytestmark = pytest.mark.slow

OPEN = """async (closeAtSound) => {
  const { DETECT_MS, openMicrophone } = await import("./microphone.js");
  Object.assign(window, { DETECT_MS, levels: [], sounds: [] });

  const devices = navigator.mediaDevices;
  const ask = devices?.getUserMedia.bind(devices);
  if (ask) devices.getUserMedia = async (wanted) => (window.stream = await ask(wanted));

  const close = await openMicrophone({
    onLevel: (level, threshold) => levels.push({ level, threshold }),
    async onSound(start, clip) {
      const age = performance.now() - start;
      if (closeAtSound) close();
      sounds.push({ age, clip: [...(await clip)] });
    },
  });
}"""


@pytest.fixture(scope="module")
def port(tmp_path_factory):
    built = tmp_path_factory.mktemp("built")
    deno("run", "--allow-all", "pagebuild/tests.ts", built, "web/buttons/microphone.ts")

    handler = partial(SimpleHTTPRequestHandler, directory=built)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.02]).start()
        yield server.server_port
        server.shutdown()


@pytest.fixture(scope="module")
def browser(launch, tmp_path_factory):
    """Its microphone says "Snap Pool!" over and over."""
    folder = tmp_path_factory.mktemp("microphone")
    flags = fake_microphone(folder, "Snap Pool!", lead_s=1, tail_s=1)

    with launch(*flags, program=WHOLE_CHROMIUM) as browser:  # the shell has no permissions
        yield browser


@pytest.fixture
def visit(browser, port):
    with browser.new_context() as context:

        def visit(host="127.0.0.1", permissions=("microphone",)):
            context.grant_permissions(permissions)
            page = context.new_page()
            page.goto(f"http://{host}:{port}/microphone.js")
            return page

        yield visit


def test_a_shout_moves_the_meter_and_gives_a_clip_that_is_understood(visit, hear):
    page = visit()
    page.evaluate(OPEN, False)

    # A busy machine can drop audio, so one of a few shouts will do.
    def heard(number):
        page.wait_for_function("(number) => sounds[number]", arg=number)
        clip = page.evaluate("(number) => sounds[number].clip", number)
        return hear(array("h", clip).tobytes(), [])

    assert "pool" in map(heard, range(5))
    assert page.evaluate("sounds[0].age") >= 30  # It is dated from before it was found.

    levels = page.evaluate("levels")
    assert {meter["level"] > meter["threshold"] for meter in levels} == {True, False}
    assert all(0 <= meter["level"] <= 1 for meter in levels)


def test_what_is_heard_all_the_while_that_the_device_speaks_is_its_own_voice(visit):
    page = visit()
    page.evaluate(
        "Object.defineProperty(speechSynthesis, 'speaking', { value: true, writable: true })"
    )
    page.evaluate(OPEN, False)
    page.wait_for_function("levels.length > 120")  # 6 s, in which the words come twice
    assert page.evaluate("sounds") == []

    page.evaluate("speechSynthesis.speaking = false")
    page.wait_for_function("sounds.length")


def test_a_sound_is_never_dated_before_the_bound(visit):
    page = visit()
    page.evaluate("""() => {
      MediaStreamTrack.prototype.getSettings = () => ({ latency: 1 });
      performance.now = () => 5000;
    }""")
    page.evaluate(OPEN, False)
    page.wait_for_function("sounds.length")
    assert page.evaluate("sounds[0].age") == page.evaluate("DETECT_MS")


def test_closing_frees_the_microphone_and_empties_a_waiting_clip(visit):
    page = visit()
    page.evaluate(OPEN, True)
    page.wait_for_function("sounds.length")
    assert page.evaluate("sounds[0].clip") == []
    assert not page.evaluate("stream.active")


def test_a_detector_that_cannot_load_frees_the_microphone(visit):
    page = visit()
    page.evaluate("() => { Worklet.prototype.addModule = () => Promise.reject(new Error()) }")
    with pytest.raises(Error, match="could not start listening"):
        page.evaluate(OPEN, False)
    assert not page.evaluate("stream.active")


def test_it_says_when_there_is_no_permission(visit):
    with pytest.raises(Error, match="Allow it in the browser"):
        visit(permissions=[]).evaluate(OPEN, False)


def test_it_says_when_there_is_no_secure_context(visit):
    with pytest.raises(Error, match="only at an https address"):
        visit("snap.test").evaluate(OPEN, False)


@pytest.mark.parametrize(
    ("fault", "sentence"),
    [("NotFoundError", "has no microphone"), ("NotReadableError", "Another program")],
)
def test_it_says_what_is_wrong_with_the_microphone(visit, fault, sentence):
    page = visit()
    page.evaluate(
        """(name) => {
          navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException("", name));
        }""",
        fault,
    )
    with pytest.raises(Error, match=sentence):
        page.evaluate(OPEN, False)
