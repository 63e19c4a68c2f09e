"""The error for a mistake that the user can mend."""


class KithError(Exception):
    """Its message names the cause, holds no personal data, and is shown without a traceback."""
