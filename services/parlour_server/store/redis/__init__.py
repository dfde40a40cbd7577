"""The Redis store. docs/architecture.md describes its keys."""
