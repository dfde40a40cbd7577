"""The twelve games. No game imports another; `catalogue` lists them."""
