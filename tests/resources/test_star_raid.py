"""The example star_raid is won by aiming and dodging, and not by sitting still."""

from runtime_player.kernel.rules import Result
from tests.resources.joystick import Joystick

RAIDERS = ("Raider", "Weaver", "Diver", "Gunner", "Mothership")


def steering(raid):
    """Toward a capsule or the lowest raider, unless that costs a life in the next half second."""
    (x, y), *_ = raid.places("Ship") or [(0, 0)]
    targets = raid.places("Upgrade", "Heart") or raid.places(*RAIDERS) or [(x, y)]
    far, _ = min(targets, key=lambda place: place[1])
    wanted = ["Fire", *["left" if far < x else "right"] * (abs(far - x) > 14)]
    if all(abs(a - x) > 60 or b > 100 for a, b in raid.places("Plasma", *RAIDERS)):
        return wanted
    ways = (wanted, ["Fire"], ["Fire", "left"], ["Fire", "right"])
    lives = raid.value("lives")
    return next((way for way in ways if raid.trial().hold(way, 30).value("lives") >= lives), wanted)


def test_a_pilot_who_reacts_five_times_a_second_beats_all_ten_waves():
    raid, met, guns = Joystick("star_raid"), {}, set()
    while raid.match.is_waiting() and raid.rules.turn() < 60 * 600:
        raid.hold(steering(raid), 12)
        if raid.rules.turn() % 120 < 12:
            met.setdefault(raid.value("wave"), set()).update(filter(raid.places, RAIDERS))
            guns.add(raid.value("guns"))
    assert (raid.rules.result(0), raid.value("wave"), guns) == (Result.WON, 10, {1, 2, 3})
    assert [met[wave] for wave in (1, 2, 3, 5)] == [{RAIDERS[at]} for at in (0, 1, 2, 4)]
    assert met[6] == {"Raider", "Gunner"} and len(met[9]) == 4


def test_one_who_only_fires_is_shot_down_and_the_last_explosion_ends():
    raid = Joystick("star_raid").hold(["Fire"], 60 * 150)
    assert (raid.rules.result(0), raid.value("lives")) == (Result.LOST, 0)
    assert raid.value("score") > 0 and raid.places("Ship", "Blast") == []
