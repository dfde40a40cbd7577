"""The Redis store. docs/redis.md describes its URLs and keys."""
