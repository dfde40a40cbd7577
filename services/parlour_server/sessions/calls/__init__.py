"""SessionService. Each public method of these classes serves the RPC of the same name."""
