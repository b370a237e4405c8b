"""An account is a name and a password. Names keep their letter case but are matched without it."""

import re
from typing import Any

from django import forms
from django.contrib.auth import authenticate, password_validation
from django.contrib.auth.forms import AuthenticationForm, UsernameField
from django.contrib.auth.models import User
from django.contrib.auth.validators import UnicodeUsernameValidator
from django.http import HttpRequest, QueryDict

from config.accounts.models import NAME_LENGTH, Token

NAME_TAKEN = "That name is taken. Choose another, or sign in if it is yours."
TOKEN_TAKEN = "You already have a token of that name. Revoke it, or choose another name."
MOST_TOKENS = 20


def registered_name(typed: str) -> str | None:
    """The name as its owner wrote it."""
    # Not iexact, which on SQLite folds only ASCII letters.
    matches = User.objects.filter(username__iregex=f"^{re.escape(typed)}$")
    names = list(matches.values_list("username", flat=True))
    return typed if typed in names else next(iter(names), None)


class SignUpForm(forms.Form):
    username = UsernameField(
        label="Name",
        max_length=40,
        help_text="Other players in your campaigns see this. One word, such as Mad_Donna.",
        validators=[
            UnicodeUsernameValidator(
                message="A name can have letters, digits and @ . + - _ but no spaces."
            )
        ],
        widget=forms.TextInput(attrs={"autofocus": True}),
    )
    password = forms.CharField(
        strip=False,
        help_text="At least 8 characters.",
        validators=[password_validation.validate_password],
        widget=forms.PasswordInput(attrs={"autocomplete": "new-password"}),
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.label_suffix = ""

    def clean_username(self) -> str:
        name: str = self.cleaned_data["username"]
        if registered_name(name):
            raise forms.ValidationError(NAME_TAKEN)
        return name


class SignInForm(AuthenticationForm):
    username = UsernameField(
        label="Name", max_length=150, widget=forms.TextInput(attrs={"autofocus": True})
    )
    error_messages = {
        **AuthenticationForm.error_messages,
        "invalid_login": "That name and password do not match an account.",
    }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.label_suffix = ""

    def clean_username(self) -> str:
        # Resolved before authentication, so that the lock-out counts every spelling as one name.
        typed: str = self.cleaned_data["username"]
        return registered_name(typed) or typed


class TokenForm(forms.Form):
    name = forms.CharField(
        label="What is it for?", max_length=NAME_LENGTH, help_text="Such as “Club Discord bot”."
    )

    def __init__(self, user: User, data: QueryDict | None) -> None:
        super().__init__(data, label_suffix="")
        self.user = user

    def clean_name(self) -> str:
        if Token.objects.filter(user=self.user).count() >= MOST_TOKENS:
            raise forms.ValidationError(f"The limit is {MOST_TOKENS} tokens. Revoke one first.")
        return str(self.cleaned_data["name"])


class DeletionForm(forms.Form):
    password = forms.CharField(
        label="Your password",
        strip=False,
        widget=forms.PasswordInput(attrs={"autocomplete": "current-password"}),
    )

    def __init__(self, request: HttpRequest, data: QueryDict | None) -> None:
        super().__init__(data, label_suffix="")
        self.request = request

    def clean_password(self) -> str:
        # Checked as a sign-in is, so that wrong guesses count towards the same lock-out.
        password: str = self.cleaned_data["password"]
        name = self.request.user.get_username()
        if not authenticate(self.request, username=name, password=password):
            raise forms.ValidationError("That is not your password. Nothing has been deleted.")
        return password
