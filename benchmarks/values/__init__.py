"""How often a time, a duration or a number gets its value, none, or a wrong one."""
