"""Playing in any language, and in a made-up one that shows what was left in English or cut off."""

import re
from functools import cache
from string import ascii_lowercase

from babel.messages.pofile import read_po

from scripts import messages, words

MADE_UP = "made-up"
BORROWED = "de"  # the language whose place it takes
ACCENTED = "áḃçďéḟĝĥíĵķĺṁñóṗǫřšťúṽŵẋýž"
LETTERS = {
    ord(case(plain)): case(accented) + accented * (plain in "aeiou")
    for plain, accented in zip(ascii_lowercase, ACCENTED, strict=True)
    for case in (str.lower, str.upper)
}

# All that can be read or heard, less what is marked as being in another language.
TOLD = """() => [...document.body.querySelectorAll("*")]
  .filter((it) => it.closest("[lang]") === document.documentElement)
  .flatMap((it) => [
    ...["aria-label", "title", "placeholder", "alt"].map((name) => it.getAttribute(name) ?? ""),
    ...[...it.childNodes].filter((node) => node instanceof Text).map((node) => node.data),
  ]).concat(document.title).join(" ")"""

# Words that leave their button or the screen, or are trimmed or broken. Scrolling is not a cut.
CUT_OFF = """() => {
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const texts = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
  const cut = [];

  for (let text; (text = texts.nextNode()); ) {
    const part = text.parentElement;
    const isSeen = part.checkVisibility({ checkOpacity: true, checkVisibilityCSS: true });
    if (!text.data.trim() || !isSeen || part.closest(".unseen, textarea")) continue;

    const range = document.createRange();
    range.selectNode(text);
    const box = range.getBoundingClientRect();
    const size = Math.min(parseFloat(getComputedStyle(part).fontSize), box.width, box.height);

    // A line's box is taller than its letters, and may lie on its side.
    const isTurned = part.closest(".around:is(.left, .right)");
    const [along, across] = [1.5, size * 0.45 + 1];
    const [x, y] = isTurned ? [across, along] : [along, across];
    let [scrollsX, scrollsY, isCut] = [false, false, false];

    for (let holder = part; holder; holder = holder.parentElement) {
      const { overflowX, overflowY } = getComputedStyle(holder);
      const isRoot = holder === document.documentElement;
      const holds = isRoot || holder.matches("button, .option, .card, .panel");
      const room = isRoot ? new DOMRect(0, -1e6, innerWidth, 2e6) : holder.getBoundingClientRect();

      scrollsX ||= /auto|scroll/.test(overflowX) && !holder.matches("dialog, dialog > *");
      scrollsY ||= /auto|scroll/.test(overflowY);
      if (!scrollsX && (holds || overflowX !== "visible")) {
        isCut ||= box.left < room.left - x || box.right > room.right + x;
      }
      if (!scrollsY && (holds || overflowY !== "visible")) {
        isCut ||= box.top < room.top - y || box.bottom > room.bottom + y;
      }
    }
    for (const word of text.data.matchAll(/[\\p{sc=Latin}\\p{sc=Arab}\\p{sc=Deva}]+/gu)) {
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      isCut ||= range.getClientRects().length > 1 && !part.closest(".link");
    }
    if (isCut) cut.push(text.data);
  }
  return cut;
}"""


def made_up(english):
    return re.sub(r"({\w+})|\w+", lambda word: word[1] or word[0].translate(LETTERS), english)


@cache
def template():
    with words.TEMPLATE.open("rb") as file:
        return [message for message in read_po(file) if message.id]


@cache
def made_up_catalogue():
    """As the build would compile it. Lists and dates are Greek, to be told from English."""
    texts, plurals = {}, {}
    for message in template():
        english, *plural = words.forms_of(message.id)
        coded = "" if messages.CODED in message.auto_comments else english
        key = f"{message.context}|{coded}" if message.context else english
        if plural:
            plurals[key] = {"one": made_up(english), "other": made_up(*plural)}
        else:
            texts[key] = made_up(english)
    return {"language": "el", "texts": texts, "plurals": plurals}


def speak(context, language):
    """Gives the setting that makes a browser's pages speak it."""
    if language != MADE_UP:
        return language
    context.route(f"**/words-{BORROWED}-*", lambda route: route.fulfill(json=made_up_catalogue()))
    return BORROWED


@cache
def translations(language):
    if language == MADE_UP:
        return [(it, made_up(it)) for each in template() for it in words.forms_of(each.id)]
    return [
        (words.forms_of(message.id)[-1], form)
        for message in words.catalogue_of(language)
        for form in words.forms_of(message.string)
        if message.id and message.context != "term"
    ]


def pattern_of(english, language):
    """What the page says for that message, or for any that holds those words."""
    known = translations(language)
    found = [it for whole, it in known if whole == english]
    found = found or [it for whole, it in known if english in whole] or [english]
    parts = (map(re.escape, re.split(r"{\w+}", " ".join(it.split()))) for it in found)
    return "|".join(".*".join(each) for each in parts).replace("\\ ", r"\s")
