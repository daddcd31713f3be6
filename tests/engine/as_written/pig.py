"""Objects that point at each other, with random dice, and only a flag for the end."""

from random import randint


class Player:
    def __init__(self, name, game):
        self.name, self.game, self.score = name, game, 0


class PigGame:
    def __init__(self, names):
        self.players = [Player(name, self) for name in names]
        self.current_player, self.turn_total, self.playing = self.players[0], 0, True

    def roll_die(self):
        if self.playing:
            face = randint(1, 6)
            self.turn_total += face
            if face == 1:
                self._switch()

    def hold(self):
        if self.playing:
            self.current_player.score += self.turn_total
            self.turn_total, self.playing = 0, self.current_player.score < 20
            if self.playing:
                self._switch()

    def _switch(self):
        self.current_player = self.players[self.current_player is self.players[0]]
        self.turn_total = 0


if __name__ == "__main__":
    PigGame([input("First player: "), input("Second player: ")])
