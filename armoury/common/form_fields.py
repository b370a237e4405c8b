"""Form fields that the editor and the gangs' forms share."""

from typing import Any

from django import forms

from armoury.common.signs import plain_signs


class WholeNumber(forms.IntegerField):
    def to_python(self, value: Any) -> int | None:
        return super().to_python(plain_signs(value) if isinstance(value, str) else value)
