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
        self.regions: Regions = {}

    def show(self, frames: Iterable[Frame]) -> str:
        return "".join(self._show(frame) for frame in frames)

    def _show(self, frame: Frame) -> str:
        shown, regions = self.regions, frame["regions"]
        markup = "".join([html for name, html in regions.items() if shown.get(name) != html])
        shown.update(regions)
        said = escape(frame["said"])
        return f'<template data-hold="{frame["hold"]}" data-said="{said}">{markup}</template>'
