"""Synthesised effects and music."""
