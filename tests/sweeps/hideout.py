"""Private things, tangled up with public ones. Every name and note in them is also markup."""

from collections import defaultdict
from dataclasses import dataclass, field

from armoury.editor import actions as editing
from armoury.schema.equipment import Item
from armoury.store import catalogue
from campaigns.battles import access as battle_access
from campaigns.battles.actions import battles, confirming, drafts, skirmishes
from campaigns.battles.rules.report import Combatant, Force, Report
from campaigns.battles.selectors import previews
from campaigns.fixtures import actions as fixture_actions
from campaigns.membership.actions import membership
from campaigns.models import Battle, Draft, Fixture, Territory
from campaigns.overview import actions as overview_actions
from campaigns.setup.actions import setup
from campaigns.territories import actions as territory_actions
from campaigns.tracker import actions as tracker_actions
from gangs.actions import by_hand, custom, details, hiring
from gangs.models import Advancement, Event, Fighter, Injury, Picture
from gangs.models import Item as ItemRow
from tests.campaigns.cast import act, join, make_campaign, start_cycle
from tests.campaigns.deals import propose
from tests.cast import Player, call, make_user
from tests.permissions.rows import SIGNED_OUT, STRANGER
from tests.permissions.world import _photo, _session

# The keeper owns all that is private. The others have met it, and are outsiders now.
KEEPER, PARTNER, OPPONENT, FORMER = "keeper", "partner", "opponent", "former"


def marked(word):
    return f"={word}'\"><xss #panic()"


@dataclass
class Hideout:
    users: dict
    sessions: dict
    secrets: dict = field(default_factory=dict)  # Each word or id, with what it is.
    known: dict = field(default_factory=dict)  # Those that an outsider was rightly shown, by role.
    private: dict = field(default_factory=dict)  # One id of each sort.
    # What each role is likeliest to learn too much from, for the short run.
    tangled: dict = field(default_factory=lambda: defaultdict(list))
    gangs: list = field(default_factory=list)
    campaigns: list = field(default_factory=list)
    rules: list = field(default_factory=list)

    def secret(self, what):
        word = f"zq{len(self.secrets):03}x"
        self.secrets[word] = what
        return marked(word)

    def hide(self, what, *ids):
        self.secrets |= dict.fromkeys(ids, f"the id of {what}")

    def gang(self, role, name, *fighters, ruleset="gang-war"):
        player = Player(self.users[role], name, ruleset=ruleset)
        for kind, fighter in zip(("leader", "ganger", "ganger"), fighters, strict=False):
            player.hire(kind, fighter)
        player.arrange(founding=False)
        self.gangs.append(player.id)
        return player

    def private_gang(self, what, *more, ruleset="gang-war"):
        """Its name is not secret, since it goes on the record of whoever meets it."""
        leader = self.secret(f"the Leader of {what}")
        player = self.gang(KEEPER, marked(what[:20]), leader, *more, ruleset=ruleset)
        self.hide(what, player.id)
        return player

    def live_privately(self, player, what):
        """A new name, a recruit, stories, a portrait and an heirloom."""
        name, story = self.secret(f"the new name of {what}"), self.secret(f"the story of {what}")
        player.do(details.describe_gang, name=name, colour="#aa0000", story=story, shared=False)
        recruit = player.hire("ganger", self.secret(f"a recruit of {what}"))
        leader = {"fighter_id": player.state.members[0].id}
        player.do(hiring.rename, name=self.secret(f"a renamed fighter of {what}"), **leader)
        texts = {each: self.secret(f"a fighter's {each} in {what}") for each in ("story", "notes")}
        player.do(details.describe_fighter, **leader, **texts)
        player.do(details.set_portrait, jpeg=_photo(None).read(), **leader)
        charm = Item(key="charm", name=self.secret(f"an item of {what}"), kind="wargear")
        player.do(custom.add_custom_item, item=charm, cost=0, **leader)
        event = player.do(by_hand.adjust_gang, credits=5, reason=self.secret(f"a note of {what}"))
        picture = Picture.objects.get(gang=player.id).id
        self.hide(f"a part of {what}", recruit, picture, event.ref, player.item("charm").id)
        return event


def build():
    users = {role: make_user(role) for role in (KEEPER, PARTNER, OPPONENT, FORMER)}
    h = Hideout(users, {role: _session(user) for role, user in users.items()})
    _house_rules(h)
    _skirmish(h)
    _private_campaign(h, _public_campaign(h))
    return h


