"""Tricky triangle."""
