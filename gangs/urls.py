from django.urls import URLPattern, include, path

from gangs.actions import advancing, buying, details, doc, founding, hiring
from gangs.forms import equipment, fighters
from gangs.forms import gang as gang_forms
from gangs.forms.fields import Form
from gangs.posting import Action, Reply, action_view
from gangs.views import gang, history, printing, settings
from gangs.views.founding import founded, new


def post(name: str, action: Action, form: type[Form], reply: Reply = gang.reply) -> URLPattern:
    return path(f"{name}/", action_view(action, form, reply), name=f"gang-{name}")


one_gang = [
    path("", gang.gang, name="gang"),
    path("cards.pdf", printing.cards_pdf, name="gang-pdf"),
    path("print/", printing.print_view, name="gang-print"),
    path("history/", history.history, name="gang-history"),
    path("settings/", settings.settings, name="gang-settings"),
    post("describe", details.describe_gang, gang_forms.Describe),
    post("finish", founding.finish_founding, Form),
    post("hire", hiring.hire, fighters.Hire),
    post("duplicate", hiring.duplicate, fighters.OnFighter),
    post("rename", hiring.rename, fighters.Rename),
    post("suggest-name", hiring.rename, fighters.OnFighter),
    post("reorder", hiring.reorder, fighters.Reorder),
    post("dismiss", hiring.dismiss, fighters.OnFighter),
    post("buy", buying.buy, equipment.Buy),
    post("return", buying.give_back, equipment.OnItem),
    post("starting-skill", advancing.choose_starting_skill, fighters.Skill),
    post("advance", advancing.buy_advancement, fighters.Advance),
    post("ganger-roll", advancing.roll_for_ganger, fighters.OnFighter),
    post("ganger-choice", advancing.choose_for_ganger, fighters.Choice),
    post("ask-doc", doc.ask_doc, fighters.AskDoc),
    post("pay-doc", doc.pay_doc, fighters.OnFighter),
    post("let-die", doc.let_die, fighters.OnFighter),
]

urlpatterns = [
    path("gangs/new/", new, name="gang-new"),
    path(
        "gangs/found/",
        action_view(founding.found_gang, gang_forms.Found, founded),
        name="gang-found",
    ),
    path("gangs/<slug:gang_id>/", include(one_gang)),
    path("undo/<slug:ref>/", history.undo, name="undo"),
]