def _house_rules(h):
    """A shared gang plays the first version of private rules, which extend other private rules."""
    keeper = h.users[KEEPER]

    def revise(house, **changes):
        house.refresh_from_db()
        editing.save_draft(keeper, house.id, house.draft | changes, house.revision)

    parent = editing.begin(keeper, h.secret("a parent"), catalogue.find(keeper, "gang-war"))
    revise(parent, credit=h.secret("a parent's own text"))
    first = editing.publish(keeper, parent.id)
    house = editing.begin(keeper, marked("Played"), first)
    revise(house, credit=marked("Credit"), text=marked("Text"), **_marked_entries(house.draft))
    played = editing.publish(keeper, house.id)
    shown = h.gang(KEEPER, marked("Showcase"), marked("Model"), ruleset=house.key)
    shown.do(details.describe_gang, name=marked("Show"), colour="#aa0000", story="", shared=True)

    revise(house, name=h.secret("a later version"))
    later = editing.publish(keeper, house.id)
    revise(house, text=h.secret("a draft"))
    h.hide("a private version", first.version_id, later.version_id)
    h.tangled[SIGNED_OUT] += [played.version_id]
    h.rules = [played.version_id, house.key, parent.key]
    h.private |= {"ruleset_id": house.id, "key": house.key}


def _marked_entries(draft):
    def mark(entries):
        return [entry | {"text": marked("Text")} for entry in entries]

    named = {part: mark(draft[part]) for part in ("houses", "items", "skills")}
    return {
        part: [entry | {"name": f"{entry['name']}<xss"} for entry in entries]
        for part, entries in named.items()
    }


def _skirmish(h):
    """A private gang has fought a shared one, and now waits for another opponent."""
    duellists = h.private_gang("the skirmishers")
    shared = h.gang(OPPONENT, marked("Open"), marked("Champion"))
    shared.arrange(shared=True)
    draft = drafts.start_report(call=call(duellists.user), gang_ids=[duellists.id])
    skirmishes.join(call=call(shared.user), invitation=draft.invitation, gang_id=shared.id)
    by = {"call": call(duellists.user), "draft_id": draft.id}
    drafts.tell_outcome(report=_report(h, "a skirmish", duellists, shared), **by)
    draft = drafts.roll_dice(**by)
    rosters = battle_access.open_rosters(draft.report.gang_ids, duellists.user.pk)
    digest = previews.build(draft, {key: each.load() for key, each in rosters.items()}).digest
    for player in (duellists, shared):
        confirming.confirm_report(call=call(player.user), draft_id=draft.id, seen=digest)
    h.known[OPPONENT] = {w for w, what in h.secrets.items() if "skirmish" in what}

    h.tangled[STRANGER] += [shared.id]
    h.live_privately(duellists, "the skirmishers")
    waiting = drafts.start_report(call=call(duellists.user), gang_ids=[duellists.id])
    h.hide("an open skirmish", waiting.id, waiting.invitation)
    h.private |= {"skirmish": waiting.id, "skirmish_fought": draft.id}


def _public_campaign(h):
    """A gang fought there, lost a captive, left business unfinished and went private."""
    locals_ = h.gang(OPPONENT, marked("Locals"), marked("Local"))
    gone = h.gang(KEEPER, marked("Gone"), marked("Old name"), marked("Taken"), marked("Fallen"))
    fair = make_campaign(h.users[OPPONENT], locals_, gone, name=marked("Fair"), public=True)
    _capture(fair, locals_, gone, _report(h, "", locals_, gone))
    propose(fair, locals_, gone, pays=1)
    sides = {"proposer_id": gone.id, "recipient_id": locals_.id}
    act(fixture_actions.challenge, fair, gone.user, **sides)
    _unfinished(fair, locals_, gone)
    start_cycle(fair, locals_.user, 2)
    act(membership.leave, fair, gone.user, gang_id=gone.id)
    h.live_privately(gone, "the gang that left")
    h.campaigns.append(fair.id)
    h.tangled[OPPONENT] += [fair.id, gone.id]
    return fair


