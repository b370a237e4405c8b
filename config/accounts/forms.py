"""An account is a name and a password. Names keep their letter case but are matched without it."""

from typing import Any

from django import forms
from django.contrib.auth import authenticate, password_validation
from django.contrib.auth.forms import AuthenticationForm, UsernameField
from django.contrib.auth.models import User
from django.contrib.auth.validators import UnicodeUsernameValidator
from django.http import HttpRequest, QueryDict

from config.accounts.models import NAME_LENGTH, Token
from gangs.selectors import users

BACKEND = "django.contrib.auth.backends.ModelBackend"
NAME_TAKEN = "That name is taken. Choose another, or sign in if it is yours."
TOKEN_TAKEN = "You already have a token of that name. Revoke it, or choose another name."
SUSPENDED = "This account is suspended. Ask the site's administrator about it."
MOST_TOKENS = 20


def registered_name(typed: str) -> str | None:
    """The name as its owner wrote it."""
    user = users.named(typed)
    return user.username if user else None


def email_field() -> forms.EmailField:
    return forms.EmailField(
        label="Email address (optional)",
        required=False,
        max_length=254,
        help_text="Only for a forgotten password. Other players never see it.",
        widget=forms.EmailInput(attrs={"autocomplete": "email"}),
    )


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
    email = email_field()

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.label_suffix = ""

    def clean_username(self) -> str:
        name: str = self.cleaned_data["username"]
        if registered_name(name):
            raise forms.ValidationError(NAME_TAKEN)
        return name

    def account(self) -> User:
        """Not yet saved."""
        user = User(username=self.cleaned_data["username"], email=self.cleaned_data["email"])
        user.set_password(self.cleaned_data["password"])
        return user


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

    def get_invalid_login_error(self) -> forms.ValidationError:
        """Only someone who knows the password learns of a suspension."""
        user = User.objects.filter(username=self.cleaned_data["username"], is_active=False).first()
        if user and user.check_password(self.cleaned_data["password"]):
            return forms.ValidationError(SUSPENDED)
        return super().get_invalid_login_error()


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


class OwnPasswordForm(forms.Form):
    """Asks for the password again, as a browser may have been left signed in."""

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
            raise forms.ValidationError("That is not your password. Nothing has been changed.")
        return password


class EmailForm(OwnPasswordForm):
    email = email_field()
    field_order = ["email"]
