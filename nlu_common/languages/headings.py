"""The headings of address books in a language."""


class Headings:
    pass
