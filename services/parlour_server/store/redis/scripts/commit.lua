#!lua
-- The line above makes a full Redis refuse the whole script, and never a part of it.
local session, log, watchers, timers, bots, packs, feed = unpack(KEYS, 1, 7)
local id, own_channel, change, group = unpack(ARGV)
-- The indexes follow. A session with a group has one more key after them.
local last_index, group_feeds = group and #KEYS - 1 or #KEYS, KEYS[#KEYS]

-- The change is some numbers, the length of each of its parts, and the parts: see commits.py.
local due, created, version, events, receipts, listed, bot_due, checkpoint, in_feed, pack_after, lengths =
  struct.unpack('>ddIIIIIIII', change)
local first_receipt = 4 + events
local last_receipt = first_receipt + 2 * receipts - 1
local parts, from = {}, lengths + 4 * last_receipt
for n = 1, last_receipt do
  local length = struct.unpack('>I', change, lengths + 4 * (n - 1))
  parts[n], from = string.sub(change, from, from + length - 1), from + length
end
local replaces, etag, snapshot = unpack(parts, 1, 3)

local found_etag, packed = unpack(redis.call('HMGET', session, 'etag', 'packed'))
if (found_etag or '') ~= replaces then return 0 end
for at = first_receipt, last_receipt, 2 do
  if redis.call('HEXISTS', session, 'r:' .. parts[at]) == 1 then return 0 end
end
-- A script cannot be rolled back, so find a damaged log before writing anything.
if (packed or 0) + redis.call('LLEN', log) ~= version - events then return -1 end

local time = redis.call('TIME')
local now = time[1] * 1000000 + time[2]
local last_rank = tonumber(redis.call('ZRANGE', feed, '-1', '-1', 'WITHSCORES')[2]) or 0
local channels = redis.call('ZRANGE', watchers, '0', '-1')
local rank = math.max(now, last_rank + 1)

-- Nobody can read before the script ends, so tell them first: if that is refused, nothing has been stored.
for _, channel in ipairs(channels) do
  if channel ~= own_channel then redis.call('PUBLISH', channel, id .. ' ' .. version) end
end
-- The first commit to a feed in each half second tells every process to look: see poller.py.
local is_announced = last_rank > now or math.floor(last_rank / 500000) ~= math.floor((rank + events - 1) / 500000)
if is_announced then
  local prefix, tag, app = string.match(feed, '^(.*):{(..)}:feed:(.*)')
  redis.call('PUBLISH', prefix .. ':changes', tag .. ' ' .. app)
end

redis.call('HSET', session, 'etag', etag, 'snapshot', snapshot)
if checkpoint > 0 then redis.call('HSET', session, 'c:' .. checkpoint, snapshot) end
for at = first_receipt, last_receipt, 2 do
  redis.call('HSET', session, 'r:' .. parts[at], parts[at + 1])
end
for n = 1, events do
  redis.call('RPUSH', log, parts[3 + n])
end
for n = 1, in_feed == 1 and events or 0 do
  redis.call('ZADD', feed, rank + n - 1, id .. ':' .. (version - events + n))
  if group then
    redis.call('ZADD', group_feeds, 0, string.format('%s:%016.0f:%s:%d', group, rank + n - 1, id, version - events + n))
  end
end
for at = 8, last_index do
  if at < 8 + listed then redis.call('ZADD', KEYS[at], created, id) else redis.call('ZREM', KEYS[at], id) end
end
redis.call('ZADD', timers, due, id)
if pack_after > 0 then redis.call('ZADD', packs, 'NX', now + pack_after, id) end
if bot_due == 1 then
  -- A bot with less than a minute on its clock goes ahead, by as much less as it has.
  redis.call('ZADD', bots, math.max(0, math.min(now, due - 60000000)), id)
else
  redis.call('ZREM', bots, id)
end
-- 2 tells the committing process too, which so needs no message to find its own clocks and bots.
return is_announced and 2 or 1 + bot_due
