"""What is known of a target before play. It decides what the rules leave open."""

from dataclasses import dataclass

from dicespec.drivers import Capabilities
from dicespec.games.bank_it.variant import PigVariant


@dataclass(frozen=True)
class Terms:
    capabilities: Capabilities
    variant: PigVariant
