"""Reads the words of a value into a typed phrase."""


class ValueReader:
    pass
