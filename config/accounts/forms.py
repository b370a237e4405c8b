"""An account is a name and a password. Names keep their letter case but are matched without it."""

import re
from typing import Any

from django import forms
from django.contrib.auth import password_validation
from django.contrib.auth.forms import AuthenticationForm, UsernameField
from django.contrib.auth.models import User
from django.contrib.auth.validators import UnicodeUsernameValidator

NAME_TAKEN = "That name is taken. Choose another, or sign in if it is yours."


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
