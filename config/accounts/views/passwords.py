"""Changing a password, and resetting a forgotten one by a link that works once."""

import unicodedata
from collections.abc import Iterator
from itertools import islice
from threading import Thread
from typing import Any

from axes.utils import reset as lift_lock_outs
from django.conf import settings
from django.contrib import messages
from django.contrib.auth import forms as auth_forms
from django.contrib.auth import update_session_auth_hash
from django.contrib.auth import views as auth_views
from django.contrib.auth.decorators import login_required
from django.contrib.auth.models import User
from django.contrib.auth.tokens import default_token_generator
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse, reverse_lazy
from django.utils.http import urlsafe_base64_encode
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods

from config.accounts.forms import BACKEND, OwnPasswordForm
from config.accounts.models import Token
from config.limits.counting import spend
from config.limits.table import RESET_MAIL
from gangs.selectors import users
from gangs.views.action_views import signed_in

# Anyone can put someone else's address on many accounts, and each would mean a message.
MOST_ACCOUNTS_MAILED = 3
MAIL_THREAD = "reset mail"


def reset_path(user: User) -> str:
    """It stops working once the password or email address changes, or its user signs in."""
    name = urlsafe_base64_encode(str(user.pk).encode())
    return reverse("password-set", args=[name, default_token_generator.make_token(user)])


class NewPasswordForm(auth_forms.SetPasswordForm):  # type: ignore[type-arg]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, label_suffix="", **kwargs)
        self.fields["new_password1"].help_text = "At least 8 characters."
        self.fields["new_password2"].help_text = ""
        self.fields["new_password2"].label = "New password again"

    def save(self, commit: bool = True) -> Any:
        """The password alone, so that a suspension in the meantime stands."""
        user = super().save(commit=False)
        user.save(update_fields=["password"])
        return user


@sensitive_post_parameters()
@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def change(request: HttpRequest) -> HttpResponse:
    posted = request.POST if request.method == "POST" else None
    old, new = OwnPasswordForm(request, posted), NewPasswordForm(signed_in(request), posted)
    if old.is_valid() and new.is_valid():
        # Every session holds a hash of the password, and only this one gets the new hash.
        update_session_auth_hash(request, new.save())
        messages.success(request, "Your password is changed. You are signed out everywhere else.")
        return redirect("account")
    status = 422 if old.errors or new.errors else 200
    return render(request, "accounts/password.html", {"old": old, "new": new}, status=status)


class ResetForm(auth_forms.PasswordResetForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.label_suffix = ""
        self.fields["email"].label = "Email address"

    def get_users(self, email: str) -> Iterator[Any]:
        """Django's own would miss BÜCHER.example for bücher.example on SQLite."""
        found = users.matching("email", email).filter(is_active=True).order_by("id")
        same = (user for user in found if _folded(user.email) == _folded(email))
        return islice((user for user in same if user.has_usable_password()), MOST_ACCOUNTS_MAILED)

    def send_mail(self, *args: Any, **kwargs: Any) -> None:
        """Apart from the reply, whose delay would show which addresses have accounts.

        Django logs a failure.
        """
        Thread(None, super().send_mail, MAIL_THREAD, args, kwargs, daemon=True).start()


class ResetView(auth_views.PasswordResetView):
    form_class = ResetForm
    template_name = "accounts/reset.html"
    subject_template_name = "accounts/reset_subject.txt"
    email_template_name = "accounts/reset_mail.txt"
    success_url = reverse_lazy("password-reset", query={"sent": 1})

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if not settings.EMAIL_HOST:
            return render(request, "accounts/reset_without_mail.html")
        self.extra_email_context = {"site_url": settings.SITE_URL}
        return super().dispatch(request, *args, **kwargs)

    def form_valid(self, form: auth_forms.PasswordResetForm) -> HttpResponse:
        # Counted whether or not it has an account, so that the limit gives nothing away.
        recipient = _folded(form.cleaned_data["email"])
        spend(RESET_MAIL, recipient, RESET_MAIL.per_address, "for that email address")
        return super().form_valid(form)


class SetView(auth_views.PasswordResetConfirmView):
    form_class = NewPasswordForm
    template_name = "accounts/reset_set.html"
    post_reset_login, post_reset_login_backend = True, BACKEND
    success_url = reverse_lazy("home")

    def get_user(self, uidb64: str) -> Any:
        user = super().get_user(uidb64)
        return user if user and user.is_active else None

    def form_valid(self, form: "auth_forms.SetPasswordForm[User]") -> HttpResponse:
        response, user = super().form_valid(form), form.user
        lift_lock_outs(username=user.username)
        # Whoever had the old password may have made one.
        revoked, _ = Token.objects.filter(user=user).delete()
        also = ", and your API tokens are revoked" if revoked else ""
        messages.success(self.request, f"Your new password is set{also}.")
        return response


def _folded(email: str) -> str:
    """Stricter than a database, which takes a dotless ı for an i."""
    return unicodedata.normalize("NFKC", email).casefold()
