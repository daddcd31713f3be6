"""What the server tells a browser about a page's files."""

from pathlib import Path

import pytest

from dicespec.drivers.page.site import content_type, without_library_integrity

UTF8 = "; charset=utf-8"


@pytest.mark.parametrize(
    ("name", "content", "is_own", "kind"),
    [
        ("a.html", "<p>Würfel".encode(), True, "text/html" + UTF8),
        ("a.html", b'<meta charset="UTF8">', True, "text/html" + UTF8),
        (
            "a.html",
            b"<!-- <meta charset=latin1> --><meta charset=no-such>",
            True,
            "text/html" + UTF8,
        ),
        ("a.html", b"<META CHARSET = 'windows-1252'>", True, "text/html"),
        (
            "a.htm",
            b'<meta http-equiv=content-type content="text/html; charset=gbk">',
            True,
            "text/html",
        ),
        ("a.html", "<p>Würfel".encode("latin-1"), True, "text/html"),
        ("a.js", b"", True, "text/javascript"),
        ("a.js", b"", False, "text/javascript" + UTF8),
    ],
)
def test_a_pages_own_declaration_is_not_overridden(name, content, is_own, kind):
    assert content_type(Path(name), content, is_own=is_own) == kind


@pytest.mark.parametrize(
    ("tag", "is_kept"),
    [
        (b'<script src="https://cdn.example/a.js" integrity="sha384-x">', False),
        (b"<LINK INTEGRITY=sha384-x\n HREF=//cdn.example/a.css>", False),
        (b'<script src="./node_modules/a/a.js" integrity="sha384-x">', False),
        (b'<script src="own.js" integrity="sha384-x">', True),
    ],
)
def test_only_a_librarys_integrity_is_dropped(tag, is_kept):
    served = without_library_integrity(tag)
    assert (b"integrity" in served.lower(), len(served)) == (is_kept, len(tag))
