"""Each searched game's evaluation, kept apart from its rules."""
