"""The document lets replies gain fields, for the sake of later versions. Tests must not."""

from copy import deepcopy

from jsonschema import Draft202012Validator


def strict(document):
    document = deepcopy(document)
    for schema in document["components"]["schemas"].values():
        if schema["type"] == "object":
            schema["additionalProperties"] = False
    return document


def check(document, schema, value):
    whole = schema | {"components": document["components"]}
    Draft202012Validator(whole, format_checker=Draft202012Validator.FORMAT_CHECKER).validate(value)
