"""A class that keeps faces by (player, round), works out the rest, and asks before a reset."""

PLAYERS = ("Ari", "Bea", "Cleo")


class ScoreSheet:
    def __init__(self):
        self._faces, self._past, self._is_asking = {}, [], False

    def add_turn(self, player, round_no, die1, die2):
        if (player, round_no) in self._faces:
            raise KeyError("that turn is recorded")
        self.edit_turn(player, round_no, die1, die2)

    def edit_turn(self, player, round_no, die1, die2):
        if player not in PLAYERS or round_no not in (1, 2, 3):
            raise LookupError("no such turn")
        if not {die1.strip(), die2.strip()} <= set("123456"):
            raise ValueError("a face is one digit from 1 to 6")
        self._commit({**self._faces, (player, round_no): (int(die1), int(die2))})

    def undo(self):
        if self._past:
            self._faces = self._past.pop()

    def request_reset(self):
        self._is_asking = True

    def confirm_reset(self):
        if self._is_asking:
            self._commit({})
        self._is_asking = False

    def can_undo(self):
        return bool(self._past)

    def turn_score(self, player, round_no):
        faces = self._faces.get((player, round_no))
        return faces and sum(faces) + 5 * (faces[0] == faces[1])

    def total(self, player):
        return sum(self.turn_score(player, round_no) or 0 for round_no in (1, 2, 3))

    @property
    def is_complete(self):
        return len(self._faces) == 9

    def winners(self):
        if not self.is_complete:
            raise RuntimeError("the game is not over")
        return [p for p in PLAYERS if self.total(p) == max(map(self.total, PLAYERS))]

    def _commit(self, faces):
        if faces != self._faces:
            self._past.append(self._faces)
            self._faces = faces
