"""The site, and the one-line signed-in page that its pages are measured against."""

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.urls import path

from config import urls


@login_required
def one_line(request: HttpRequest) -> HttpResponse:
    return HttpResponse("Hello")


urlpatterns = [path("one-line/", one_line, name="one-line"), *urls.urlpatterns]
