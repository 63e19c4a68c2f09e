"""The words and sounds of a language that bear on matching names."""


class NameRules:
    pass
