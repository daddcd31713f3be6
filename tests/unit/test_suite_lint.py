from dicespec.spec import catalogue, lint


def test_the_suite_is_clean():
    assert lint.suite_problems(catalogue.load()) == []
