#!lua
-- The line above makes a full Redis refuse the whole script, and never a part of it.
local session, log, timers, bots, feed = unpack(KEYS, 1, 5)
local id, replaces, etag, snapshot, due, created, channel, counts = unpack(ARGV, 1, 8)
local version, events, receipts, listed, bot_due = struct.unpack('>IIIII', counts)
local first_receipt = 9 + events
local last_receipt = first_receipt + 2 * receipts - 1

if (redis.call('HGET', session, 'etag') or '') ~= replaces then return 0 end
for at = first_receipt, last_receipt, 2 do
  if redis.call('HEXISTS', session, ARGV[at]) == 1 then return 0 end
end
-- A script cannot be rolled back, so find a damaged log before writing anything.
if redis.call('LLEN', log) ~= version - events then return -1 end

local time = redis.call('TIME')
local now = time[1] * 1000000 + time[2]
local last_rank = redis.call('ZRANGE', feed, -1, -1, 'WITHSCORES')[2]
local rank = math.max(now, (tonumber(last_rank) or 0) + 1)

redis.call('HSET', session, 'etag', etag, 'snapshot', snapshot)
for at = first_receipt, last_receipt, 2 do
  redis.call('HSET', session, ARGV[at], ARGV[at + 1])
end
for n = 1, events do
  redis.call('RPUSH', log, ARGV[8 + n])
  redis.call('ZADD', feed, rank + n - 1, id .. ':' .. (version - events + n))
end
for at = 6, #KEYS do
  if at < 6 + listed then redis.call('ZADD', KEYS[at], created, id) else redis.call('ZREM', KEYS[at], id) end
end
redis.call('ZADD', timers, due, id)
if bot_due == 1 then redis.call('ZADD', bots, now, id) else redis.call('ZREM', bots, id) end
redis.call('PUBLISH', channel, version)
return 1
