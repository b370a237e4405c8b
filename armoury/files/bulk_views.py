"""Loading a spreadsheet into a draft: the template, the preview, and saving what it showed."""

from typing import cast

import msgspec
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.contrib.auth.models import User
from django.core import signing
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_safe

from armoury.common import spreadsheets
from armoury.common.downloads import attachment
from armoury.editor import access, actions
from armoury.files import bulk
from armoury.files.cells import Broken
from armoury.files.forms import BulkForm
from armoury.models import HouseRuleset
from armoury.schema.ruleset import Ruleset
from armoury.store.differences import between
from armoury.validation.ruleset import BadRuleset

_PARTS = ("houses", "items", "trading_post")  # All that a spreadsheet can change.


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def load(request: HttpRequest, ruleset_id: str) -> HttpResponse:
    house_rules = access.owned(request.user, ruleset_id)
    if "previewed" in request.POST:
        return _save(request, house_rules)
    form = BulkForm(request.POST, request.FILES) if request.method == "POST" else BulkForm()
    if not form.is_valid():
        return _ask(request, house_rules, form, [])
    draft = house_rules.drafted()
    try:
        loaded = bulk.load(draft, form.source(), form.cleaned_data["encoding"])
    except Broken as broken:
        return _ask(request, house_rules, form, broken.faults)
    found = between(draft, loaded.ruleset)
    parts = {part: msgspec.to_builtins(getattr(loaded.ruleset, part)) for part in _PARTS}
    context = {
        "house_rules": house_rules,
        "form": form,
        "loaded": loaded,
        "changes_anything": bool(found),
        # The tables already show what is new.
        "differences": [each for each in found if each.kind != "added" or "profiles" in each.path],
        # The form carries the result, so that exactly what was previewed is saved.
        "previewed": signing.dumps(
            [house_rules.revision, parts], salt=house_rules.key, compress=True
        ),
    }
    return render(request, "armoury/files/preview.html", context)


@login_required
@require_safe
def template(request: HttpRequest, ruleset_id: str) -> HttpResponse:
    """XLSX with both sheets, or `?csv=` one of them."""
    draft = access.owned(request.user, ruleset_id).drafted()
    if "csv" not in request.GET:
        sheets = {kind.title: bulk.template(kind(draft)) for kind in bulk.SHEETS}
        return attachment(spreadsheets.write_xlsx(sheets), f"{draft.name} template", ".xlsx")
    for kind in bulk.SHEETS:
        if kind.slug == request.GET["csv"]:
            data = spreadsheets.write_csv(bulk.template(kind(draft)))
            return attachment(data, f"{draft.name} {kind.slug}", ".csv")
    raise Http404


def _save(request: HttpRequest, house_rules: HouseRuleset) -> HttpResponse:
    try:
        revision, parts = signing.loads(request.POST["previewed"], salt=house_rules.key)
        document = house_rules.draft | parts
        # A second click finds its work already done.
        if msgspec.convert(document, Ruleset) != house_rules.drafted():
            actions.save_draft(cast(User, request.user), house_rules.id, document, revision)
    except signing.BadSignature:
        return _ask(
            request, house_rules, BulkForm(), ["That preview is damaged. Load the sheet again."]
        )
    except BadRuleset as error:
        form = BulkForm(initial={"pasted": request.POST.get("pasted", "")})
        return _ask(request, house_rules, form, [str(error)])
    messages.success(request, "The spreadsheet is in the draft. Publish it when you are ready.")
    return redirect(house_rules)


def _ask(
    request: HttpRequest, house_rules: HouseRuleset, form: BulkForm, faults: list[str]
) -> HttpResponse:
    context = {"house_rules": house_rules, "form": form, "faults": faults}
    status = 422 if faults or form.errors else 200
    return render(request, "armoury/files/bulk.html", context, status=status)
