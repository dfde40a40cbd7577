"""Hysteria."""
