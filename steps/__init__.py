"""Step definitions: Gherkin to driver calls and comparisons, and nothing else."""
