"""The Parlour client."""
