#!lua flags=allow-oom
-- Expiry must go on when Redis is full, since that is what frees it.
local lease, limit = unpack(ARGV)
local time = redis.call('TIME')
local now = time[1] * 1000000 + time[2]

local due = redis.call('ZRANGE', KEYS[1], '-inf', now, 'BYSCORE', 'LIMIT', 0, limit)
for _, id in ipairs(due) do
  redis.call('ZADD', KEYS[1], now + lease, id)
end
return due
