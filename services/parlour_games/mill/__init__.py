"""Mill, or nine men's morris."""
