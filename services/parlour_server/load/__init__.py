"""The load generator behind `parlour load`. It knows the server only through its public API."""
