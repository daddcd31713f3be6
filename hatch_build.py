"""Ships the suite's folders inside the package, so that only `dicespec` is installed."""

from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

SUITE_FOLDERS = ("features", "fixtures", "reference_engine", "schemas", "steps")


class IncludeSuite(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # An editable install reads the checkout; copies would go stale.
        if version != "editable":
            for folder in SUITE_FOLDERS:
                build_data["force_include"][folder] = f"dicespec/suite/{folder}"
