"""Run at the top of each instrumented module. It must work whatever the tests have mocked."""

import os
import sys
from decimal import Decimal
from os import close, getpid, read, write
from os import open as open_file

SCALARS = (bool, int, float, str, bytes, Decimal)


def nudged(it):
    kind = type(it)
    if kind is bool:
        return not it
    if kind in (str, bytes):
        return it + ("~" if kind is str else b"~")
    if kind is list:
        return it + (it[-1:] or ["~"])
    if kind is tuple:
        return tuple(map(nudged, it))
    if kind is dict:
        return {key: nudged(field) for key, field in it.items()}
    return it + 1 if kind in SCALARS else it


def can_be_nudged(it):
    kind = type(it)
    fields = it.values() if kind is dict else it if kind is tuple else [it]
    return any(type(field) in SCALARS or type(field) is list for field in fields)


def stack():
    frame, files = sys._getframe(), {}
    while frame:
        files[frame.f_code.co_filename] = True
        frame = frame.f_back
    return " ".join(files)


class Probe:
    def __init__(self, folder):
        orders = open_file(folder + "/orders", os.O_RDONLY)
        self.limit, *self.switched_on = map(int, read(orders, 2**20).split())
        close(orders)
        self.folder, self.reached, self.count = folder, set(), 0

    def log(self, line):
        file = open_file("%s/log/%d.hits" % (self.folder, getpid()), os.O_WRONLY | os.O_APPEND | os.O_CREAT)
        write(file, line.encode(errors="replace") + b"\n")
        close(file)

    def on(self, mark):
        replay = getattr(sys, "grimoire_replay", None)
        if replay:
            return replay.on(mark)
        self.count += 1
        if self.count % 65536 == 0:
            self.log("count %d" % self.count)
        if 0 < self.limit < self.count:
            raise SystemExit("This mutant does not end.")
        if mark not in self.reached:
            self.reached.add(mark)
            self.log("%d %s" % (mark, "" if self.limit else stack()))
        return mark in self.switched_on

    def nudge(self, mark, it):
        return nudged(it) if can_be_nudged(it) and self.on(mark) else it

    def value(self, mark, it):
        return nudged(it) if type(it) in SCALARS and self.on(mark) else it
