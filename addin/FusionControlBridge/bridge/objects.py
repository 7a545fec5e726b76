"""Gets, sets, calls and bulk reads on Fusion's objects, by handle. Main thread only."""

import itertools
import math
from typing import Any

import adsk.core

from .errors import Frame, Refusal, describe
from .members import Members
from .unfinished import Unfinished
from .values import FROM_WIRE, TO_WIRE


class Objects:
    def __init__(self, members: Members) -> None:
        self.members = members
        self.handles: dict[int, Any] = {}
        # Futures, which outlive a hold.
        self.kept: dict[int, Any] = {}
        self.numbers = itertools.count(1)
        self.unfinished = Unfinished()

    def release(self) -> None:
        self.handles.clear()

    def at(self, handle: int) -> Any:
        for table in (self.handles, self.kept):
            if handle in table:
                return table[handle]
        raise Refusal("forbidden", "That object belongs to a hold that has ended.")

    def perform(self, op: Frame) -> Any:
        match op["op"]:
            case "get":
                return self.encode(self.member(self.at(op["on"]), op["name"], []))
            case "call":
                return self.encode(self.member(self.at(op["on"]), op["name"], self.decode(op["args"])))
            case "set":
                return self.set(self.at(op["on"]), op["name"], self.decode(op["value"]))
            case "static":
                return self.encode(self.static(op["type"], op["name"], self.decode(op["args"])))
            case "read":
                return self.rows(self.decode(op["on"]), op["shape"], op.get("start", 0), op.get("count"))
            case "index":
                # Each read makes a new wrapper, so only `==` can tell.
                wanted = self.at(op["of"])
                return next((i for i, handle in enumerate(op["among"]) if self.at(handle) == wanted), -1)
            case "each":
                return [self.perform(inner) for inner in op["ops"]]
            case "keep" if op["kept"]:
                self.kept[op["on"]] = self.at(op["on"])
            case "keep":
                self.kept.pop(op["on"], None)
            case other:
                raise Refusal("forbidden", f"There is no operation {other!r}.")

    def member(self, target: Any, name: str, args: list[Any]) -> Any:
        is_method = "params" in self.members.find(type(target), name)
        value = getattr(target, name)
        if not is_method:
            return value
        result = value(*args)
        self.unfinished.note(target, name, args, result)
        return result

    def set(self, target: Any, name: str, value: Any) -> None:
        if not self.members.find(type(target), name).get("writable"):
            raise Refusal("forbidden", f"{type(target).__name__}.{name} cannot be set.")
        setattr(target, name, value)

    def static(self, class_name: str, name: str, args: list[Any]) -> Any:
        wrapper = self.members.wrapper_named(class_name)
        if not self.members.find(wrapper, name).get("static"):
            raise Refusal("forbidden", f"{class_name}.{name} is not static.")
        return getattr(wrapper, name)(*args)

    def rows(self, value: Any, shape: Frame, start: int = 0, count: int | None = None) -> Any:
        # An empty collection is falsy.
        if value is None:
            return None
        if not isinstance(value, adsk.core.Base) or type(value).__name__ == "ObjectCollection":
            return [self.rows(item, shape) for item in value]
        row: Frame = {}
        for name, inner in shape.items():
            if name == "items":
                total = self.member(value, "count", [])
                indices = range(start, total if count is None else min(total, start + count))
                row[name] = [self.rows(self.member(value, "item", [i]), inner) for i in indices]
            elif name == "as":
                lineage = self.members.lineage(type(value))
                row[name] = {kind: self.rows(value, part) for kind, part in inner.items() if kind in lineage}
            else:
                row[name] = self.cell(value, name, inner)
        return {**self.handle_of(value), "r": row}

    def cell(self, target: Any, name: str, shape: Any) -> Any:
        """Many getters raise in ordinary states, so each has its own error."""
        try:
            value = self.member(target, name, [])
            return self.encode(value) if shape is True else self.rows(value, shape)
        except Exception as error:
            if isinstance(error, Refusal) and error.code != "missing":
                raise
            return {"error": describe(error)["message"]}

    def handle_of(self, value: Any) -> Frame:
        number = next(self.numbers)
        self.handles[number] = value
        own, declared = type(value).__name__, self.members.lineage(type(value))[0]
        return {"h": number, "t": declared} if own == declared else {"h": number, "t": declared, "o": own}

    def encode(self, value: Any) -> Any:
        if isinstance(value, float) and not math.isfinite(value):
            return {"$": "float", "v": "NaN" if math.isnan(value) else "Infinity" if value > 0 else "-Infinity"}
        if value is None or isinstance(value, bool | int | float | str):
            return value
        kind = type(value).__name__
        if kind in TO_WIRE:
            return {"$": kind, "v": TO_WIRE[kind](value)}
        if isinstance(value, adsk.core.Base) and kind != "ObjectCollection":
            return self.handle_of(value)
        items = list(value)
        # A mesh is millions of plain numbers.
        if set(map(type, items)) <= {int, float} and math.isfinite(sum(items)):
            return items
        return [self.encode(item) for item in items]

    def decode(self, wire: Any) -> Any:
        if isinstance(wire, list):
            return [self.decode(item) for item in wire]
        if not isinstance(wire, dict):
            return wire
        if "h" in wire:
            return self.at(wire["h"])
        if wire["$"] == "ObjectCollection":
            return adsk.core.ObjectCollection.createWithArray(self.decode(wire["v"]))
        return FROM_WIRE[wire["$"]](wire["v"])
