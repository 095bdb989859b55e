"""Validates request bodies against Discord's OpenAPI description."""

import json
import re
from functools import cache, lru_cache
from pathlib import Path

from jsonschema import Draft202012Validator, validators
from jsonschema.exceptions import best_match


def could_fit(branch, instance):
    if branch.get("type") == "null":
        return instance is None
    types = branch.get("properties", {}).get("type", {}).get("enum")
    if types and isinstance(instance, dict) and instance.get("type") is not None:
        return instance["type"] in types
    return True


def union(validator, branches, instance, schema):
    """Try only the branches for this callback or component type: faster, with clearer errors."""
    candidates = [branch for branch in branches if could_fit(branch, instance)] or branches
    if len(candidates) == 1:
        return validator.descend(instance, candidates[0])
    return Draft202012Validator.VALIDATORS["anyOf"](validator, candidates, instance, schema)


Validator = validators.extend(Draft202012Validator, {"oneOf": union, "anyOf": union})


class Description:
    def __init__(self, file):
        document = json.loads(Path(file).read_bytes())
        self._schemas = document["components"]["schemas"]
        self._schemas["SnowflakeType"]["type"] = ["string", "integer"]  # the API takes both
        self._inlined = {}
        self._routes = [
            (method.upper(), re.compile(re.sub(r"\{\w+\}", "[^/]+", path)), content["schema"])
            for path, methods in sorted(document["paths"].items())  # literal paths sort first
            for method, operation in methods.items()
            if "requestBody" in operation
            and (content := operation["requestBody"]["content"].get("application/json"))
        ]
        self._validators = {}
        self._problem = lru_cache(maxsize=1024)(self._problem)

    def problem(self, method, path, body):
        """What is wrong with a body, or None."""
        for route, (verb, pattern, _) in enumerate(self._routes):
            if verb == method and pattern.fullmatch(path):
                return self._problem(route, json.dumps(body))
        return f"Discord has no {method} {path} that takes a body"

    def _problem(self, route, text):
        if route not in self._validators:
            self._validators[route] = Validator(self._inline(self._routes[route][2]))
        error = best_match(self._validators[route].iter_errors(json.loads(text)))
        return error and f"{error.json_path}: {error.message[-300:]}"

    def _inline(self, schema):
        """Replace references by their targets, since following them dominates validation."""
        if isinstance(schema, list):
            return [self._inline(each) for each in schema]
        if not isinstance(schema, dict):
            return schema
        if "$ref" in schema:
            name = schema["$ref"].rpartition("/")[2]
            if name not in self._inlined:
                self._inlined[name] = {}  # first, in case it refers to itself
                self._inlined[name].update(self._inline(self._schemas[name]))
            return self._inlined[name]
        if schema.get("oneOf") and all("const" in branch for branch in schema["oneOf"]):
            return {"enum": [branch["const"] for branch in schema["oneOf"]]}
        return {key: self._inline(value) for key, value in schema.items()}


load = cache(Description)
