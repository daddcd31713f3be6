"""The specification as data: its rules and checks, step phrases, fixtures and schemas."""
