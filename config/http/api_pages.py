"""The OpenAPI schema as a page. Swagger's own would need megabytes of script, or a CDN."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from ninja import NinjaAPI
from ninja.openapi.docs import DocsBase

Schema = dict[str, Any]


class Pages(DocsBase):
    def render_page(self, request: HttpRequest, api: NinjaAPI, **kwargs: Any) -> HttpResponse:
        schema = api.get_openapi_schema()
        shapes = schema["components"]["schemas"]
        context = {
            "about": schema["info"]["description"],
            "routes": [_route(path, methods["get"]) for path, methods in schema["paths"].items()],
            "shapes": {
                name: [_field(key, field) for key, field in shape["properties"].items()]
                for name, shape in sorted(shapes.items())
                if name not in ("Input", "Question")  # These are listed as a route's parameters.
            },
        }
        return render(request, "accounts/api.html", context)


def _route(path: str, operation: Schema) -> Schema:
    parameters = operation["parameters"]
    return {
        "path": path,
        "description": operation["description"],
        "parameters": [
            _field(each["name"], each["schema"]) | {"required": each["required"]}
            for each in parameters
        ],
        "shape": _kind(operation["responses"][200]["content"]["application/json"]["schema"])[1],
    }


def _field(name: str, schema: Schema) -> Schema:
    kind, shape = _kind(schema)
    return {"name": name, "kind": kind, "shape": shape, "about": schema.get("description", "")}


def _kind(schema: Schema) -> tuple[str, str]:
    """A type in words, and the name of the shape that ends them, if one does."""
    if "$ref" in schema:
        return "", schema["$ref"].rpartition("/")[2]
    if "anyOf" in schema:
        return " or ".join("".join(_kind(each)) for each in schema["anyOf"]), ""
    if "enum" in schema:
        return " or ".join(schema["enum"]), ""
    if schema["type"] == "array":
        kind, shape = _kind(schema["items"])
        return f"list of {kind}", shape
    if "minimum" in schema and "maximum" in schema:
        return f"{schema['minimum']:,} to {schema['maximum']:,}", ""
    return schema["type"], ""
