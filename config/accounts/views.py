"""Signing up and in. Both return to `?next=`, which invitation links rely on."""

from typing import Any

from django.contrib.auth import login
from django.contrib.auth.models import User
from django.contrib.auth.views import LoginView, RedirectURLMixin
from django.db import IntegrityError, transaction
from django.http import HttpResponse, HttpResponseRedirect
from django.utils.decorators import method_decorator
from django.views.decorators.cache import never_cache
from django.views.generic import FormView

from config.accounts.forms import NAME_TAKEN, SignInForm, SignUpForm


class SignInView(LoginView):
    form_class = SignInForm
    template_name = "accounts/sign_in.html"


@method_decorator(never_cache, name="dispatch")
class SignUpView(RedirectURLMixin, FormView):  # type: ignore[type-arg]
    form_class = SignUpForm
    template_name = "accounts/sign_up.html"
    next_page = "/"

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return super().get_context_data(next=self.get_redirect_url(), **kwargs)

    def form_valid(self, form: SignUpForm) -> HttpResponse:
        try:
            with transaction.atomic():
                user = User.objects.create_user(**form.cleaned_data)
        except IntegrityError:  # A double click: the other request got there first.
            form.add_error("username", NAME_TAKEN)
            return self.form_invalid(form)
        login(self.request, user, backend="django.contrib.auth.backends.ModelBackend")
        return HttpResponseRedirect(self.get_success_url())
