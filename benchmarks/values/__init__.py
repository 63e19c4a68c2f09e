"""How many of the public test sets' times get a value, and how many of the values are right."""
