"""The learner on its own: which channel is a readout, and what a wrong one proves."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dicespec.learning.binding import Trial
from dicespec.learning.blame import Sighting, blame
from dicespec.learning.reader import Absent
from dicespec.learning.signs import OPEN, Kind, Look, Quantity, Sign, labels
from dicespec.verdicts import Disputed, Unseen

POT = Quantity("the pot", "pot", labels("pot"))
DUES = [0, 4, 9, 0, 6, 11, 14, 0, 3, 5]


def look(shown, is_fresh=False, mapped=None):
    """Each channel is its own label."""
    signs = {
        name: Sign(Kind.NUMBER, value, name, f"{name} {value}", labels(name))
        for name, value in shown.items()
        if value is not None
    }
    if mapped in signs:
        signs[mapped] = signs[mapped]._replace(mapped=("pot",))
    return Look(signs, dict.fromkeys(signs, "#"), is_fresh)


def learnt(channels, mapped=None, dues=DUES):
    frames = [{name: values[at] for name, values in channels.items()} for at in range(len(dues))]
    looks = [look(frame, not at, mapped) for at, frame in enumerate(frames)]
    return Trial(looks, ["pot"] * bool(mapped)).learn({POT: dues})[POT]


def readouts(reader):
    return [track.channel for track in reader.readouts]


@given(st.lists(st.integers(0, 20), min_size=len(DUES), max_size=len(DUES)))
def test_what_follows_play_is_read_whatever_stands_beside_it(other):
    reader = learnt({"best": other, "xqz": DUES})
    assert "xqz" in readouts(reader)
    assert reader.read(look({"best": 99, "xqz": 7}), 7).value == 7


def test_with_no_channel_right_the_readout_is_wrong():
    reader = learnt({"xqz": DUES, "actions": range(len(DUES))})
    assert reader.read(look({"xqz": 8, "actions": 7}), 7).value == 8


def test_a_wrong_copy_with_the_briefs_label_is_quoted_beside_the_right_one():
    value = learnt({"xqz": DUES, "pot": DUES}).read(look({"xqz": 7, "pot": 8}), 7).value
    assert isinstance(value, Disputed)
    assert [readout.text for readout in value.readouts] == ["xqz 7", "pot 8"]


@pytest.mark.parametrize("label", ["xqz", "best pot"])
def test_a_wrong_copy_in_other_words_is_only_a_doubt(label):
    reading = learnt({"pot": DUES, label: DUES}).read(look({"pot": 7, label: 8}), 7)
    assert (reading.value, len(reading.doubts)) == (7, 1)


def test_a_label_that_never_followed_play_accuses_nothing():
    reading = learnt({"xqz": DUES, "pot": [12] * len(DUES)}).read(look({"xqz": 7, "pot": 12}), 7)
    assert (reading.value, reading.doubts) == (7, [])


def test_where_nothing_follows_play_the_one_label_is_believed():
    assert readouts(learnt({"pot": [0] * len(DUES), "xqz": [0] * len(DUES)})) == ["pot"]


def test_two_such_labels_settle_nothing():
    reader = learnt({"pot": [0] * len(DUES), "the pot": [0] * len(DUES)})
    value = reader.read(look({"pot": 0, "the pot": 0}), 7).value
    assert isinstance(value, Unseen)
    assert "`pot` under `map`" in value.reason


def test_a_map_overrides_play():
    assert readouts(learnt({"pot": DUES, "xqz": [1] * len(DUES)}, mapped="xqz")) == ["xqz"]


def test_one_slip_does_not_lose_the_only_readout():
    assert readouts(learnt({"xqz": [*DUES[:3], 9, *DUES[4:]]})) == ["xqz"]


def test_what_is_open_counts_neither_way():
    reader = learnt({"xqz": [*DUES[:-1], 99]}, dues=[*DUES[:-1], OPEN])
    assert reader.readouts[0].is_faultless


def test_a_blank_means_zero_only_where_a_new_game_showed_one():
    blank_at_zero = learnt({"xqz": [due or None for due in DUES]})
    assert blank_at_zero.read(look({}), 0).value == 0
    assert isinstance(learnt({"xqz": DUES}).read(look({}), 0).value, Absent)


@pytest.mark.parametrize(
    ("verbs", "believed"), [(["plays", "waits"], "plays"), (["waits"], "waits")]
)
def test_a_mark_on_the_other_player_is_believed_only_for_want_of_better(verbs, believed):
    active = Quantity("who plays", "active", kinds=(Kind.MARK,), rest=())

    def marks(seat):
        owners = {verb: seat if verb == "plays" else "AB".replace(seat, "") for verb in verbs}
        return {(v, o): Sign(Kind.MARK, True, (v, o), v, owner=o) for v, o in owners.items()}

    trial = Trial([Look(marks(seat), {}) for seat in "AABBAB"])
    reader = trial.learn({active: [(seat,) for seat in "AABBAB"]})[active]
    assert set(readouts(reader)) == {(believed, "A"), (believed, "B")}


def test_a_zero_that_a_channel_has_strayed_to_is_not_the_readouts():
    reader, zero = learnt({"xqz": DUES}), look({"xqz": 0})
    elsewhere = zero.signs["xqz"]._replace(place="another", label=labels("behind"))
    assert reader.shows_zero(zero)
    assert not reader.shows_zero(Look({"xqz": elsewhere}, {}))


def test_the_right_value_among_others_is_right():
    right = Sighting(9, "9", is_readout=True, is_named=True)
    addend = Sighting(4, "4 + 5 = 9", is_readout=False, is_named=True, company=(4, 5, 9))
    assert blame([right, addend], 9) == (9, [])


@pytest.mark.parametrize(
    ("label", "place", "is_read"),
    [("xqz", "spot", True), ("final score", "spot", False), ("xqz", "another's", False)],
)
def test_a_channel_that_is_gone_just_when_the_value_is_wrong_hides_nothing(label, place, is_read):
    def sign(value, words="xqz", where="spot"):
        return Sign(Kind.NUMBER, value, where, "", labels(words))

    looks = [Look({"one way": sign(due), "another": sign(due)}, {}) for due in DUES]
    last = Look({"another": sign(99, label, place)}, {})
    reader = Trial([*looks, last]).learn({POT: [*DUES, 8]})[POT]
    assert (reader.read(last, 8).value == 99) == is_read


def test_a_message_that_is_seldom_there_does_not_displace_the_readout():
    alert, wiped = [*[None] * 5, 11, 14, None, None, 5], [*DUES[:-1], 0]
    assert set(readouts(learnt({"alert": alert, "xqz": wiped}))) == {"alert", "xqz"}


def test_a_rare_figure_that_fits_twice_is_passed_over_for_a_steady_one():
    rare = [None, 4, 9, *[None] * 7]
    assert readouts(learnt({"rare": rare, "xqz": DUES})) == ["xqz"]
