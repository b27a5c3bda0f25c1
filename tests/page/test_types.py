from scripts import page_types


def test_the_pages_types_are_those_of_the_structs():
    written = page_types.TYPES.read_text(encoding="utf-8")
    assert written == page_types.source(), "run: python scripts/page_types.py"
