"""The Parlour game server."""
