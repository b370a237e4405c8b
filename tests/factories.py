"""Makes test data. Whatever the ledger guards is made by the real actions, so its history holds."""

import random
from datetime import timedelta

import factory
from django.contrib.auth.models import User
from django.utils import timezone
from factory.django import DjangoModelFactory, Password

from campaigns.membership.actions import membership
from campaigns.models import Campaign
from campaigns.setup.actions import setup
from config.accounts.models import SignUpLink
from gangs.actions import advancing, buying, founding, hiring
from gangs.ledger.write import ActionRequest
from gangs.models import Fighter, Gang

PASSWORD = "a long hive password"


def call(user, override="", **rolls):
    """`call(owner, fee=7)` types a 7 for the roll named "fee". Other dice are seeded."""
    typed = {key.replace("_", "-"): str(shows) for key, shows in rolls.items()}
    return ActionRequest(user, override=override, rolls=typed, rng=random.Random(1))


class UserFactory(DjangoModelFactory):
    class Meta:
        model = User

    username = factory.Sequence("player{}".format)
    password = Password(PASSWORD)


class SignUpLinkFactory(DjangoModelFactory):
    class Meta:
        model = SignUpLink

    class Params:
        days = 1

    places = 1
    expires = factory.LazyAttribute(lambda link: timezone.now() + timedelta(days=link.days))


class GangFactory(factory.Factory):
    """An empty gang that is still being founded, unless given `fighters` and `founded=True`."""

    class Meta:
        model = Gang

    owner = factory.SubFactory(UserFactory)
    name = "Slag Dogs"
    house = "goliath"
    ruleset = "gang-war"
    budget = None
    fighters = ()  # The arguments of a FighterFactory for each.
    founded = False

    @classmethod
    def _create(cls, model, owner, fighters, founded, **arguments):
        gang = founding.found_gang(call=call(owner), **arguments).entries.get().gang
        for fighter in fighters:
            FighterFactory(gang=gang, **fighter)
        if founded:
            founding.finish_founding(call=call(owner), gang_id=gang.id)
        return model.objects.get(id=gang.id)


class FighterFactory(factory.Factory):
    class Meta:
        model = Fighter

    gang = factory.SubFactory(GangFactory)
    by = factory.SelfAttribute("gang.owner")
    fighter_type = "ganger"
    name = factory.Sequence("Fighter {}".format)
    items = ()
    skill = None

    @classmethod
    def _create(cls, model, gang, by, fighter_type, name, items, skill):
        hiring.hire(call=call(by), gang_id=gang.id, fighter_type=fighter_type, name=name)
        fighter = model.objects.get(gang_id=gang.id, name=name)
        ids = {"gang_id": gang.id, "fighter_id": fighter.id}
        for item in items:
            buying.buy(call=call(by), item=item, **ids)
        if skill:
            advancing.choose_starting_skill(call=call(by), skill=skill, **ids)
        return fighter


def _recruit(fighter_type, name, *items, skill=None):
    return {"fighter_type": fighter_type, "name": name, "items": items, "skill": skill}


class GoliathsFactory(GangFactory):
    """Rating 530 (190 + 115 + 80 + 60 + 60 + 25), which leaves 470 credits."""

    founded = True
    fighters = (
        _recruit("leader", "Brakk", "power-hammer", skill="true-grit"),
        _recruit("champion", "Hask", "stub-gun", skill="bull-charge"),
        _recruit("ganger", "Dreg", "stub-cannon"),
        _recruit("ganger", "Tusk"),
        _recruit("ganger", "Gorm"),
        _recruit("juve", "Pup"),
    )


class EschersFactory(GangFactory):
    """Rating 400 (130 + 95 + 55 + 50 + 50 + 20), which leaves 600 credits."""

    name = "Violet Static"
    house = "escher"
    founded = True
    fighters = (
        _recruit("leader", "Zoë", "laspistol", skill="sprint"),
        _recruit("champion", "Ilse", skill="dodge"),
        _recruit("ganger", "Nettle", "lasgun"),
        _recruit("ganger", "Quill"),
        _recruit("ganger", "Wren"),
        _recruit("juve", "Moth"),
    )


class CampaignFactory(factory.Factory):
    """Any other argument is one of the campaign's settings."""

    class Meta:
        model = Campaign

    arbiter = factory.SubFactory(UserFactory)
    name = "Dust Falls"
    ruleset = "gang-war"
    gangs = ()

    @classmethod
    def _create(cls, model, arbiter, gangs, **arguments):
        event = setup.create_campaign(call=call(arbiter), **arguments)
        campaign = model.objects.get(id=event.campaign_id)
        for gang in gangs:
            link = campaign.invitations.get()
            membership.join(call=call(gang.owner), gang_id=gang.id, invitation_id=link.id)
        return campaign
