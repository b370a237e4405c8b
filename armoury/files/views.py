"""The page of differences, and a whole ruleset going out and coming in."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import cast

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.contrib.auth.models import User
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_safe

from armoury.browse.ruleset_in_view import RulesetInView
from armoury.common.downloads import attachment
from armoury.editor import access
from armoury.files import ruleset_file, uploading
from armoury.files.forms import UploadForm
from armoury.models import HOUSE_PREFIX, HouseRuleset
from armoury.schema.ruleset import Ruleset
from armoury.store import catalogue, family, versions
from armoury.store.differences import between
from armoury.validation.ruleset import BadRuleset


@dataclass(frozen=True)
class Subject:
    ruleset: Ruleset
    parent: catalogue.RulesetChoice | None
    number: int = 0  # A draft has none.
    own: HouseRuleset | None = None


@require_safe
def differences(request: HttpRequest, key: str) -> HttpResponse:
    subject = _subject(request, key, draft=True)
    if subject.parent and not (subject.own or catalogue.find(request.user, subject.parent.key)):
        # The parent is someone else's private ruleset, so the one they both come from stands in.
        subject = replace(
            subject, parent=catalogue.find(request.user, family.root(subject.ruleset))
        )
    found = between(subject.parent.ruleset, subject.ruleset) if subject.parent else []
    context = {
        "key": key,
        "subject": subject,
        "in_view": RulesetInView.of_house_rules(subject.own)
        if subject.own
        else RulesetInView(key, subject.ruleset),
        "differences": found,
        "tally": dict(Counter(difference.kind for difference in found)),
    }
    return render(request, "armoury/files/differences.html", context)


@require_safe
def download(request: HttpRequest, key: str) -> HttpResponse:
    subject = _subject(request, key, draft="draft" in request.GET)
    based_on = _based_on(subject)
    data = ruleset_file.write(ruleset_file.Contents(subject.ruleset, based_on))
    edition = f"v{subject.number}" if subject.number else "draft"
    return attachment(data, f"{subject.ruleset.name} {edition}", ".json")


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def upload(request: HttpRequest) -> HttpResponse:
    form = UploadForm(request.POST, request.FILES) if request.method == "POST" else UploadForm()
    if form.is_valid():
        data = form.cleaned_data["file"].read(ruleset_file.MOST_BYTES + 1)
        try:
            contents = ruleset_file.read(data, form.cleaned_data["encoding"])
            house_rules = uploading.upload(cast(User, request.user), contents)
        except BadRuleset as error:
            form.add_error("file", str(error))
        else:
            said = f"Uploaded {house_rules.name}, and published it as version 1."
            if contents.encoding:
                said += (
                    f" The file is not Unicode, and was read as {contents.encoding}. If letters"
                    " look wrong, upload it again and choose its encoding."
                )
            messages.success(request, said)
            return redirect(house_rules)
    status = 422 if form.errors else 200
    return render(request, "armoury/files/upload.html", {"form": form}, status=status)


def _based_on(subject: Subject) -> str:
    """The id of a house version would let anyone read it, so only a shipped one is named."""
    if not subject.ruleset.key.startswith(HOUSE_PREFIX):
        return versions.digest(subject.ruleset)
    return subject.parent.version_id if subject.parent and subject.parent.is_shipped else ""


def _subject(request: HttpRequest, key: str, *, draft: bool) -> Subject:
    """The owner gets the draft if they ask for it, or if there is nothing else."""
    edition = catalogue.find(request.user, key)
    house_key = edition.key if edition else key
    house_rules = HouseRuleset.objects.filter(id=house_key.removeprefix(HOUSE_PREFIX)).first()
    own = house_rules if house_rules and house_rules.owner_id == request.user.pk else None
    if own and key == own.key and (draft or not edition):
        return Subject(own.drafted(), catalogue.version(own.parent_id or ""), own=own)
    if edition is None:
        raise Http404(access.NOT_FOUND)
    if edition.is_shipped:
        parent = catalogue.find(request.user, edition.ruleset.extends)
    else:
        parent = catalogue.version(house_rules.published_parent_id or "") if house_rules else None
    return Subject(edition.ruleset, parent, edition.number, own)
