"""The stateless rules service, free of any transport."""