def _private_campaign(h, fair):
    """Once public. One gang in it is shared, and another has left for the public campaign."""
    inner = h.private_gang("the insiders", marked("Captive"), marked("Captive too"))
    shared = h.gang(PARTNER, marked("Shared"), marked("Boss"), marked("Lost"), marked("Lost too"))
    shared.arrange(shared=True)
    leaver = h.gang(FORMER, marked("Leavers"), marked("Leaver"))
    keeper = h.users[KEEPER]
    vault = make_campaign(keeper, inner, shared, leaver, name=marked("Vault"), public=True)
    act(setup.change_settings, vault, keeper, public=False)
    _capture(vault, leaver, inner, _report(h, "a former member's battle", leaver, inner, 1))
    propose(vault, leaver, inner, pays=1, note=h.secret("a former member's offer"))
    abandoned = _unfinished(vault, leaver, inner)
    act(membership.leave, vault, leaver.user, gang_id=leaver.id)
    join(fair, leaver)
    h.known[FORMER] = {w for w, what in h.secrets.items() if "insiders" in what or "former" in what}
    h.known[FORMER] |= {vault.id, abandoned.id, Battle.objects.get(campaign=vault).id}

    revoked = vault.invitations.get().id
    act(setup.revoke, vault, keeper, invitation_id=revoked)
    act(setup.invite, vault, keeper)
    event = h.live_privately(inner, "a private campaign's gang")
    # The shared gang's record will name its opponent.
    inner.do(details.describe_gang, name=marked("Inner"), colour="#aa0000", story="", shared=False)
    _capture(vault, shared, inner, _report(h, "a battle", shared, inner))
    _capture(vault, inner, shared, _report(h, "a battle", inner, shared))
    offer = propose(vault, shared, inner, pays=1, note=h.secret("an offer"))
    sides = {"proposer_id": inner.id, "recipient_id": shared.id}
    act(fixture_actions.challenge, vault, keeper, note=h.secret("a challenge"), **sides)
    news = {each: h.secret("an announcement") for each in ("headline", "message")}
    act(overview_actions.announce, vault, keeper, **news)
    act(territory_actions.grant, vault, keeper, key="workshop", gang_id=inner.id)
    start_cycle(vault, keeper, 2)
    draft = _unfinished(vault, inner, shared)
    tracker_actions.tap(call=call(keeper), draft_id=draft.id, kind="roll", subject="D6", value="")
    inner.do(by_hand.add_injury, fighter_id=inner.state.members[0].id, result="Eye Injury")
    inner.do(custom.grant_skill, fighter_id=inner.state.members[0].id, name="Dodge")

    h.campaigns.append(vault.id)
    h.tangled[STRANGER] += [shared.id]
    h.tangled[KEEPER] += [vault.id, inner.id]
    h.hide("a private campaign", vault.id)
    h.hide("an invitation", *vault.invitations.values_list("id", flat=True))
    h.hide("a private battle", *Draft.objects.filter(campaign=vault).values_list("id", flat=True))
    of_inner = {"gang": inner.id}
    h.private |= {
        "campaign_id": vault.id,
        "gang_id": inner.id,
        "fighter_id": inner.state.members[0].id,
        "captive": Fighter.objects.get(captor=shared.id).id,
        "item_id": ItemRow.objects.get(key="charm", **of_inner).id,
        "injury_id": Injury.objects.filter(**of_inner).first().id,
        "advancement_id": Advancement.objects.filter(**of_inner).first().id,
        "picture_id": Picture.objects.get(**of_inner).id,
        "ref": event.ref,
        "shared_ref": Event.objects.filter(campaign_id=vault.id, kind="invitation").first().ref,
        "battle_id": draft.id,
        "fought": Battle.objects.filter(campaign=vault).latest("reported").id,
        "invitation_id": revoked,
        "offer_id": offer.id,
        "fixture_id": Fixture.objects.get(campaign=vault).id,
        "territory_id": Territory.objects.get(campaign=vault).id,
        "arbiter_id": vault.arbiters.get().id,
    }


def _report(h, what, winner, loser, most=3):
    """The loser's Leader stands, and the rest fall."""
    first, *fallen = [f.id for f in loser.state.members if f.status == "active"][:most]
    won = Force(winner.id, (Combatant(winner.state.members[0].id),), True, True)
    lost = Force(loser.id, (Combatant(first), *(Combatant(each, "out") for each in fallen)))
    return Report((won, lost), story=h.secret(f"the story of {what}") if what else marked("Tale"))


def _capture(campaign, winner, loser, report):
    rolls = {f"injury_{each.fighter_id}_1": 12 for each in report.sides[1].crew}
    by = call(winner.user, capture=12, **rolls)
    battles.report_battle(call=by, report=report, campaign_id=campaign.id)


def _unfinished(campaign, *players):
    by, ids = call(players[0].user), [player.id for player in players]
    draft = drafts.start_report(call=by, campaign_id=campaign.id, gang_ids=ids)
    crews = {player.id: [player.state.members[0].id] for player in players}
    return drafts.choose_crews(call=by, draft_id=draft.id, crews=crews)
