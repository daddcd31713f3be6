"""Fills in a template. Whatever its syntax, every value that goes in stays text."""

import html
import json
import operator
import re
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

import jinja2
from markupsafe import Markup, escape

from dicespec.report import causes, reviewed, rule_views, wording
from dicespec.spec.catalogue import PLACEHOLDER
from dicespec.spec.trace import sources_of
from dicespec.support.text import clip, counted, inert

TEMPLATES = Path(__file__).with_name("templates")
# Markup, maths, mentions, emoji codes, and the starts of addresses that would become links.
_MARKDOWN = re.compile(r"[\\`*_\[\]|~#$@]|:(?=\S)|(?<=www)\.|^[-+=]", re.IGNORECASE)
AS_TEXT: dict[str, Callable[[str], str]] = {
    "html": lambda text: text if text.isprintable() else "\n".join(map(inert, text.split("\n"))),
    "xml": inert,
    "svg": inert,
    "md": lambda text: html.escape(_MARKDOWN.sub(r"\\\g<0>", inert(text).strip()), quote=False),
    "yaml": lambda text: json.dumps(inert(text), ensure_ascii=False),
}


def fill(file: str, **values: Any) -> str:
    environment = _environment(file.rpartition(".")[2])
    return environment.get_template(f"{file}.jinja").render(values)


@cache
def _environment(syntax: str) -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(TEMPLATES),
        autoescape=syntax not in ("md", "yaml"),
        finalize=lambda value: AS_TEXT[syntax](value) if type(value) is str else value,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
    )
    environment.globals.update(wording=wording, views=rule_views, causes=causes, reviewed=reviewed)
    environment.globals.update(counted=counted, clip=clip, asset=_asset, sources_of=sources_of)
    environment.filters |= {
        "filled": _with_values_marked,
        "coded": lambda text: Markup(re.sub(r"`([^`]+)`", r"<code>\1</code>", str(escape(text)))),
        "bare": lambda word: Markup(word) if re.fullmatch(r"[a-z._-]+", word) else word,
        "verbatim": lambda text: Markup(html.escape(inert(text), quote=False)),
    }
    environment.tests["contains"] = operator.contains
    environment.tests["wrong"] = lambda row: row.get("expected", row["value"]) != row["value"]
    return environment


@cache
def _asset(name: str) -> Markup:
    return Markup((TEMPLATES / name).read_text("utf-8"))


def _with_values_marked(text: str, row: Mapping[str, str]) -> Markup:
    """An outline's text for one row of its examples."""
    parts = PLACEHOLDER.split(inert(text))
    parts[1::2] = [
        Markup("<var>{}</var>").format(inert(row[name])) if name in row else f"<{name}>"
        for name in parts[1::2]
    ]
    return Markup().join(parts)
