"""No correct engine fails a check, and only what it omits is not tested."""

import json
from fnmatch import fnmatchcase

import pytest

from dicespec.spec import schemas
from tests.support import seeded
from tests.support.generating import sampled
from tests.support.judging import ROOT, engine, judge_class


def engine_checks(run):
    return [check for check in run.report["checks"] if check["layer"] == "engine"]


@pytest.mark.parametrize("reading", sampled(seeded.readings(), 3), ids=str)
@pytest.mark.slow
def test_another_reading_of_the_rules(reading, tmp_path):
    report = judge_class(seeded.python_class(reading, tmp_path))
    seen = {check.id: check.status for check in report.checks if check.layer == "engine"}
    hidden = {id_ for id_ in seen if any(fnmatchcase(id_, glob) for glob in reading.not_tested)}
    assert seen == {id_: "not_tested" if id_ in hidden else "passed" for id_ in seen}
    assert report.exit_code == 0


@pytest.mark.slow
@pytest.mark.parametrize(
    ("reading", "is_free"), [("bad-queue-refused-at-load", True), ("bank-it-without-reset", False)]
)
def test_a_permitted_reading_costs_no_score_and_an_omission_does(
    reading, is_free, dicespec, tmp_path
):
    [variant] = [each for each in seeded.readings() if each.id == reading]
    only = ("--only", "*.invalid-*", "--only", "*.reset")
    run = dicespec("run", "--python", seeded.python_class(variant, tmp_path), *only)
    assert {check.get("moot", False) for check in run.checks("not_tested")} == {is_free}
    assert (run.report["score"]["overall"] == 100) == is_free


@pytest.mark.slow
def test_the_reference_passes_every_engine_rule_and_no_other(dicespec):
    run = dicespec("run")
    assert run.code == 0
    assert run.checks("passed") == engine_checks(run)
    assert all(check["reason"] for check in run.checks("not_tested"))
    ids = [check["id"] for check in run.report["checks"]]
    assert len(ids) == len(set(ids))


@pytest.mark.parametrize(
    ("target", "games"),
    [
        ("javascript/dicespec.yaml", {"bank-it", "pebble-pair"}),
        ("python/dicespec.yaml", {"bank-it"}),
    ],
)
@pytest.mark.slow
def test_an_example_passes_every_engine_rule(dicespec, target, games):
    run = dicespec("run", ROOT / "examples" / target)
    assert run.code == 0, run.stderr
    assert run.checks("passed") == engine_checks(run)
    assert {check["game"] for check in run.checks("passed")} == games


def test_the_conversation_in_the_protocol_reference_follows_the_schemas():
    lines = (ROOT / "docs" / "protocol.md").read_text("utf-8").splitlines()
    requests = [json.loads(line[2:]) for line in lines if line.startswith("> {")]
    hello, *replies = (json.loads(line[2:]) for line in lines if line.startswith("< {"))
    assert {schemas.problem("request", request) for request in requests} == {None}
    assert schemas.problem("hello-reply", hello) is None
    assert {schemas.problem("bank-it-reply", reply) for reply in replies} == {None}


@pytest.mark.slow
def test_every_request_follows_the_published_schema(dicespec, tmp_path):
    record = tmp_path / "requests"
    example = ROOT / "examples" / "javascript" / "engine.js"
    command = engine("records_requests", record, "node", example)
    assert dicespec("run", "--cmd", command, "--depth", "examples").code == 0
    requests = [json.loads(line) for line in record.read_text().splitlines()]
    assert [schemas.problem("request", request) for request in requests] == [None] * len(requests)
    # The first process only shows that an action can be played.
    assert [request["seq"] for request in requests] == [1, 2, 3, *range(1, len(requests) - 2)]
    ops = schemas.load("request")["properties"]["op"]["enum"]
    assert {request["op"] for request in requests} == set(ops)
