"""junit.xml: a suite for each rule, and `not_tested` as skipped."""

from pathlib import PurePath
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from dicespec.report import wording
from dicespec.report.model import CheckResult, Report
from dicespec.support.text import inert


def render(report: Report) -> str:
    cause = wording.no_judgement(report)
    errors = int(cause is not None)
    root = Element("testsuites", name=inert(f"dicespec: {report.name}"))
    root.attrib |= {
        "tests": str(len(report.checks) + errors),
        "failures": str(report.summary["failed"]),
        "errors": str(errors),
        "time": f"{report.seconds:.3f}",
    }
    stamp = f"{wording.started(report):%Y-%m-%dT%H:%M:%S}"
    if cause is not None:
        # Without this, a target that never started would be an empty, green run.
        suite = _add(root, "testsuite", name="dicespec", tests=1, failures=0, errors=1, skipped=0)
        case = _add(suite, "testcase", classname="dicespec", name="the target is judged")
        _add(case, "error", message=cause, type="no judgement")
    for rule in report.rules:
        counts = rule.counts
        suite = _add(
            root,
            "testsuite",
            name=rule.id,
            tests=len(rule.checks),
            failures=counts["failed"],
            errors=0,
            skipped=counts["not_tested"],
            time=f"{sum(check.seconds for check in rule.checks):.3f}",
            timestamp=stamp,
        )
        for check in rule.checks:
            _add_case(suite, check, report.folder)
    if len(root):
        root[0].insert(0, _properties(report))
    indent(root)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{tostring(root, "unicode")}\n'


def _add(parent: Element, tag: str, **attributes: object) -> Element:
    return SubElement(parent, tag, {key: inert(str(value)) for key, value in attributes.items()})


def _properties(report: Report) -> Element:
    properties = Element("properties")
    for name, value in wording.facts(report).items():
        _add(properties, "property", name=name, value=value)
    return properties


def _add_case(suite: Element, check: CheckResult, folder: str) -> None:
    case = _add(suite, "testcase", classname=check.rule, name=check.id, time=f"{check.seconds:.3f}")
    if check.status == "not_tested":
        # GitLab shows an element's text, and not its message.
        _add(case, "skipped", message=check.reason).text = inert(check.reason)
    elif check.status == "failed":
        kind = "known failure" if check.known else "failure"
        lines = [check.title, *wording.failure_lines(check, trace_length=50, log_lines=20)]
        _add(case, "failure", message=check.reason, type=kind).text = "\n".join(map(inert, lines))
    said = [check.reason] * bool(check.review)
    if check.screenshot:
        said.append(f"[[ATTACHMENT|{PurePath(folder, check.screenshot)}]]")
    if said:
        _add(case, "system-out").text = "\n".join(map(inert, said))
