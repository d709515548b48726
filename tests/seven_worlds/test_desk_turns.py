"""Whole turns in a browser: with Control and three phones, and from four desks alone."""

import random

from playwright.sync_api import expect

from tablewright.games.seven_worlds import RULESET
from tablewright.games.seven_worlds.model.characters import Character
from tablewright.games.seven_worlds.model.projects import Research
from tablewright.games.seven_worlds.model.turns import Turn
from tablewright.games.seven_worlds.model.words import PHASES
from tablewright.games.seven_worlds.model.worlds import World
from tests.seven_worlds.desks import PANE, Desk
from tests.seven_worlds.hall import amended
from tests.seven_worlds.screens import Fingers
from tests.support.browser import PHONE, TABLET

BOMB = "I tape a bomb beneath the Emperor's rocket."


def taps_of(hand, act):
    before = hand.taps
    act()
    return hand.taps - before


def test_sw14_a_turn_with_three_phones_and_a_bomb_on_the_emperors_rocket(serve, devices):
    swarm = {"turn": 1, "world": "fangoria", "rating": 9}
    hall = serve().start(RULESET, amended(meteors=[swarm]))
    desk = Desk(devices.seat(hall, "control-1"))
    emperor, hero, duke = (
        Fingers(devices.seat(hall, who, PHONE)) for who in ("emperor", "hero", "duke")
    )
    desk.tap("Start the clock")

    hall.load_dice([6, 5])
    assert taps_of(duke, lambda: duke.tap("Fire Duke's Rocket")) <= 3
    duke.holds("fuel", 1)
    hero.turn_to("pulp")
    hero.write("what daring thing you do", BOMB)
    for label, value in (("Where", "throne"), ("Against", "emperor"), ("Hoping for", "bomb")):
        hero.choose(label, value, '[data-panel="pulp"]')
    hero.tap("Propose it")
    desk.open("queue")
    desk.press("Claim")
    desk.sees("Minor: 1 white against black, ties succeed, for each token")
    desk.sees("Outdrawn")
    desk.press("Accept, and let them answer")
    emperor.sees(BOMB)
    emperor.tap("Let it pass")
    desk.use_real_dice()
    expect(desk.page.locator(".request .countdown[data-deadline]")).to_have_count(0)
    desk.press("Draw")
    desk.type_dice("white", "white", "black")
    desk.logs("It succeeds!")

    desk.tap("Next: World")
    duke.sees("World Phase")
    assert taps_of(duke, lambda: (duke.turn_to("base"), duke.tap("Harvest Zing"))) <= 3
    duke.holds("zing", 1)
    gift = duke.taps
    duke.turn_to("trade")
    duke.tap("1 Zing", role="radio")
    duke.tap("Hero", ".recipients")
    assert duke.taps - gift <= 3
    hero.holds("zing", 1)

    hall.load_dice(["Rime"])
    emperor.unfold("Travel")
    emperor.tap("The Canopy")
    emperor.sees("Stranded!")
    emperor.sees("Rime wilderness")
    desk.logs("out of contact for 2:00")
    desk.tap("Next: Council")
    duke.sees("Council Phase")
    duke.turn_to("court")
    duke.write("Your plea", "Spare the jungle.")
    duke.tap("Petition", '[data-panel="voice"]')
    emperor.turn_to("court")
    emperor.sees("stranded and out of contact", '[data-panel="throne"]')
    hall.wait(120)
    expect(emperor.page.get_by_text("Stranded!")).to_have_count(0)
    expect(emperor.page.locator('[data-panel="throne"] .why-not')).to_have_count(0)
    emperor.tap("Grant", '[data-panel="throne"]')
    desk.logs("Duke's petition is granted.")

    desk.tap("Next: Propaganda")
    hero.sees("Propaganda Phase")
    hero.turn_to("court")
    hero.tap("Ask to speak")
    desk.open("stage")
    desk.press("Next speaker")
    desk.press("Hero", ".tallies >> nth=1")
    desk.press("Award Pulp Action cards")
    hero.turn_to("pulp")
    hero.sees("Pulp Actions: 1 left")
    desk.tap("Next: turn 2")
    emperor.sees("Turn 2 of 8")


