"""Frames: the boards that a browser shows one after another. static/board/frames.js plays them."""

from collections.abc import Iterable
from html import escape
from typing import TypedDict

# Each region is one element with an id, by a name that is stable from frame to frame.
Regions = dict[str, str]


class Frame(TypedDict):
    """Plain data, since it crosses the channel layer."""

    regions: Regions
    # What happened, for the live region.
    said: str
    # Seconds, before the pace setting, until the next frame may replace this one.
    hold: float


class Screen:
    """Remembers what a browser has been sent, so that only what changed is sent again."""

    def __init__(self) -> None:
        # Hashes, since the markup itself would be a sixth of a socket's memory.
        self._shown: dict[str, int] = {}

    def show(self, frames: Iterable[Frame]) -> str:
        return "".join(map(self._show, frames))

    def _show(self, frame: Frame) -> str:
        changed, shown = [], self._shown
        for name, html in frame["regions"].items():
            if shown.get(name) != (digest := hash(html)):
                shown[name] = digest
                changed.append(html)
        said, markup = escape(frame["said"]), "".join(changed)
        return f'<template data-hold="{frame["hold"]}" data-said="{said}">{markup}</template>'
