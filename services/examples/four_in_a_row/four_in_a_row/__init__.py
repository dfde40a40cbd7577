"""Four in a row. Parlour finds `rules.md`, `opponent`, `drawing` and `hands` here by their names."""
