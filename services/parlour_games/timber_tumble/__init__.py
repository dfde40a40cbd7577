"""Timber Tumble."""
