"""The account page: its email address, API tokens, the download of everything, and deletion."""

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_required
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from armoury.common.downloads import attachment
from campaigns.battles.actions import deleted_gangs
from campaigns.membership.actions import arbiter_handover
from config.accounts import data_export, delete_account
from config.accounts.forms import TOKEN_TAKEN, EmailForm, OwnPasswordForm, TokenForm
from config.accounts.models import Token
from gangs.views.action_views import signed_in


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def account(request: HttpRequest) -> HttpResponse:
    """A new secret is in this reply alone: a redirect would have to keep it somewhere."""
    user, secret = signed_in(request), ""
    form = TokenForm(user, request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            with transaction.atomic():
                secret = Token.issue(user, form.cleaned_data["name"])
            form = TokenForm(user, None)
        except IntegrityError:
            form.add_error("name", TOKEN_TAKEN)
    context = {"form": form, "secret": secret, "api_tokens": Token.objects.filter(user=user)}
    return render(request, "accounts/account.html", context, status=422 if form.errors else 200)


@login_required
@require_POST
def revoke(request: HttpRequest) -> HttpResponse:
    own = {str(token.id): token for token in Token.objects.filter(user=signed_in(request))}
    if token := own.get(request.POST.get("revoke", "")):
        token.delete()
    messages.success(request, f"Revoked {token}." if token else "That token is already revoked.")
    return redirect("account")


@sensitive_post_parameters()
@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def email(request: HttpRequest) -> HttpResponse:
    user = signed_in(request)
    form = EmailForm(request, request.POST if request.method == "POST" else None)
    form.initial["email"] = user.email
    if form.is_valid():
        user.email = form.cleaned_data["email"]
        user.save(update_fields=["email"])
        messages.success(request, f"Your email address is {'saved' if user.email else 'removed'}.")
        return redirect("account")
    context = {"form": form, "sends_mail": bool(settings.EMAIL_HOST)}
    return render(request, "accounts/email.html", context, status=422 if form.errors else 200)


@login_required
@require_safe
def download(request: HttpRequest) -> HttpResponse:
    user = signed_in(request)
    return attachment(data_export.archive(user), f"turfbook {user.username}", ".zip")


@sensitive_post_parameters()
@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def delete(request: HttpRequest) -> HttpResponse:
    user = signed_in(request)
    form = OwnPasswordForm(request, request.POST if request.method == "POST" else None)
    if form.is_valid():
        delete_account.delete_account(user)
        logout(request)
        messages.success(request, "Your account has been deleted.")
        return redirect("home")
    context = {
        "form": form,
        "gangs": user.gangs.order_by("name"),
        "places": delete_account.places(user),
        "reports": deleted_gangs.shared_reports(user.gangs.values_list("id", flat=True)),
        "successions": [
            arbiter_handover.plan(each, user) for each in arbiter_handover.arbitrated(user)
        ],
        "house_rules": user.house_rulesets.defer("draft").order_by("name"),
    }
    return render(request, "accounts/delete.html", context, status=422 if form.errors else 200)
