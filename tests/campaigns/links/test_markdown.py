import random
from html.parser import HTMLParser

import pytest

from campaigns.links import markdown, rules
from campaigns.links.rules import Fit

LINK = "[[character:1f]]"
HOSTILE = [
    "<script>alert(1)</script>",
    "<img src=x onerror=alert(1)>",
    "<svg/onload=alert(1)>",
    "<iframe src=//example.com></iframe>",
    "<style>@import '//example.com';</style>",
    "<link rel=stylesheet href=//example.com>",
    "<meta http-equiv=refresh content='0;url=//example.com'>",
    "<form action=//example.com><button>Go</button></form>",
    "<a href='/' hx-post='/sign-out/' hx-trigger='load'>x</a>",
    "<math><mtext><table><mglyph><style><img src=x onerror=alert(1)>",
    "<!--><script>alert(1)</script>-->",
    "![x](https://example.com/pixel.png)",
    "![x][r]\n\n[r]: https://example.com/pixel.png",
    "![x](data:image/svg+xml;base64,PHN2Zy8+)",
    "[x](javascript:alert(1))",
    "[x](JaVaScRiPt:alert(1))",
    "[x](java&#x09;script:alert(1))",
    "[x](&#106;avascript:alert(1))",
    "[x](<\x01javascript:alert(1)>)",
    "[x](vbscript:msgbox(1))",
    "[x](data:text/html,<script>alert(1)</script>)",
    "[x](data:image/png;base64,AAAA)",
    "[x](file:///notes.txt)",
    "<javascript:alert(1)>",
    "[x][r]\n\n[r]: javascript:alert(1)",
    '[x](/ "a\\" onmouseover=\\"alert(1)")',
    '```"><script>alert(1)</script>\ncode\n```',
    "| a |\n|:-:|\n| <script>alert(1)</script> |",
    f'[x](/ "{LINK}")',
    f"[x](https://example.com/{LINK})",
    f"[x](https://{LINK}.example.com/)",
    f"<https://example.com/{LINK}>",
    f"```{LINK}\n{LINK}\n```",
    f"{LINK} [x](/&#xE000;0&#xE001;) \ue0009\ue001",
    "> " * 500 + "[" * 500,
]


class Harmless(HTMLParser):
    def handle_starttag(self, tag, attributes):
        assert tag in markdown.TAGS
        for name, value in attributes:
            assert name in ("href", "rel", "start")
            assert "Mara" not in value
            scheme, colon, _ = value.partition("/")[0].partition(":")
            assert not colon or scheme.lower() in markdown.SCHEMES or not scheme.isalpha()


def html_of(text):
    return markdown.to_html(text, lambda address: '<a href="/her/">Mara</a>')


@pytest.mark.parametrize("text", HOSTILE, ids=range(len(HOSTILE)))
def test_a_text_runs_no_script_loads_nothing_and_puts_no_name_in_an_address(text):
    html = html_of(text)
    Harmless().feed(html)
    assert "character:1f" not in html


def test_nor_does_any_mixture_of_such_texts():
    luck, pieces = random.Random(1), [*HOSTILE[:-1], *"[]()<>\"'`\n!*|\\&", LINK]
    for _ in range(100):
        Harmless().feed(html_of("".join(luck.choices(pieces, k=6))))


def test_markdown_is_drawn_below_the_pages_own_headings():
    assert html_of(f"# Plan\n- **Ask** {LINK}\n\n1 < 2\nso").replace("\n", "") == (
        '<h3>Plan</h3><ul><li><strong>Ask</strong> <a href="/her/">Mara</a></li></ul><p>1 &lt; 2<br>so</p>'
    )


def test_a_texts_words_hold_nothing_of_its_links():
    assert rules.own_words(f"Ask {LINK}, and ASK Zoë") == ["ask", "and", "zoe"]


def test_any_name_can_be_spelled_in_a_link():
    assert rules.TYPED.fullmatch(rules.spelled("Crate [#2]]", "00ff")).groups() == ("Crate 2", "00ff")


def test_names_rank_from_the_whole_name_down():
    names = ["LASER", "Laser Pistol", "Pulse Laser", "Blaser", "Knife"]
    assert [rules.fit("laser", name) for name in names] == list(Fit)


def test_an_excerpt_begins_shortly_before_the_word_that_was_found():
    text = f"First line\n{'before ' * 20}the Dépôt, {'after ' * 40}"
    shown = rules.excerpt(rules.passage(text, "depo"), "depo")
    assert [word for word, found in shown if found] == ["Dépôt,"]
    assert (shown[0], shown[6][0], shown[-1], len(shown)) == (rules.CUT, "Dépôt,", rules.CUT, 26)