class Shift:
    """One desk's share of a turn with no phones, in which every die and draw is typed in."""

    def __init__(self, hall, desk, worlds):
        self.hall, self.desk = hall, desk
        self.dice = random.Random(worlds[0])
        self.own = [c for c in hall.state.all(Character) if c.home in worlds]
        self.subjects = [c.id for c in self.own if c.role != "emperor"]
        desk.use_real_dice()
        desk.unfold("My worlds")
        for world in worlds:
            desk.touch(desk.page.locator(f"#mine-{world}"))
        desk.unfold("My worlds")
        expect(desk.page.locator(".rail li:visible")).to_have_count(len(self.own))

    def face(self, title, keys, n):
        if keys[0] == "1":
            return self.dice.choice(keys)
        return next((key for key in keys if key.lower() == "attrition"), keys[n])

    def act(self, panel, kind="", text=""):
        """Tap the first legal button of its kind, if there is one, and type in its rolls."""
        legal = "button.offer:not([data-unavailable]):visible"
        sends = f"[data-command*='\"{kind}\"']" if kind else ""
        within = self.desk.page.locator(f'.play [data-panel="{panel}"]')
        buttons = within.locator(f"{legal}{sends}, form{sends} {legal}").filter(has_text=text)
        if not buttons.count():
            return False
        newest = self.desk.page.locator(".ticker .entry").first
        before = newest.get_attribute("data-entry")
        self.desk.touch(buttons.first)
        self.desk.type_rolls(self.face)
        expect(newest).not_to_have_attribute("data-entry", before)
        return True

    def warlord(self):
        """Every Rocket fights meteors or mines, and one player attacks a neighbour."""
        desk, fought = self.desk, False
        for character in self.own:
            view = self.hall.get("referee", "/api/view", focus=character.id).json()
            defended = any(target["defenders"] for target in view["forces"]["targets"])
            if defended and not fought:
                start = desk.taps
                desk.serve(character.id)
                fought = self.act("targets", text="draw and roll")
                assert desk.taps - start <= 8
            elif view["mining"]:
                desk.serve(character.id)
                if not self.act("meteor_guard"):
                    desk.touch(desk.page.locator('[data-panel="mining"] summary'))
                    self.act("mining")

    def world(self):
        """Everyone builds twice and uses a power, scientists research, and one gift is made."""
        for character in self.own:
            self.desk.serve(character.id)
            self.act("builds", "build") and self.act("builds", "build")
            self.act("powers")
            if self.act("laboratory", "research"):
                self.act("experiments", "place_dice")
        self.desk.turn_to("trade")
        self.desk.touch(self.desk.page.locator(".gift input[type=radio]").first)
        self.desk.press(self.own[0].name, ".recipients")

    def council(self):
        """Two petitions, one granted and one refused."""
        for character in self.subjects[:2]:
            self.desk.serve(character)
            self.desk.write("Your plea", "A small favour.")
            self.desk.press("Petition", '[data-panel="voice"]')
        self.desk.open("queue")
        for left, answer in enumerate(("Grant", "Refuse")):
            expect(self.desk.page.locator(".request")).to_have_count(2 - left)
            self.desk.press(answer)

    def propaganda(self):
        """A Pulp Action, a speech, three marks in the spotlight and a headline."""
        desk, speaker = self.desk, self.subjects[0]
        desk.serve(speaker)
        desk.turn_to("pulp")
        desk.write("what daring thing you do", "I dig a hideout.")
        desk.choose("Hoping for", "secret_base")
        desk.press("Propose it")
        desk.press("Accept and draw")
        desk.type_rolls(self.face)
        desk.open("stage")
        desk.pick("Add a speaker", speaker)
        desk.press("Next speaker")
        for character in self.own[:3]:
            desk.press(character.name, '[data-panel="desk_spotlight"]')
        desk.write("Stop the press", "SENSATION", PANE)
        desk.press("Publish")


def test_a_turn_of_27_players_from_four_desks_alone_with_real_dice(serve, devices):
    hall = serve().start(RULESET, players=27)
    worlds = [world.id for world in hall.state.all(World)]
    shifts = [
        Shift(hall, Desk(devices.seat(hall, f"control-{n + 1}", TABLET)), own)
        for n, own in enumerate((worlds[:1], worlds[1:3], worlds[3:5], worlds[5:]))
    ]
    chief, taps = shifts[0].desk, {}
    for phase in PHASES:
        before = [shift.desk.taps for shift in shifts]
        for shift in shifts:
            shift.desk.sees(f"{phase.title()} Phase", ".masthead")
            getattr(shift, phase)()
        if phase == "propaganda":
            chief.press("Award Pulp Action cards")
        chief.press("Next:", ".clockwork")
        taps[phase] = [shift.desk.taps - start for shift, start in zip(shifts, before, strict=True)]
    print("Taps at each desk:", taps)

    chief.sees("Turn 2 of 8")
    records = hall.inside(lambda: [*hall.table.match.history.backwards()])
    played = [record for record in records if record.seat]
    assert {record.seat for record in played} == {f"control-{n}" for n in (1, 2, 3, 4)}
    throws = [throw for record in played for throw in record.throws]
    assert len(throws) > 20
    assert all(throw.typed for throw in throws)
    kinds = {record.command["type"] for record in played}
    assert {"attack", "shoot_meteor", "mine", "build", "use_power", "give"} <= kinds
    assert hall.state.where(Research, "started", True)
    assert hall.state.one(Turn).number == 2
    assert not any(
        one["idle"]
        for w in hall.get("referee", "/api/view").json()["people"]
        for one in w["members"]
    )
    # A tap every six seconds leaves Control most of each phase for talking.
    for phase, minutes in zip(PHASES, (12, 12, 10, 6), strict=True):
        assert max(taps[phase]) <= minutes * 10
