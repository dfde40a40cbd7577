"""What a server tells its operator: metrics, a log of calls, and traces."""
