"""The `parlour` command: its settings, and the wiring that makes a server of the other packages."""
