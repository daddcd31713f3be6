"""A conformance harness for two small dice games. Its interface is the command, not this API."""

__version__ = "0.1.0"
