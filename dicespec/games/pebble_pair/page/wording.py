"""Recognises the warning that scores are unsaved, in whatever words a page gives it."""

import re
from collections.abc import Mapping
from typing import Any
from urllib.parse import unquote

from dicespec.drivers.page.controls import Button
from dicespec.drivers.page.dom import View, sentences, words

_NOT = r"(?:not|never|\w+n['’]t)"
_SAVED = r"(?:saved|stored|kept|persist\w*|remembered|written)"
_WARNING = words(
    r"(?:scores?|game|entries|data|sheet|turns|everything|anything)\b.{0,60}"
    rf"(?:{_NOT}\W+(?:\w+ ){{0,2}}{_SAVED}|lost|vanish\w*|disappear\w*"
    r"|only (?:in|on|while) (?:this|memory|the (?:open )?(?:page|tab)))"
    rf"|(?:nothing|no scores?) (?:\w+ ){{0,5}}{_SAVED}"
    rf"|unsaved|{_NOT} saved"
    rf"|{_NOT} (?:save|store|keep)s? (?:\w+ ){{0,2}}(?:scores?|anything|game)|saves nothing"
    r"|(?:reload|refresh|clos)\w*\b.{0,90}\b(?:los[et]s?|eras\w+|wipes?)"
)
# The brief also speaks of unsaved input, which is another matter.
_ABOUT_A_DRAFT = words(
    r"unsaved (?:\w+ )?(?:input|changes?|faces|typing|draft|edits?|entry|text|dice)"
)


def warns_of_loss(view: View) -> bool:
    return any(
        _WARNING.search(_ABOUT_A_DRAFT.sub("", sentence))
        for node in view.lines
        for sentence in sentences(node.line)
    )


IMPORT = Button(
    "import",
    "Import",
    (
        r"import",
        r"(import|upload)\b.*\b(json|file|source|csv|game|scores|data)\b.*",
        r"load\b.*\bfile",
    ),
)
_NOT_A_SCORE = re.compile(r"\d{4}-\d\d-\d\d\S*|\d+(?:[:/.]\d+)+")


def derived_data_in(stored: Mapping[str, str], record: Mapping[str, Any]) -> str | None:
    """One number may be there by chance, so it takes all of a kind."""
    text = unquote(" ".join(f"{place} {value}" for place, value in stored.items()))
    numbers = set(map(int, re.findall(r"(?<!\w)\d{1,3}(?!\w)", _NOT_A_SCORE.sub("", text))))
    scores = {score for scores in record["scores"].values() for score in scores}
    if numbers.issuperset(record["totals"].values()):
        return "the totals"
    if numbers >= scores:
        return "the turns' scores"
    has_winner = re.search(rf"(?i)winners?\W+{record['winners'][0]}\b", text)
    return "the winner" if has_winner else None
