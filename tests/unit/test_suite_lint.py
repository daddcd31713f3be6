from tests.support.judging import SUITE
from tests.support.suite_lint import suite_problems


def test_the_suite_is_clean():
    assert suite_problems(SUITE.features()) == []
