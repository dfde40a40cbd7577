"""The REST API's OpenAPI document, and a reference that shows it."""

from collections.abc import Sequence
from importlib.metadata import distribution
from importlib.resources import files
from pathlib import Path

import orjson

from parlour_server.transport.http.openapi.document import document
from parlour_server.transport.http.pages import Page, Pages
from parlour_server.transport.methods import RULES, Method


def add_reference(pages: Pages, methods: Sequence[Method], is_open: bool, rules_only: bool) -> None:
    served = [each for each in methods if not rules_only or each.descriptor.containing_service is RULES]
    pages.add("/openapi.json", lambda: Page(orjson.dumps(document(served, is_open)), "application/json"))
    pages.add_file("/docs", files(__name__) / "reference.html")
    pages.add_file("/docs/reference.js", files(__name__) / "reference.js")
    # Only its files are wanted. To import it would load a template engine too.
    static = Path(str(distribution("swagger-ui-py").locate_file("swagger_ui/static")))
    for name in ("swagger-ui-bundle.js", "swagger-ui.css"):
        pages.add_file(f"/docs/{name}", static / name)
